"""The stages of an engagement: which follows which, who may act in each, and their defaults."""

from collections.abc import Collection, Sequence
from enum import Enum, StrEnum, auto
from typing import Literal, TypeVar

from rulebook.refusal import NotNow, NotYours
from rulebook.strategy.settings import Settings

T = TypeVar("T")


class Stage(StrEnum):
    """What an engagement waits for."""

    DISENGAGE = "disengage"  # the target, to stand or to try to slip away (M11)
    MISSION = "mission"  # the only side that has spotted, to pick the mission (M14)
    BATTLE = "battle"  # the game, to be played and reported (C7)
    CONFIRM = "confirm"  # the other player, to confirm or dispute the report (C13)
    DISPUTED = "disputed"  # the GM, to rule (C13)
    RESOLVING = "resolving"  # the computer, to fight the battle (C7)
    CLOSED = "closed"


class Default(Enum):
    """What is done for a player who does not answer in time (C6)."""

    STAND = auto()
    ROLL_FOR_MISSION = auto()
    ACCEPT_REPORT = auto()


EngagementAction = Literal[
    "disengage",
    "mission",
    "city-fight",
    "auto-resolve",
    "command",
    "plan",
    "play",
    "report",
    "amend",
    "confirm",
    "dispute",
    "concede",
    "extend",
    "ruling",
]

# The way back to BATTLE is a ruling in which the GM sets the mission.
NEXT_STAGES: dict[Stage, Collection[Stage]] = {
    Stage.DISENGAGE: (Stage.MISSION, Stage.BATTLE, Stage.CLOSED),
    Stage.MISSION: (Stage.BATTLE, Stage.CLOSED),
    Stage.BATTLE: (Stage.CONFIRM, Stage.RESOLVING, Stage.DISPUTED, Stage.CLOSED),
    Stage.CONFIRM: (Stage.DISPUTED, Stage.RESOLVING, Stage.BATTLE, Stage.CLOSED),
    Stage.DISPUTED: (Stage.RESOLVING, Stage.BATTLE, Stage.CLOSED),
    Stage.RESOLVING: (Stage.DISPUTED, Stage.BATTLE, Stage.CLOSED),
    Stage.CLOSED: (),
}

# These stages wait for `answer_hours`. A battle waits for turns instead: see `waiting`.
DEFAULTS = {
    Stage.DISENGAGE: Default.STAND,
    Stage.MISSION: Default.ROLL_FOR_MISSION,
    Stage.CONFIRM: Default.ACCEPT_REPORT,
}

BEFORE_THE_BATTLE = (Stage.DISENGAGE, Stage.MISSION)
# The game is for a real table, and its result is not final.
ON_THE_TABLE = (Stage.BATTLE, Stage.CONFIRM, Stage.DISPUTED)

# The stages at which each action can be taken.
PLAYER_ACTIONS: dict[EngagementAction, Collection[Stage]] = {
    "disengage": (Stage.DISENGAGE,),
    "mission": (Stage.MISSION,),
    "city-fight": (Stage.BATTLE,),
    "auto-resolve": (Stage.BATTLE,),
    "command": (Stage.BATTLE,),
    "plan": (*BEFORE_THE_BATTLE, *ON_THE_TABLE),
    "play": (Stage.BATTLE,),
    "report": (Stage.BATTLE,),
    "amend": (Stage.CONFIRM,),
    "confirm": (Stage.CONFIRM,),
    "dispute": (Stage.CONFIRM,),
    "concede": (*BEFORE_THE_BATTLE, *ON_THE_TABLE),
}
GM_ACTIONS: dict[EngagementAction, Collection[Stage]] = {
    "city-fight": (Stage.BATTLE,),
    "auto-resolve": (*BEFORE_THE_BATTLE, *ON_THE_TABLE),
    "extend": (*BEFORE_THE_BATTLE, Stage.BATTLE, Stage.CONFIRM),
    "ruling": tuple(Stage),
}
# These are for whoever the engagement waits for; the others are for either player.
_ANSWERS = ("disengage", "mission", "confirm", "dispute")
# A battle that skips the table has no use for these while it waits for its players' choice (C36).
NOT_WITHOUT_A_TABLE = ("play", "report")
# An ally can take only these. The rest are for the two who lead (C28).
_OF_THE_RESULT = ("report", "amend", "confirm", "dispute")

_WHERE_IT_STANDS = {
    Stage.DISENGAGE: "The target has yet to say whether it stands.",
    Stage.MISSION: "The mission has yet to be picked.",
    Stage.BATTLE: "The mission is settled, and the battle waits to be fought.",
    Stage.CONFIRM: "A result has been reported, and waits to be confirmed.",
    Stage.DISPUTED: "This battle waits for the GM's ruling.",
    Stage.RESOLVING: "This battle is being fought now.",
    Stage.CLOSED: "This engagement is over.",
}


