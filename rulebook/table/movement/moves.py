"""Moving a unit across the table, together (Q3), without a base overlapping anything."""

from collections.abc import Callable, Sequence

from rulebook.table.game import AnyGame, remove_from_table
from rulebook.table.geometry.points import (
    Point,
    along,
    distance,
    heading,
    is_chain,
    nearest_first,
    towards,
    turned,
)
from rulebook.table.missions.layout import Edge
from rulebook.table.movement import minefields
from rulebook.table.movement.free_space import (
    RING,
    ROUNDING_MARGIN,
    FreeSpace,
    coherency_distance,
    compact_radius,
)
from rulebook.table.state.table_units import AnyUnit, UnitStatus
from rulebook.table.terrain.ground import Feature, Piece
from rulebook.table.wording import inches

Slowing = Callable[[Piece, float], float]
"""How far a unit may go instead, given the difficult piece in its way and its allowance."""

# Turns of 15 degrees and shares of the step, in the order that a blocked unit tries them.
_DETOURS = ((0, 1), (2, 1), (-2, 1), (0, 0.7), (4, 1), (-4, 1), (0, 0.4), (6, 0.8), (-6, 0.8))


def is_coherent(unit: AnyUnit) -> bool:
    """Say whether every model is linked to the rest of its unit (Q3)."""
    return len(unit.places) < 2 or is_chain(
        unit.places, coherency_distance(unit) + ROUNDING_MARGIN / 2
    )


def move_unit(
    game: AnyGame,
    unit: AnyUnit,
    goal: Point,
    allowance: float,
    *,
    verb: str = "moves",
    slowing: Slowing | None = None,
    facing: Point | None = None,
    exit_by: Edge | None = None,
) -> None:
    """Move a unit toward `goal`, round what is in the way.

    With `exit_by`, it leaves the table if it reaches that edge.
    """
    if exit_by is not None and (line := _way_out(game, unit, exit_by, allowance)):
        if slowing and (piece := difficult_piece_on(game, unit, [line], allowance)):
            allowance, slowing = slowing(piece, allowance), None
        if distance(*line) <= allowance:
            _leave(game, unit, exit_by)
            return
    plan = _plan(game, unit, goal, allowance - ROUNDING_MARGIN, facing)
    if plan and slowing and (piece := difficult_piece_on(game, unit, paths(unit, plan), allowance)):
        slowed = slowing(piece, allowance)
        if slowed < allowance:
            allowance = slowed
            plan = _plan(game, unit, goal, allowance - ROUNDING_MARGIN, facing)
    if plan:
        unit.facing = heading(plan[0], facing) if facing else heading(unit.at, goal)
        apply_move(game, unit, plan, allowance, verb)


def paths(unit: AnyUnit, plan: Sequence[Point]) -> list[tuple[Point, Point]]:
    """Pair each model's position with its place in the plan."""
    return list(zip(unit.places, plan, strict=True))


def difficult_piece_on(
    game: AnyGame, unit: AnyUnit, lines: Sequence[tuple[Point, Point]], allowance: float
) -> Piece | None:
    """Find a piece that is difficult for this unit and is on one of these paths, wire first.

    No path is longer than `allowance`.
    """
    found = None
    for piece in game.ground.difficult_pieces(unit.kind).near(unit.at, unit.radius + allowance + 1):
        for start, end in lines:
            if start != end and piece.shape.crossed(start, end):
                if piece.feature is Feature.RAZORWIRE:
                    return piece
                found = found or piece
                break
    return found


def apply_move(
    game: AnyGame,
    unit: AnyUnit,
    plan: Sequence[Point],
    allowance: float,
    verb: str,
    manner: str = "move",
) -> None:
    """Put each model on its place in the plan, log it, and roll for any minefield (R3)."""
    starts = unit.places
    farthest = max(map(distance, starts, plan))
    if farthest == 0:
        return
    for model, end in zip(unit.models, plan, strict=True):
        model.at = end
    unit.update_position()
    unit.moved += farthest
    if game.log.on:
        text = f"{unit.name} {verb} {inches(farthest)}."
        allowed = round(allowance, 2)
        game.log.add("move", text, unit=unit, place=unit.models, manner=manner, allowed=allowed)
    if game.hazards.minefields:
        minefields.cross_minefields(game, unit, list(zip(starts, plan, strict=True)))


