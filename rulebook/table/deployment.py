"""Setting up: who starts where, hidden set-up (R1) and infiltrators (R10)."""

from collections.abc import Sequence

from rulebook.dice import LARGEST_SEED, Stream
from rulebook.table.game import AnyGame, place_on_table
from rulebook.table.geometry.points import Point, heading
from rulebook.table.geometry.shapes import Circle
from rulebook.table.kinds import Kind
from rulebook.table.missions.mission import SpecialRule
from rulebook.table.movement import transports
from rulebook.table.movement.free_space import find_places
from rulebook.table.sides import BattleSide
from rulebook.table.special_rules import hidden_markers, infiltrators, obstacles, reserves, sentries
from rulebook.table.state.orders import Order, Phase, Step
from rulebook.table.state.table_units import AnyUnit, UnitStatus
from rulebook.table.terrain.ground import Feature, Piece

_CROWDED = 8  # After so many units find no room, the rest wait to walk on.
_DEFENDER_FIRST = (BattleSide.DEFENDER, BattleSide.ATTACKER)


def deploy(game: AnyGame, sentry_units: Sequence[AnyUnit]) -> None:
    """Put both sides on the table.

    Neither is shown the other's units until both have deployed, so the order gives no edge.
    """
    if game.uses(SpecialRule.OBSTACLES):
        obstacles.lay_obstacles(game)
    scouts = {side: _infiltrators(game, side) for side in BattleSide}
    markers: list[tuple[AnyUnit, Piece, Order]] = []
    # Each side's random choices are its own, so that they tell nothing of the other's.
    streams = {side: Stream(game.choice_rng.die(LARGEST_SEED)) for side in _DEFENDER_FIRST}
    for side, stream in streams.items():
        game.choice_rng = stream
        decoys = _deploy_side(game, side, [u for u in game.units[side] if u not in scouts[side]])
        if hidden_markers.is_hidden(game, side):
            markers = _place_markers(game, decoys)
    for side in [BattleSide.ATTACKER] if markers else _DEFENDER_FIRST:
        for unit in game.on_table[side]:
            _announce(game, unit)
    if markers:
        _reveal(game, markers)
    if game.uses(SpecialRule.SENTRIES):
        sentries.post_sentries(game, sentry_units)
    for side in game.choice_rng.shuffled(tuple(BattleSide)):
        if scouts[side]:
            step = Step(side, Phase.DEPLOY, scouts[side], infiltrating=True)
            orders = game.ask(step)
            for unit in step.units:
                if place(game, step, unit, orders(unit)):
                    _announce(game, unit)
    for unit in game.on_table[BattleSide.ATTACKER]:
        if unit.kind.is_vehicle:
            sentries.raise_alarm(game, f"The attacker has deployed a vehicle, {unit.name}.")
    if game.uses(SpecialRule.BOMBARDMENT):
        obstacles.bombard(game)


def place(game: AnyGame, step: Step, unit: AnyUnit, order: Order) -> bool:
    """Put a unit aboard its transport, or as near as it can stand to its ordered spot.

    Return False if its zone has no room for it.
    """
    for transport in order.targets:
        if transports.has_room(transport, transport.passengers, unit):
            transports.board(unit, transport)
            return True
    zones = game.layout.zones[unit.side]
    wish = order.to or zones[0].shape.centre
    zone = min(zones, key=lambda zone: zone.shape.gap(wish))
    unit.edge = zone.edge
    points = infiltrators.places(game, unit, wish) if step.infiltrating else None
    if points:
        text = f"{unit.name} infiltrates, {infiltrators.DISTANCE} inches or more from the enemy."
        game.log.rule("R10", text, unit=unit)
    points = points or find_places(game, unit, wish, zone.shape)
    if points:
        place_on_table(game, unit, points, _facing(game, unit, points[0]))
    return points is not None


def _infiltrators(game: AnyGame, side: BattleSide) -> list[AnyUnit]:
    if hidden_markers.is_hidden(game, side) or not game.uses(SpecialRule.INFILTRATORS):
        return []
    return [unit for unit in game.units[side] if unit.kind is Kind.SCOUTS]


