"""Declares what is shown of an engagement, its dice and its result, and of a challenge."""

from datetime import datetime
from typing import NotRequired

from typing_extensions import TypedDict

from rulebook.armies.units import StoredUnit

RollDocument = TypedDict(
    "RollDocument",
    {
        "for": str,
        "army": str | None,
        "die": int,
        "roll": int,
        "modifier": int,
        "need": int | None,
        "passed": bool | None,
        "label": str,
    },
)


class MissionNameDocument(TypedDict):
    """A mission's id and its name."""

    id: str
    name: str


class CellDocument(TypedDict):
    """The mission table's cell: `ground` is open or urban; `spotted` both, one or neither."""

    ground: str
    spotted: str
    missions: list[MissionNameDocument]


class ForceDocument(TypedDict):
    """An army as it went into battle."""

    name: str
    points: int
    mobility: str
    scouts: bool
    units: list[StoredUnit]


class EarlierClaimDocument(TypedDict):
    """A report as it was before an amendment. `losses` is for the two sides."""

    winner: str | None
    victory_points: dict[str, float]
    story: str
    grade: NotRequired[str]
    losses: NotRequired[dict[str, int]]


class ClaimDocument(EarlierClaimDocument):
    """A tabletop result as a player reported it. Each amendment raises `version`, from 1."""

    by: str
    version: int
    earlier: list[EarlierClaimDocument]


class DisputeDocument(TypedDict):
    """A dispute over a result. `by` is null where the workers could not fight the battle."""

    by: str | None
    reason: NotRequired[str]


class ResultDocument(TypedDict):
    """How an engagement ended. `outcome` is disengaged, victory, draw or void."""

    outcome: str
    winner: str | None


class EarlierResultDocument(ResultDocument):
    """A result that the GM has since corrected."""

    summary: list[str]
    corrected_in_turn: int
    grade: NotRequired[str]


class AftermathDocument(TypedDict):
    """A result's details. `settled_by` is dice, players, default, concession, worker or gm."""

    settled_by: str
    reason: str
    victory_points: dict[str, float]
    story: str
    summary: list[str]
    earlier: list[EarlierResultDocument]
    # The name of a victory's grade, in a campaign that has grades.
    grade: NotRequired[str]
    losses: NotRequired[dict[str, int]]
    lasting_losses: NotRequired[dict[str, int]]


class AllyDocument(TypedDict):
    """An army that fights beside the leading army that it `helps` (C27, C28)."""

    army: str
    player: str
    helps: str


class BonusDocument(TypedDict):
    """What the pack's `rule` gave a player for one battle. Either amount may be negative."""

    player: str
    rule: str
    points: int
    percent: int
    words: str


class EngagementDocument(TypedDict):
    """Two armies that have met.

    `stage` is disengage, mission, battle, confirm, disputed, resolving or closed.

    `mover`, `target` and `players` are those who lead the two sides, and a `winner` is one of those
    armies. `sides` lists all the players of each, the mover's first.
    `players` and `has_spotted` have the keys mover and target. `actions` are the routes that the
    caller may POST to now. `forces`, by army id, is for the two sides once the mission is settled.
    Under full fog, others are not told `came_from`, and get `hex` in its place. For them,
    every `victory_points` is empty.
    With `until_closing`, the game may be played until the campaign closes, whatever
    `last_turn_to_play` says. `if_unplayed` is what it would now become: computer, dice, draw or
    void. At stage battle, `due` is when a battle that is not on the sheet becomes that, or
    when one that `awaits_choice` goes to the computer. `commanded_by` are the players who command
    its `battle` in the browser.

    `origin` is map, draw or challenge. The last two are games of `size` points a side, whose
    `mover` and `target` are forces that stand nowhere. `stake` is a holding, or null for credits.
    """

    id: str
    hex: str
    place: str
    terrain: str
    # A pack's name for its terrain, where `terrain` is only what that is like.
    terrain_name: NotRequired[str]
    came_from: str
    turn: int
    stage: str
    mover: str
    target: str
    players: dict[str, str]
    sides: list[list[str]]
    allies: list[AllyDocument]
    amphibious: bool
    arranged: bool
    origin: str
    size: int | None
    stake: str | None
    stake_name: str | None
    abandoned: bool
    waiting_for: list[str]
    due: datetime | None
    last_turn_to_play: int
    until_closing: bool
    if_unplayed: str
    awaits_choice: NotRequired[bool]
    commanded_by: NotRequired[list[str]]
    has_spotted: dict[str, bool | None]
    cell: CellDocument | None
    choices: list[str]
    roles: list[str]
    mission: str | None
    mission_name: str | None
    attacker: str | None
    rolls: list[RollDocument]
    consents: dict[str, list[str]]
    report: ClaimDocument | None
    dispute: DisputeDocument | None
    battle: str | None
    result: ResultDocument | None
    aftermath: AftermathDocument | None
    actions: list[str]
    forces: NotRequired[dict[str, ForceDocument]]
    # With `forces`: the kinds of set-up dice that have been rolled. The briefing has the results.
    setup_rolls: NotRequired[list[str]]
    # With `forces`, if a pack gave any: the bonuses, and by army id the points that they lead to.
    bonuses: NotRequired[list[BonusDocument]]
    points_with_bonuses: NotRequired[dict[str, int]]


class ChallengeDocument(TypedDict):
    """A challenge to `player`, for the holding `stake` or, if that is null, for credits.

    `status` is open, accepted, scheduled, declined, forfeited, withdrawn or lapsed. A scheduled
    one has its `engagement`. `actions` are the routes that the caller may POST to now.
    """

    id: str
    challenger: str
    player: str
    stake: str | None
    stake_name: str
    turn: int
    status: str
    due: datetime | None
    engagement: str | None
    actions: list[str]
