"""A battle in progress as it is stored, and as much of it as each side may see (B4)."""

from typing import NotRequired

from typing_extensions import TypedDict

from rulebook.battle.report import roster_line
from rulebook.battle.report_document import MissionName, RosterUnit, SideDocument, TableDocument
from rulebook.battle.setting_up import Forces
from rulebook.schema import Document
from rulebook.table.game import AnyGame
from rulebook.table.sides import BattleSide

FORMAT = 1


class Position(TypedDict):
    """The parts of a Report that a battle has so far, and the `last_turn` that it may reach.

    As stored, `secrets` gives the side that alone may read an entry, by its place in the log.
    """

    format: int
    system: str
    mission: MissionName
    objective: str
    last_turn: int
    sides: dict[str, SideDocument]
    table: TableDocument
    roster: list[RosterUnit]
    log: list[Document]
    secrets: NotRequired[dict[str, str]]


def position_of(game: AnyGame, system: str, table: TableDocument, forces: Forces) -> Position:
    return {
        "format": FORMAT,
        "system": system,
        "mission": {"id": game.mission.id, "name": game.mission.name},
        "objective": game.objective.describe(),
        "last_turn": game.mission.turns,
        "sides": {s.value: {"name": game.names[s], "points": game.points[s]} for s in BattleSide},
        "table": table,
        "roster": [roster_line(unit, forces[s]) for s in BattleSide for unit in game.units[s]],
        "log": list(game.log.entries),
        "secrets": {str(at): side.value for at, side in game.log.secrets.items()},
    }


def seen_by(position: Position, side: str | None) -> Position:
    """Return what a side, or else an onlooker, may know: no secrets, and no unit not yet seen."""
    seen = position.copy()
    secrets = seen.pop("secrets", {})
    log = [each for at, each in enumerate(seen["log"]) if secrets.get(str(at), side) == side]
    shown = {entry.get(key) for entry in log for key in ("unit", "target_unit")}
    shown |= {model.partition(".")[0] for entry in log for model in entry.get("place", ())}
    seen["log"] = log
    seen["roster"] = [u for u in seen["roster"] if u["side"] == side or u["id"] in shown]
    return seen
