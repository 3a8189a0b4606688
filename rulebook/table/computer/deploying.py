"""Where the computer deploys its units, its markers and its infiltrators."""

import math
from collections.abc import Sequence

from rulebook.table.game import AnyGame
from rulebook.table.geometry.points import Point, count_within, distance
from rulebook.table.kinds import Role
from rulebook.table.missions.layout import Zone
from rulebook.table.missions.mission import SpecialRule
from rulebook.table.movement import transports
from rulebook.table.movement.free_space import compact_radius, places_around
from rulebook.table.sides import BattleSide
from rulebook.table.special_rules import hidden_markers, infiltrators, obstacles
from rulebook.table.state.orders import Order, Step
from rulebook.table.state.table_units import AnyUnit

_DEEP_ZONE = 16
_SPOTS_TRIED = 6
_COVER_WORTH = 6  # In inches, to a unit on foot.


class Deployer:
    """Gives the orders of one step of deployment, sharing the units out among the side's zones."""

    def __init__(self, game: AnyGame, step: Step) -> None:
        self.game, self.step = game, step
        self.is_hidden = hidden_markers.is_hidden(game, step.side)
        on_guard = step.side is BattleSide.DEFENDER and game.uses(SpecialRule.SENTRIES)
        self.seats = {} if self.is_hidden or on_guard else transports.seating(step.units)
        self.posts = [] if step.infiltrating else game.objective.troop_posts(step.side)
        self.zones = game.layout.zones[step.side]
        self.placed = game.choice_rng.die(len(self.zones))
        self.decoys: list[Point] = []

    def order(self, unit: AnyUnit) -> Order:
        game = self.game
        if unit in self.step.hidden:
            self.decoys.append(_decoy_spot(game, unit, self.decoys))
            return Order(self.decoys[-1])
        if unit in self.seats:
            return Order(targets=[self.seats[unit]])
        if self.step.infiltrating and (spot := _infiltration_spot(game, unit)):
            return Order(spot)
        self.placed += 1
        zone = self.zones[self.placed % len(self.zones)]
        if self.posts and unit.role is Role.TROOPS and unit.kind.is_on_foot:
            return Order(self.posts.pop(0))
        hides = self.is_hidden and unit.kind.is_vehicle
        return Order((hides and _hiding_place(game, unit, zone)) or _best_spot(game, unit, zone))


def _hiding_place(game: AnyGame, unit: AnyUnit, zone: Zone) -> Point | None:
    inside = zone.shape.grown(-unit.base - 0.1)
    for piece in game.choice_rng.shuffled(game.ground.concealing_pieces()):
        centre = inside.nearest(piece.shape.centre)
        points = piece.shape.contains(centre) and places_around(game, unit, centre, zone.shape)
        if points and piece.shape.contains(points[0]):
            return centre
    return None


def _best_spot(game: AnyGame, unit: AnyUnit, zone: Zone) -> Point:
    """Choose a spot well forward, near the middle, clear of friends, and in cover if on foot.

    A defender with a deep zone sets some units back, so that it is held in depth.
    """
    depth = min(zone.shape.width, zone.shape.height)
    in_depth = depth > _DEEP_ZONE and hidden_markers.is_hidden(game, unit.side)
    set_back = (
        depth if unit.hangs_back else game.choice_rng.between(0, depth / 2) if in_depth else 0
    )
    inside = zone.shape.grown(-unit.base - compact_radius(unit) * 0.7)
    spots = [
        inside.point(game.choice_rng.fraction(), game.choice_rng.fraction())
        for _ in range(_SPOTS_TRIED)
    ]
    if not unit.mobile:
        return _spot_for_immobile(game, unit, spots)
    aim = game.objective.deployment_aim(unit.side)
    spots += [
        inside.nearest(aim or game.layout.nearest_zone_point(unit.side.enemy, spot))
        for spot in spots[:1]
    ]
    spots += [
        inside.nearest(game.layout.nearest_zone_point(unit.side.enemy, spot)) for spot in spots[:3]
    ]
    shelters = [p.shape for p in game.ground.shelters if p.shape.box.overlaps(zone.shape)]
    if unit.kind.is_on_foot:
        spots += [inside.nearest(shape.centre) for shape in shelters]

    aheads = [distance(s, aim or game.layout.nearest_zone_point(unit.side.enemy, s)) for s in spots]
    nearest, middle = min(aheads), game.layout.table.centre
    friends = [friend.at for friend in game.on_table[unit.side][-12:]]
    in_cover = -_COVER_WORTH if unit.kind.is_on_foot else 3
    best, least = spots[0], math.inf
    for spot, ahead in zip(spots, aheads, strict=True):
        drawback = abs(ahead - nearest - set_back) + 0.6 * distance(spot, middle)
        if drawback - _COVER_WORTH >= least:
            continue  # Not even cover would make it the best.
        drawback += 12 * count_within(spot, friends, 6.0)
        if drawback - _COVER_WORTH < least and any(shape.contains(spot) for shape in shelters):
            drawback += in_cover
        if drawback < least:
            best, least = spot, drawback
    return best


def _spot_for_immobile(game: AnyGame, unit: AnyUnit, spots: Sequence[Point]) -> Point:
    """Choose a spot for what cannot move: forward, and away from others of its sort."""
    others = [other.at for other in game.on_table[unit.side] if not other.mobile]

    def drawback(spot: Point) -> float:
        space = min((distance(spot, at) for at in others), default=0)
        return distance(spot, game.layout.nearest_zone_point(unit.side.enemy, spot)) - min(
            space, 12
        )

    return min(spots, key=drawback)


def _decoy_spot(game: AnyGame, unit: AnyUnit, others: Sequence[Point]) -> Point:
    """Choose a place for a reserve's marker: on the front line, where a trap would do most good."""
    taken = [*others, *(friend.at for friend in game.on_table[unit.side])]
    for _ in range(2 * _SPOTS_TRIED):
        at, _ = obstacles.front_line(game)
        barred = any(piece.shape.gap(at) < 1 for piece in game.ground.barriers(unit.kind))
        if not barred and all(distance(at, other) > 3 for other in taken):
            break
    return game.ground.bounds.grown(-1).nearest(at)


def _infiltration_spot(game: AnyGame, unit: AnyUnit) -> Point | None:
    """Choose a spot for scouts: in cover if it can, near what the mission is about."""
    table, enemies = game.ground.bounds, game.enemies(unit)
    inside, clear = table.grown(-4), infiltrators.clearance(unit)
    aim = game.objective.deployment_aim(unit.side) or table.centre
    open_ground = [
        inside.point(game.choice_rng.fraction(), game.choice_rng.fraction()) for _ in range(24)
    ]
    cover = [piece.shape.centre for piece in game.ground.concealing_pieces()]
    spots = [(distance(spot, aim) - 10, spot) for spot in cover]
    for _, spot in sorted(spots + [(distance(spot, aim), spot) for spot in open_ground]):
        if (
            all(enemy.gap_to(spot) >= clear for enemy in enemies)
            and all(friend.gap_to(spot) >= 4 for friend in game.on_table[unit.side])
            and infiltrators.places(game, unit, spot)
        ):
            return spot
    return None
