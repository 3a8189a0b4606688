"""Units riding in vehicles, seated as M4 seats them."""

from collections.abc import Sequence

from rulebook.table.game import AnyGame, place_on_table
from rulebook.table.geometry.points import Point, along, distance, heading, turned
from rulebook.table.kinds import Kind
from rulebook.table.movement import minefields
from rulebook.table.movement.free_space import compact_radius, places_around
from rulebook.table.state.table_units import AnyUnit, UnitStatus

DISEMBARK = 6  # Every passenger is put down within this of the hull.


def can_ride(unit: AnyUnit) -> bool:
    return unit.kind is Kind.INFANTRY and unit.takes_orders


def has_room(transport: AnyUnit, riders: Sequence[AnyUnit], unit: AnyUnit) -> bool:
    return seats_suffice(transport.seats, [len(rider.models) for rider in (*riders, unit)])


def seats_suffice(seats: int, sizes: Sequence[int]) -> bool:
    """Say whether units of these sizes fit: one squad, and lone models in the spare seats."""
    return sum(sizes) <= seats and sum(size > 1 for size in sizes) <= 1


def seating(units: Sequence[AnyUnit]) -> dict[AnyUnit, AnyUnit]:
    """Give infantry their transports, the largest squad first. Artillery stays on the ground."""
    riders: dict[AnyUnit, list[AnyUnit]] = {
        unit: [] for unit in sorted(units, key=lambda unit: unit.seats) if unit.seats
    }
    walking = [unit for unit in units if can_ride(unit) and not unit.hangs_back]
    for unit in sorted(walking, key=lambda unit: -len(unit.models)):
        free = (aboard for each, aboard in riders.items() if has_room(each, aboard, unit))
        next(free, []).append(unit)
    return {unit: transport for transport, aboard in riders.items() for unit in aboard}


def board(unit: AnyUnit, transport: AnyUnit) -> None:
    transport.passengers.append(unit)
    unit.carrier, unit.status = transport, UnitStatus.ABOARD


def carrying(transport: AnyUnit) -> str:
    """Name a transport's passengers in a clause for the log, or return nothing if it is empty."""
    riders = " and ".join(rider.name for rider in transport.passengers)
    return f", carrying {riders}" if riders else ""


def disembark(game: AnyGame, unit: AnyUnit, transport: AnyUnit, toward: Point) -> bool:
    """Put a unit down beside its transport, and say whether it got out.

    Getting out is the unit's move. It stays aboard if there is no room.
    """
    side = heading(transport.at, toward)
    for turn in (0, 4, -4, 8, -8, 12):
        centre = along(
            transport.at, turned(side, turn), transport.base + compact_radius(unit) / 2 + 1
        )
        points = places_around(game, unit, centre, game.ground.bounds, spacing=1.2)
        if points and all(distance(p, transport.at) <= transport.base + DISEMBARK for p in points):
            transport.passengers.remove(unit)
            unit.carrier, unit.edge, unit.moved = None, transport.edge, DISEMBARK
            place_on_table(game, unit, points, side)
            text = f"{unit.name} gets out of {transport.name}."
            game.log.add("disembark", text, unit=unit, place=unit.models, transport=transport.id)
            minefields.cross_minefields(game, unit, [(transport.at, m.at) for m in unit.models])
            return True
    return False
