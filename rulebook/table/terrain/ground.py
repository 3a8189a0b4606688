"""The terrain on a table, and what it does to sight and movement."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from typing_extensions import TypedDict

from rulebook.table.geometry.points import Point, distance
from rulebook.table.geometry.shapes import Rect, Shape, ShapeDocument
from rulebook.table.kinds import Kind


class Feature(StrEnum):
    """A kind of terrain piece."""

    WOOD = "wood"
    HILL = "hill"
    RUIN = "ruin"
    BUILDING = "building"
    ROCKS = "rocks"
    CRATER = "crater"
    WRECKAGE = "wreckage"
    SCRUB = "scrub"
    SHALLOWS = "shallows"
    BEACH = "beach"
    RAZORWIRE = "razorwire"
    TANK_TRAP = "tank-trap"
    BUNKER = "bunker"
    MINEFIELD = "minefield"
    MARKER = "marker"


@dataclass(frozen=True, slots=True)
class Traits:
    """What a kind of terrain does.

    `cover` is the save that it gives: to a model inside, or `by_touch` to one against it.
    """

    cover: int | None = None
    by_touch: bool = False
    difficult: bool = False
    blocks_sight: bool = False
    impassable: bool = False
    armour: int | None = None


TRAITS = {
    Feature.WOOD: Traits(cover=5, difficult=True, blocks_sight=True),
    Feature.HILL: Traits(blocks_sight=True),
    Feature.RUIN: Traits(cover=5, difficult=True, blocks_sight=True),
    Feature.BUILDING: Traits(blocks_sight=True, impassable=True),
    Feature.ROCKS: Traits(blocks_sight=True, impassable=True),
    Feature.CRATER: Traits(cover=5, difficult=True),
    Feature.WRECKAGE: Traits(cover=5, by_touch=True, difficult=True),
    Feature.SCRUB: Traits(cover=5),
    Feature.SHALLOWS: Traits(difficult=True),
    Feature.BEACH: Traits(),
    Feature.RAZORWIRE: Traits(difficult=True),
    Feature.TANK_TRAP: Traits(cover=5, by_touch=True, armour=10),
    Feature.BUNKER: Traits(cover=3, blocks_sight=True, armour=13),
    Feature.MINEFIELD: Traits(),
    Feature.MARKER: Traits(),
}


class PieceDocument(TypedDict):
    """A piece of terrain, and what it does. `cover` is the save that it gives."""

    id: str
    kind: str
    name: str
    shape: ShapeDocument
    cover: int | None
    difficult: bool
    blocks_sight: bool
    impassable: bool


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """One piece of terrain on the table."""

    id: str
    feature: Feature
    shape: Shape
    traits: Traits
    label: str = ""
    box: Rect = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "box", self.shape.box)

    @property
    def name(self) -> str:
        return self.label or self.feature.replace("-", " ")

    def bars(self, kind: Kind) -> bool:
        """Say whether this kind of model may not stand on it. Fliers may still pass over."""
        if self.traits.armour is None:
            return self.traits.impassable
        if self.feature is Feature.TANK_TRAP:
            return kind.stopped_by_traps
        return not (kind.is_on_foot or kind is Kind.JUMP)  # A bunker.

    def slows(self, kind: Kind) -> bool:
        if not self.traits.difficult:
            return False
        return not (kind.ignores_wire if self.feature is Feature.RAZORWIRE else kind.flies)

    def document(self) -> PieceDocument:
        return {
            "id": self.id,
            "kind": self.feature.value,
            "name": self.name,
            "shape": self.shape.document(),
            "cover": self.traits.cover,
            "difficult": self.traits.difficult,
            "blocks_sight": self.traits.blocks_sight,
            "impassable": self.traits.impassable,
        }


class PieceIndex:
    """Pieces beside their bounding boxes, so that most are ruled out with no geometry."""

    def __init__(self, pieces: Iterable[Piece] = ()) -> None:
        self.rows: list[tuple[float, float, float, float, Piece]] = []
        for piece in pieces:
            self.add(piece)

    def add(self, piece: Piece) -> None:
        box = piece.box
        self.rows.append((box.left, box.right, box.top, box.bottom, piece))

    def near(self, point: Point, reach: float) -> list[Piece]:
        """Find the pieces within `reach` of the point, and perhaps a few that are not."""
        x, y = point
        west, east, north, south = x - reach, x + reach, y - reach, y + reach
        found = []
        for left, right, top, bottom, piece in self.rows:
            if left <= east and west <= right and top <= south and north <= bottom:
                found.append(piece)
        return found


class Ground:
    """All the terrain on one table, indexed for questions of sight, cover and movement."""

    def __init__(self, bounds: Rect) -> None:
        self.bounds = bounds
        self.pieces: list[Piece] = []
        self._made = 0
        self._rebuild_indexes()

    def add(
        self,
        feature: Feature,
        shape: Shape,
        *,
        label: str = "",
        cover: int | None = None,
        secret_id: str = "",
    ) -> Piece:
        """Put down a piece. A secret one brings its id, so that no gap in the others betrays it."""
        self._made += not secret_id
        traits = TRAITS[feature] if cover is None else replace(TRAITS[feature], cover=cover)
        piece = Piece(secret_id or f"t{self._made}", feature, shape, traits, label)
        self.pieces.append(piece)
        self._index(piece)
        return piece

    def remove(self, piece: Piece) -> None:
        self.pieces.remove(piece)
        self._rebuild_indexes()

    def of(self, *features: Feature) -> list[Piece]:
        """List the pieces of these kinds."""
        return [piece for piece in self.pieces if piece.feature in features]

    def concealing_pieces(self) -> list[Piece]:
        """List the cover that is no fortification."""
        return [piece for piece in self.shelters if piece.traits.armour is None]

    def barriers(self, kind: Kind) -> list[Piece]:
        """List the pieces that this kind of model may not stand on."""
        if kind not in self._barriers:
            self._barriers[kind] = [piece for piece in self.pieces if piece.bars(kind)]
        return self._barriers[kind]

    def difficult_pieces(self, kind: Kind) -> PieceIndex:
        if kind not in self._difficult:
            self._difficult[kind] = PieceIndex(piece for piece in self.pieces if piece.slows(kind))
        return self._difficult[kind]

    def sees(self, start: Point, end: Point) -> bool:
        """Say whether there is a line of sight (Q5).

        A model sees into and out of a piece that blocks sight, but not through it.
        """
        (west, north), (east, south) = start, end
        if west > east:
            west, east = east, west
        if north > south:
            north, south = south, north
        for left, right, top, bottom, piece in self._sight_blockers.rows:
            if left > east or west > right or top > south or north > bottom:
                continue
            if piece.shape.lies_between(start, end):
                return False
        return True

    def shelters_near(self, point: Point, reach: float) -> list[Piece]:
        return self._shelters.near(point, reach)

    def shelters_at(self, point: Point) -> list[Piece]:
        """List the cover that a point is inside. The answer is kept until the cover changes."""
        found = self._shelters_at.get(point)
        if found is None:
            found = self._shelters.near(point, 0.0)
            if found:
                found = [piece for piece in found if piece.shape.contains(point)]
            self._shelters_at[point] = found
        return found

    def waypoint(self, start: Point, goal: Point, kind: Kind, margin: float) -> Point:
        """Return the goal, or else the best corner for getting round the first thing in the way."""
        barriers = self.barriers(kind)
        if kind.flies or not barriers:
            return goal
        base = kind.base_radius
        ahead = [p.shape for p in barriers if p.shape.crossed(start, goal, base)]
        if not ahead:
            return goal
        first = min(ahead, key=lambda shape: shape.gap(start))
        if first.gap(goal) <= base:
            return goal
        return self.way_round(first, start, goal, margin)

    def way_round(self, shape: Shape, start: Point, goal: Point, margin: float) -> Point:
        """Find the corner, `margin` clear of the shape, that makes the shortest way past it."""
        box, inside = shape.box.grown(margin), self.bounds.grown(-margin / 2)
        corners = [box.point(across, down) for across in (0, 1) for down in (0, 1)]
        usable = [
            corner
            for corner in corners
            if inside.contains(corner)
            and distance(start, corner) > 1
            and not shape.crossed(start, corner)
        ]
        return min(usable, key=lambda c: distance(start, c) + distance(c, goal), default=goal)

    def _rebuild_indexes(self) -> None:
        self._barriers: dict[Kind, list[Piece]] = {}
        self._difficult: dict[Kind, PieceIndex] = {}
        self.shelters: list[Piece] = []
        self._shelters, self._sight_blockers = PieceIndex(), PieceIndex()
        self._shelters_at: dict[Point, list[Piece]] = {}
        for piece in self.pieces:
            self._index(piece)

    def _index(self, piece: Piece) -> None:
        for kind, barriers in self._barriers.items():
            if piece.bars(kind):
                barriers.append(piece)
        for kind, difficult in self._difficult.items():
            if piece.slows(kind):
                difficult.add(piece)
        if piece.traits.cover:
            self.shelters.append(piece)
            self._shelters.add(piece)
            self._shelters_at.clear()
        if piece.traits.blocks_sight:
            self._sight_blockers.add(piece)