def _plan(
    game: AnyGame, unit: AnyUnit, goal: Point, allowance: float, facing: Point | None
) -> list[Point] | None:
    space = FreeSpace(game, unit, unit.at, unit.radius + allowance)
    inside = space.bounds.grown(-unit.radius * 0.5) if unit.radius else space.bounds
    compact = compact_radius(unit)
    goal = game.ground.waypoint(unit.at, inside.nearest(goal), unit.kind, unit.base + 0.4 + compact)
    direction, length = heading(unit.at, goal), min(allowance, distance(unit.at, goal))
    coherent = is_coherent(unit)
    tidy = coherent and unit.radius <= compact + 1.0
    for turn, share in _DETOURS:
        centre = inside.nearest(along(unit.at, turned(direction, turn), length * share))
        if plan := _shift(space, unit, towards(unit.at, centre, allowance), allowance, tidy):
            return _bring_forward(space, unit, plan, allowance, facing) if facing else plan
    return None if coherent else _close_up(space, unit, allowance)


def _shift(
    space: FreeSpace, unit: AnyUnit, centre: Point, allowance: float, tidy: bool
) -> list[Point] | None:
    """Plan a move of the whole unit to `centre`.

    Each model keeps its place in the unit, drawn inward if the unit has become strung out.
    """
    (x, y), (to_x, to_y) = unit.at, centre
    scale = 1.0 if tidy else min(0.8, compact_radius(unit) / unit.radius)
    wishes = [(to_x + (a - x) * scale, to_y + (b - y) * scale) for a, b in unit.places]
    if tidy and space.is_clear_run(unit.at, centre):
        return wishes
    plan = list(wishes)
    placed: list[Point] = []
    for at in nearest_first(centre, wishes):
        spot = space.join(unit.places[at], wishes[at], allowance + 1e-6, placed)
        if spot is None:
            return None
        plan[at] = spot
        placed.append(spot)
    return plan


def _bring_forward(
    space: FreeSpace, unit: AnyUnit, plan: list[Point], allowance: float, facing: Point
) -> list[Point]:
    """Swap a model that leads with one nearer the enemy, if both can make the step."""
    for at, model in enumerate(unit.models):
        if not model.leads:
            continue
        for other in nearest_first(facing, plan):
            steps = ((model.at, plan[other]), (unit.models[other].at, plan[at]))
            if all(distance(*step) <= allowance and space.passes(*step) for step in steps):
                plan[at], plan[other] = plan[other], plan[at]
            if other == at or plan[at] == steps[0][1]:
                break
    return plan


def _close_up(space: FreeSpace, unit: AnyUnit, allowance: float) -> list[Point]:
    """Draw together a unit that is too scattered to become coherent in one move (Q3)."""
    plan = [model.at for model in unit.models]
    anchor = unit.nearest(unit.at)
    for at in nearest_first(anchor, plan):
        start, others = plan[at], plan[:at] + plan[at + 1 :]
        steps = [along(start, way, allowance * share) for share in (0.99, 0.6, 0.3) for way in RING]
        for spot in sorted(steps, key=lambda spot: distance(spot, anchor)):
            if distance(spot, anchor) >= distance(start, anchor):
                break
            if space.allows(start, spot, allowance, others):
                plan[at] = spot
                break
    return plan


def _way_out(
    game: AnyGame, unit: AnyUnit, edge: Edge, allowance: float
) -> tuple[Point, Point] | None:
    table = game.ground.bounds
    if distance(unit.at, edge.nearest(table, unit.at)) > unit.radius + allowance:
        return None
    space = FreeSpace(game, unit, unit.at, unit.radius + allowance)
    lines = [(model.at, edge.nearest(table, model.at)) for model in unit.models]
    usable = [line for line in lines if distance(*line) <= allowance and space.passes(*line)]
    return min(usable, key=lambda line: distance(*line), default=None)


def _leave(game: AnyGame, unit: AnyUnit, edge: Edge) -> None:
    """Take a unit off the table.

    A unit is off the table as soon as one of its models reaches the edge.
    """
    status = UnitStatus.FLED if unit.falling_back else UnitStatus.ESCAPED
    verb = "flees off" if unit.falling_back else "leaves by"
    for leaver in (*unit.passengers, unit):
        text = f"{leaver.name} {verb} the {edge} edge."
        game.log.add("leave", text, unit=leaver, remove=leaver.models, fate=status.value)
        remove_from_table(game, leaver, status)