def may_follow(stage: Stage, following: Stage) -> bool:
    """Whether an engagement can go from one stage to the other. Any stage can begin again."""
    return following == stage or following in NEXT_STAGES[stage]


def is_timed(stage: Stage) -> bool:
    """Whether the stage takes its default once the time to answer is up (C6)."""
    return stage in DEFAULTS


def mission_picker(mover: T, target: T, *, mover_has_spotted: bool) -> T:
    """The one who picks the mission, where only one side has spotted the other (M14)."""
    return mover if mover_has_spotted else target


def waiting_for(
    stage: Stage,
    movers: Sequence[str],
    targets: Sequence[str],
    *,
    mover_has_spotted: bool,
    reporter: str | None,
    commander: str = "",
) -> list[str]:
    """List which players have something to do. Each side has its leader first (C28)."""
    match stage:
        case Stage.DISENGAGE:
            return [targets[0]]
        case Stage.MISSION:
            return [mission_picker(movers, targets, mover_has_spotted=mover_has_spotted)[0]]
        case Stage.BATTLE:
            return [*movers, *targets]
        case Stage.CONFIRM if reporter:
            return list(targets if reporter in movers else movers)
        case Stage.RESOLVING if commander:
            return [commander]
    return []


def check_player_action(
    stage: Stage, action: EngagementAction, *, is_awaited: bool, leads: bool = True
) -> None:
    """Refuse an action of one of its players that is not theirs to take now."""
    if stage not in PLAYER_ACTIONS[action]:
        raise NotNow("wrong_stage", _WHERE_IT_STANDS[stage])
    if action in _ANSWERS and not is_awaited:
        raise NotYours("not_your_answer", "This is for the other player to answer.")
    if not leads and action not in _OF_THE_RESULT:
        detail = "You are an ally here. This is for the player who leads your side."
        raise NotYours("not_the_leader", detail, rule="C28")


def check_gm_action(stage: Stage, action: EngagementAction) -> None:
    if stage not in GM_ACTIONS[action]:
        raise NotNow("wrong_stage", _WHERE_IT_STANDS[stage])


def player_actions(stage: Stage, *, is_awaited: bool, leads: bool = True) -> list[EngagementAction]:
    """List the actions that `check_player_action` allows."""
    return [
        action
        for action, stages in PLAYER_ACTIONS.items()
        if stage in stages
        and (is_awaited or action not in _ANSWERS)
        and (leads or action in _OF_THE_RESULT)
    ]


def gm_actions(stage: Stage, *, as_player: bool) -> list[EngagementAction]:
    """List the GM's actions. In their own battle, their consent counts as a player's (C12)."""
    return [
        action
        for action, stages in GM_ACTIONS.items()
        if stage in stages and not (as_player and action in PLAYER_ACTIONS)
    ]


def asks_the_target(stance: str, *, during_sealed_orders: bool) -> bool:
    """Whether an attacked army's player is asked if it stands (M11).

    Nobody can be asked in the middle of a turn's end, so there `ask` counts as `stand` (C5).
    """
    return stance == "ask" and not during_sealed_orders


def uses_targets_move(met_in_turn: int, turn: int, *, arranged: bool) -> bool:
    """Whether the target loses its move: only that of the turn in which it was attacked (M10)."""
    return met_in_turn == turn and not arranged


def skips_the_table(settings: Settings, *, last_call: bool, computer_plays: bool) -> bool:
    """Whether the computer fights a battle as soon as its mission is settled (C7).

    A computer player cannot come to the table (house ruling).
    """
    return settings.battles == "auto" or last_call or computer_plays


def waits_for_choice(settings: Settings, *, last_call: bool, people_lead: bool) -> bool:
    """Whether a battle that skips the table first waits for the choice to command it (C36)."""
    return (
        settings.computer_can_fight and settings.command_hours > 0 and people_lead and not last_call
    )


def may_roll_setup_dice(role: str, *, secret: bool) -> bool:
    """Whether the attacker or the defender may roll a kind of set-up dice (C18, house ruling).

    One phone may serve the table, so either player rolls, but for the defender's secrets.
    """
    return role == "defender" or not secret


def counts_at_sudden_end(stage: Stage) -> bool:
    """Whether an open engagement counts when the campaign is cut short (C17, house ruling).

    A result that was reported stands. Every other engagement is void.
    """
    return stage == Stage.CONFIRM