def _starters(game: AnyGame, side: BattleSide) -> list[AnyUnit]:
    """Choose the units that start on the table. A plan holds some back, but never all (B2).

    An attacker that is mostly on foot leaves its vehicles behind until the alarm (R7).
    """
    units = reserves.starters(game.units[side], game.mission.starts[side])
    held = [unit for unit in units if game.plans[side].holds_back(unit)]
    if len(held) < len(units):
        units = [unit for unit in units if unit not in held]
        for unit in held:
            unit.held_back = True
    if side is BattleSide.ATTACKER and game.uses(SpecialRule.SENTRIES):
        quiet = [unit for unit in units if not unit.kind.is_vehicle]
        if quiet and sum(round(unit.points) for unit in quiet) * 2 > game.points[side]:
            return quiet
    return units


def _deploy_side(game: AnyGame, side: BattleSide, units: Sequence[AnyUnit]) -> dict[AnyUnit, Order]:
    """Deploy a side. In a hidden set-up, return the orders for the markers of its reserves."""
    starting, zones = _starters(game, side), game.layout.zones[side]
    front = [unit for unit in units if unit in starting]
    back = [unit for unit in units if unit not in starting]
    is_hidden = hidden_markers.is_hidden(game, side)
    for unit, transport in ({} if is_hidden else transports.seating(back)).items():
        transports.board(unit, transport)
    for number, unit in enumerate(back):
        unit.edge = zones[number % len(zones)].edge
    step = Step(side, Phase.DEPLOY, front, back if is_hidden else ())
    orders, failures = game.ask(step), 0
    for unit in front:
        if (failures < _CROWDED or not unit.mobile) and game.system.may_enter(game, unit):
            failures += not place(game, step, unit, orders(unit))
    waiting = [unit for unit in units if is_hidden and unit.status is not UnitStatus.TABLE]
    return {unit: orders(unit) for unit in waiting}


def _facing(game: AnyGame, unit: AnyUnit, at: Point) -> Point:
    return heading(at, game.layout.nearest_zone_point(unit.side.enemy, at))


def _announce(game: AnyGame, unit: AnyUnit, verb: str = "deploys") -> None:
    game.log.add(
        "deploy", f"{unit.name} {verb}{transports.carrying(unit)}.", unit=unit, place=unit.models
    )


def _place_markers(
    game: AnyGame, decoys: dict[AnyUnit, Order]
) -> list[tuple[AnyUnit, Piece, Order]]:
    markers = []
    for number, unit in enumerate(game.choice_rng.shuffled(game.units[BattleSide.DEFENDER]), 1):
        order = decoys.get(unit, Order())
        marker = hidden_markers.add_marker(game, number, order.to or unit.models[0].at)
        markers.append((unit, marker, order))
    text = f"The defender places {len(markers)} numbered markers, one for each unit."
    game.log.rule("R1", text, add_pieces=[marker for _, marker, _ in markers])
    return markers


def _reveal(game: AnyGame, markers: Sequence[tuple[AnyUnit, Piece, Order]]) -> None:
    """Reveal each hidden unit. A vehicle that has no terrain to hide in had camouflage."""
    for unit, marker, _ in markers:
        if unit.status is not UnitStatus.TABLE:
            continue
        game.ground.remove(marker)
        game.log.rule("R1", f"{marker.name} is {unit.name}.", unit=unit, remove_pieces=[marker])
        hidden = (piece.shape.contains(unit.at) for piece in game.ground.concealing_pieces())
        if unit.kind.is_vehicle and not any(hidden):
            shape = Circle(unit.at, unit.base + 0.5)
            net = game.ground.add(Feature.SCRUB, shape, label="camouflage")
            game.log.add("terrain", "The defender has put up camouflage.", add_pieces=[net])
        _announce(game, unit, "is revealed")
    decoys = [(m, order.trap) for unit, m, order in markers if unit.status is not UnitStatus.TABLE]
    hidden_markers.arm_markers(game, decoys)
