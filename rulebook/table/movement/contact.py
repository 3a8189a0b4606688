"""Getting into contact with an enemy, and who is then in a melee with whom."""

import math
from collections.abc import Sequence
from typing import TypeVar

from rulebook.table.game import AnyGame, TableGame
from rulebook.table.geometry.points import (
    Point,
    along,
    distance,
    distances,
    heading,
    nearest_of,
    towards,
    turned,
)
from rulebook.table.movement.free_space import (
    ROUNDING_MARGIN,
    FreeSpace,
    any_within,
    coherency_distance,
)
from rulebook.table.state.table_units import CONTACT, AnyUnit, Model, TableUnit, units_within

U = TypeVar("U", bound=AnyUnit)
M = TypeVar("M", bound=Model)

# Round an enemy's base in steps of 15 degrees, from the side that the charger comes from.
_APPROACHES = (0, 2, -2, 4, -4, 6, -6)
_NEAREST_TRIED = 4


def nearest_enemies(game: TableGame[U], unit: AnyUnit, reach: float) -> list[U]:
    """Find each enemy unit that is in reach and the nearest to one of this unit's models (Q8)."""
    near = units_within(game.enemies(unit), unit.at, unit.radius + unit.base + reach)
    found: dict[U, None] = {}
    for place in unit.places if near else ():
        nearest, least = near[0], math.inf
        for enemy in near:
            if (gap := enemy.gap_to(place) - unit.base) < least:
                nearest, least = enemy, gap
        if least <= reach:
            found[nearest] = None
            if len(found) == len(near):
                break
    return list(found)


def plan_charge(
    game: AnyGame, unit: AnyUnit, targets: Sequence[AnyUnit], allowance: float
) -> list[Point] | None:
    """Find a place for each charging model, or return None if the charge fails (Q8).

    Each makes for the nearest enemy that it can reach, and the unit must stay coherent.
    """
    allowance -= ROUNDING_MARGIN
    space = FreeSpace(game, unit, unit.at, unit.radius + allowance, stand_off=0.0)
    plan = [model.at for model in unit.models]
    waiting = sorted(range(len(plan)), key=lambda at: min(t.gap_to(plan[at]) for t in targets))
    placed: list[Point] = []
    for at in waiting:
        if spot := _contact_spot(space, plan[at], targets, allowance, placed):
            plan[at] = spot
            placed.append(spot)
            waiting.remove(at)
            break
    while placed and waiting:
        # Taking the model nearest to those already placed keeps the chain growing from its end.
        at = min(waiting, key=lambda at: min(distances(plan[at], placed)))
        start = plan[at]
        spot = _contact_spot(space, start, targets, allowance, placed, chained=True)
        spot = spot or space.join(start, _behind(start, placed, unit), allowance, placed)
        if spot is None:
            return None
        plan[at] = spot
        placed.append(spot)
        waiting.remove(at)
    return plan if placed else None


def plan_pile_in(game: AnyGame, unit: AnyUnit, allowance: float) -> list[Point]:
    """Find places for models not yet in contact: against an enemy, or behind a comrade (Q9)."""
    allowance -= ROUNDING_MARGIN
    plan = [model.at for model in unit.models]
    front = [model.at for model in in_contact(unit, unit.foes)]
    if len(front) == len(plan):
        return plan
    space = FreeSpace(game, unit, unit.at, unit.radius + allowance, stand_off=0.0)
    for at in sorted(range(len(plan)), key=lambda at: unit.foes[0].gap_to(plan[at])):
        start, others = plan[at], plan[:at] + plan[at + 1 :]
        if start in front:
            continue
        if spot := _contact_spot(space, start, unit.foes, allowance, others):
            plan[at] = spot
            front.append(spot)
        elif not any_within(start, front, coherency_distance(unit)):
            aim = _behind(start, front or [unit.foes[0].nearest(start)], unit)
            direction, length = (
                heading(start, aim),
                min(allowance - ROUNDING_MARGIN, distance(start, aim)),
            )
            steps = (along(start, turned(direction, turn), length) for turn in _APPROACHES[:5])
            plan[at] = next((s for s in steps if space.allows(start, s, allowance, others)), start)
    return plan


def in_contact(unit: TableUnit[M], enemies: Sequence[AnyUnit]) -> list[M]:
    """List the unit's models that touch one of these enemies."""
    found = []
    for model in unit.models:
        for enemy in enemies:
            if enemy.gap_to(model.at) - unit.base <= CONTACT:
                found.append(model)
                break
    return found


def touching(game: TableGame[U], unit: AnyUnit) -> list[U]:
    """List the enemy units that this unit touches."""
    near = units_within(game.enemies(unit), unit.at, unit.radius + unit.base + CONTACT)
    return [e for e in near if any(e.gap_to(at) - unit.base <= CONTACT for at in unit.places)]


def engage(game: AnyGame, unit: AnyUnit) -> None:
    """Lock a unit in melee with each enemy that it touches, if both can be bound.

    They are `foes` until one is gone.
    """
    for enemy in touching(game, unit):
        if unit.binds_in_melee and enemy.binds_in_melee and enemy not in unit.foes:
            unit.foes.append(enemy)
            enemy.foes.append(unit)


def _behind(start: Point, front: Sequence[Point], unit: AnyUnit) -> Point:
    return towards(front[nearest_of(start, front)], start, 2 * unit.base + 0.2)


def _contact_spot(
    space: FreeSpace,
    start: Point,
    targets: Sequence[AnyUnit],
    allowance: float,
    placed: Sequence[Point],
    *,
    chained: bool = False,
) -> Point | None:
    bases = []
    for target in targets:
        apart = target.base + space.base + 2 * ROUNDING_MARGIN
        for centre in target.places:
            bases.append((distance(start, centre) - target.base, centre, apart))
    bases.sort()
    link = coherency_distance(space.unit)
    for gap, centre, apart in bases[:_NEAREST_TRIED]:
        if gap - space.base > allowance + CONTACT:
            break
        side = heading(centre, start)
        for turn in _APPROACHES:
            spot = along(centre, turned(side, turn), apart)
            if space.allows(start, spot, allowance, placed) and (
                not chained or any_within(spot, placed, link)
            ):
                return spot
    return None
