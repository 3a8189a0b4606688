"""The briefing: one mission's set-up, objective and special rules, in words and shapes."""

from typing_extensions import TypedDict

from rulebook.battle.document import Battle
from rulebook.battle.fielding import field_army
from rulebook.battle.report_document import MissionName, TableDocument
from rulebook.battle.setting_up import set_up_table, table_document
from rulebook.briefing.roll_order import ScheduledRoll
from rulebook.briefing.rolls import roll_kinds
from rulebook.briefing.rule_texts import (
    FIRST_TURN_TEXTS,
    STARTING_UNITS_TEXTS,
    RuleText,
    rules_in_force,
)
from rulebook.table.missions.mission import SpecialRule, StartingUnits
from rulebook.table.sides import BattleSide
from rulebook.table.wording import counted

FORMAT = 1


class Sentries(TypedDict):
    """The free sentries that the defender gets."""

    count: int
    profile: str
    name: str
    text: str


class Instructions(TypedDict):
    """How to set up and play a battle, apart from its set-up dice."""

    format: int
    system: str
    mission: MissionName
    setup: list[str]
    objective: str
    turns: int
    length: str
    table: TableDocument
    rules: list[RuleText]
    sentries: Sentries | None


class Briefing(Instructions):
    """How to set up and play a battle, and which set-up dice it has."""

    rolls: list[ScheduledRoll]


def briefing(battle: Battle) -> Briefing:
    """Write the briefing for a battle.

    Its terrain is a suggestion, drawn from the battle's seed as a worker would draw it.
    """
    game = set_up_table(battle, {side: field_army(battle, side) for side in BattleSide}, log=False)
    mission = battle.mission
    setup = [game.layout.description]
    setup += [
        f"The {side} {STARTING_UNITS_TEXTS[starts]}"
        for side, starts in mission.starts.items()
        if starts is not StartingUnits.ALL
    ]
    if any(
        starts in (StartingUnits.TROOPS, StartingUnits.ONE_TROOPS)
        for starts in mission.starts.values()
    ):
        setup.append("In a force with no Troops, the cheapest unit counts as Troops.")
    setup.append(FIRST_TURN_TEXTS[mission.first])
    return {
        "format": FORMAT,
        "system": battle.catalogue.system,
        "mission": {"id": mission.id, "name": mission.name},
        "setup": setup,
        "objective": game.objective.describe(),
        "turns": mission.turns,
        "length": (
            f"The game lasts {counted(mission.turns, 'turn')}. A side with nothing left on the "
            "table or in reserve loses at once; if both, it is a draw."
        ),
        "table": table_document(battle, game),
        "rules": rules_in_force(battle, game.objective),
        "sentries": _sentries(battle) if game.uses(SpecialRule.SENTRIES) else None,
        "rolls": roll_kinds(battle),
    }


def _sentries(battle: Battle) -> Sentries:
    sentries = battle.sentries()
    model = sentries[0].models[0]
    text = (
        f"The defender gets {counted(len(sentries), 'free sentry', 'free sentries')}: {model.name}."
    )
    return {"count": len(sentries), "profile": model.profile_id, "name": model.name, "text": text}
