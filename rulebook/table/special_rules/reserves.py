"""Bring units on late: sustained attack (R8), reserves (R11) and escalation (R12)."""

from collections.abc import Sequence
from typing import TypeVar

from rulebook.table import scoring
from rulebook.table.game import AnyGame, place_on_table, remove_from_table
from rulebook.table.geometry.points import distance, heading
from rulebook.table.geometry.shapes import Rect
from rulebook.table.kinds import Role
from rulebook.table.missions.layout import Edge
from rulebook.table.missions.mission import SpecialRule, StartingUnits
from rulebook.table.movement import minefields, transports
from rulebook.table.movement.free_space import find_places
from rulebook.table.sides import BattleSide
from rulebook.table.state.log import Throw
from rulebook.table.state.table_units import AnyUnit, UnitStatus

U = TypeVar("U", bound=AnyUnit)

ENTRY_DEPTH = 6  # Coming on is the unit's move.
ESCALATION = {Role.TROOPS: 2, Role.HQ: 3, Role.OTHER: 4}
_CROWDED = 3  # After so many units find no room, the rest wait for the next turn.


def arrival_need(turn: int) -> int | None:
    """Return the roll that brings a reserve on in this turn, or None if none can come (R11)."""
    return None if turn < 2 else max(2, 6 - turn)


def appoint_troops(units: Sequence[AnyUnit]) -> None:
    """Make the cheapest unit count as Troops, in a force that has none."""
    if all(unit.role is not Role.TROOPS for unit in units):
        min(units, key=lambda unit: (not unit.takes_orders, unit.points)).role = Role.TROOPS


def starters(units: Sequence[U], starts: StartingUnits) -> list[U]:
    """Choose the units that start on the table.

    What cannot move could never come on, so it always starts on the table.
    """
    troops = [unit for unit in units if unit.role is Role.TROOPS]
    if starts is StartingUnits.ALL:
        chosen = list(units)
    elif starts is StartingUnits.TROOPS:
        chosen = troops
    elif starts is StartingUnits.ONE_TROOPS:
        chosen = [max(troops, key=lambda unit: unit.points)]
    else:
        held = max(1, round(len(units) / 3)) if len(units) > 1 else 0
        slowest = sorted(units, key=lambda unit: (unit.role is not Role.TROOPS, unit.speed))
        chosen = slowest[: len(units) - held]
    return [unit for unit in units if unit in chosen or not unit.mobile]


def bring_on(game: AnyGame, side: BattleSide) -> None:
    """Bring on a side's reserves that are due.

    While all is quiet (R7) the defender's reserves sleep and the attacker's vehicles wait.
    """
    failures = 0
    for unit in list(game.units[side]):
        if game.watch.quiet and (side is BattleSide.DEFENDER or unit.kind.is_vehicle):
            continue
        if may_return(game, unit):
            failures += not _return(game, unit)
        elif unit.status is UnitStatus.RESERVE and game.system.may_enter(game, unit):
            failures += not _call_up(game, unit)
        if failures >= _CROWDED:
            return


def may_return(game: AnyGame, unit: AnyUnit) -> bool:
    """Say whether a destroyed or broken unit may come back in a sustained attack (R8)."""
    broken = unit.status is UnitStatus.TABLE and unit.falling_back and not unit.foes
    return (
        game.uses(SpecialRule.SUSTAINED_ATTACK)
        and unit.side is BattleSide.ATTACKER
        and unit.role is Role.TROOPS
        and unit.takes_orders
        and unit.mobile
        and not unit.kind.is_vehicle
        and (unit.status is UnitStatus.DESTROYED or (broken and unit.strength < 0.5))
    )


def _call_up(game: AnyGame, unit: AnyUnit) -> bool:
    """Bring on one reserve if it is due.

    False if it was due but found no room. With no rule in force, it only lacked room.
    """
    rolls: list[Throw] = []
    if game.uses(SpecialRule.ESCALATION):
        if game.turn < min(ESCALATION[rider.role] for rider in (unit, *unit.passengers)):
            return True
        game.log.rule("R12", f"{unit.name} is due.", unit=unit)
    elif game.uses(SpecialRule.RESERVES) or unit.held_back:
        need = arrival_need(game.turn)
        if need is None:
            return True
        rolls = [game.throw("reserve", 1, need)]
        outcome = "arrives from reserve" if rolls[0].passed else "stays in reserve"
        known_to = None if rolls[0].passed else unit.side
        game.log.rule("R11", f"{unit.name} {outcome}.", unit=unit, rolls=rolls, known_to=known_to)
        if not rolls[0].passed:
            return True
    return _enter(game, unit, [unit.edge.band(game.ground.bounds, ENTRY_DEPTH)])


def _return(game: AnyGame, unit: AnyUnit) -> bool:
    if unit.status is UnitStatus.TABLE:
        text = f"{unit.name} is broken, and is taken off to be used again."
        game.log.add("leave", text, unit=unit, remove=unit.models, fate=UnitStatus.FLED.value)
        remove_from_table(game, unit, UnitStatus.FLED)
    scoring.score_unit(game, unit)
    unit.restore()
    unit.status = UnitStatus.RESERVE
    text = f"{unit.name} comes back at full strength."
    game.log.rule("R8", text, unit=unit, wounds=unit.models, states={unit.id: ""})
    table = game.ground.bounds
    strips = [unit.edge.band(table, ENTRY_DEPTH)]
    for edge in (Edge.WEST, Edge.EAST):
        flank = edge.band(table, ENTRY_DEPTH)
        held = [z.shape for z in game.layout.zones[BattleSide.DEFENDER] if z.shape.overlaps(flank)]
        top = max((zone.bottom for zone in held), default=table.top)
        if table.bottom - top >= ENTRY_DEPTH:
            strips.append(Rect(flank.left, top, flank.right, table.bottom))
    return _enter(game, unit, strips)


def _enter(game: AnyGame, unit: AnyUnit, strips: Sequence[Rect]) -> bool:
    table, aim = game.ground.bounds, game.objective.arrival_aim(game, unit)
    strip = min(strips, key=lambda strip: distance(strip.nearest(aim), aim))
    spread = (aim[0] + game.choice_rng.between(-12, 12), aim[1] + game.choice_rng.between(-12, 12))
    points = find_places(game, unit, spread, strip)
    if points is None:
        return False
    place_on_table(game, unit, points, heading(points[0], aim))
    unit.moved = ENTRY_DEPTH
    game.log.add(
        "arrive", f"{unit.name} comes on{transports.carrying(unit)}.", unit=unit, place=unit.models
    )
    edge = min(Edge, key=lambda edge: distance(edge.nearest(table, strip.centre), strip.centre))
    minefields.cross_minefields(
        game, unit, [(edge.nearest(table, m.at), m.at) for m in unit.models]
    )
    return True
