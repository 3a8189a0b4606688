"""A mission's set-up: the size of the table, each side's zones, and its edges."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from typing_extensions import TypedDict

from rulebook.table.geometry.points import Point, nearest_of
from rulebook.table.geometry.shapes import Rect, ShapeDocument
from rulebook.table.missions.mission import Mission
from rulebook.table.sides import BattleSide

SMALL_GAME = 500
HEIGHT = 48
COLUMN_WIDTH = 10


class Edge(StrEnum):
    """One edge of the table."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    def band(self, table: Rect, depth: float) -> Rect:
        """Return the part of the table within `depth` of this edge."""
        return Rect(
            table.right - depth if self is Edge.EAST else table.left,
            table.bottom - depth if self is Edge.SOUTH else table.top,
            table.left + depth if self is Edge.WEST else table.right,
            table.top + depth if self is Edge.NORTH else table.bottom,
        )

    def nearest(self, table: Rect, point: Point) -> Point:
        return self.band(table, 0).nearest(point)


@dataclass(frozen=True)
class Zone:
    """A deployment zone. `edge` is the own edge of the units that deploy in it."""

    shape: Rect
    edge: Edge


class ZoneDocument(TypedDict):
    """A deployment zone, and the own edge of the units that deploy in it."""

    side: str
    edge: str
    shape: ShapeDocument


@dataclass(frozen=True)
class TableLayout:
    """The table and its zones.

    `far_edges` are those that the attacker makes for, in a mission that asks it to.
    """

    table: Rect
    zones: Mapping[BattleSide, tuple[Zone, ...]]
    far_edges: tuple[Edge, ...]
    description: str

    def nearest_zone_point(self, side: BattleSide, at: Point) -> Point:
        zones = self.zones[side]
        if len(zones) == 1:
            return zones[0].shape.nearest(at)
        spots = [zone.shape.nearest(at) for zone in zones]
        return spots[nearest_of(at, spots)]

    def zone_documents(self) -> list[ZoneDocument]:
        return [
            {"side": side.value, "edge": zone.edge.value, "shape": zone.shape.document()}
            for side in BattleSide
            for zone in self.zones[side]
        ]


def lay_out(mission: Mission, larger_army: int) -> TableLayout:
    """Size the table by the larger army's points, and mark the mission's zones on it."""
    table = Rect(0, 0, 48 if larger_army <= SMALL_GAME else 72, HEIGHT)
    return _SETUPS[mission.setup](mission, table)


def _strip(table: Rect, edge: Edge, depth: float) -> Zone:
    return Zone(edge.band(table, depth), edge)


def _zones(attacker: Zone, *defender: Zone) -> dict[BattleSide, tuple[Zone, ...]]:
    return {BattleSide.ATTACKER: (attacker,), BattleSide.DEFENDER: defender}


def _long_edges(mission: Mission, table: Rect) -> TableLayout:
    attacker, defender = mission.attacker_depth, mission.defender_depth
    zones = _zones(_strip(table, Edge.SOUTH, attacker), _strip(table, Edge.NORTH, defender))
    description = (
        f"The attacker deploys within {attacker} inches of the south edge, "
        f"and the defender within {defender} inches of the north edge."
    )
    return TableLayout(table, zones, (Edge.NORTH,), description)


def _quarters(mission: Mission, table: Rect) -> TableLayout:
    x, y = table.centre
    attacker, defender = y - mission.attacker_depth, y - mission.defender_depth
    zones = _zones(
        Zone(Rect(0, y + attacker, x - attacker, table.bottom), Edge.SOUTH),
        Zone(Rect(x + defender, 0, table.right, y - defender), Edge.NORTH),
    )
    description = (
        f"The attacker deploys in the south-west quarter, {attacker:g} inches or more from the "
        f"centre lines, and the defender in the north-east, {defender:g} inches or more from them."
    )
    return TableLayout(table, zones, (Edge.NORTH,), description)


def _centre(mission: Mission, table: Rect) -> TableLayout:
    side = 2 * mission.defender_depth
    zones = _zones(
        _strip(table, Edge.SOUTH, mission.attacker_depth),
        Zone(Rect.around(table.centre, side, side), Edge.NORTH),
    )
    description = (
        f"The defender deploys in a square of {side} inches round the centre, and its own edge is "
        f"the north. The attacker deploys within {mission.attacker_depth} inches of the south edge."
    )
    return TableLayout(table, zones, (Edge.NORTH,), description)


def _column(mission: Mission, table: Rect) -> TableLayout:
    head, y = table.right - mission.run, table.centre[1]
    tail = max(0, head - mission.attacker_depth)
    zones = _zones(
        Zone(Rect(tail, y - COLUMN_WIDTH / 2, head, y + COLUMN_WIDTH / 2), Edge.WEST),
        _strip(table, Edge.NORTH, mission.defender_depth),
        _strip(table, Edge.SOUTH, mission.defender_depth),
    )
    description = (
        f"The attacker is a column down the middle, {COLUMN_WIDTH} inches wide and {head - tail:g} "
        f"long, whose head is {mission.run} inches from the east edge. The defender lies in wait "
        f"within {mission.defender_depth} inches of both long edges."
    )
    return TableLayout(table, zones, (Edge.EAST,), description)


def _encircled(mission: Mission, table: Rect) -> TableLayout:
    width = max(12, table.width - 2 * mission.run)
    zones = _zones(
        Zone(Rect.around(table.centre, width, mission.attacker_depth), Edge.SOUTH),
        _strip(table, Edge.WEST, mission.defender_depth),
        _strip(table, Edge.EAST, mission.defender_depth),
    )
    description = (
        f"The attacker deploys in the centre, in a box {width:g} inches by "
        f"{mission.attacker_depth}, and its own edge is the south. The defender is split between "
        f"the east and west edges, within {mission.defender_depth} inches of them."
    )
    return TableLayout(table, zones, (Edge.WEST, Edge.EAST), description)


_SETUPS: Mapping[str, Callable[[Mission, Rect], TableLayout]] = {
    "long-edges": _long_edges,
    "quarters": _quarters,
    "centre": _centre,
    "column": _column,
    "encircled": _encircled,
}
