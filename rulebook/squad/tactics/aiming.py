"""Which of a unit's models fire at a target, with what, and at which point."""

from typing import NamedTuple

from rulebook.squad import needs
from rulebook.squad.catalogue.weapons import Area, Weapon
from rulebook.squad.damage.armour import face_toward
from rulebook.squad.damage.cover import usual_cover
from rulebook.squad.squads import Squad, SquadGame, Trooper
from rulebook.squad.tactics.estimates import demolition_chance, shot_worth
from rulebook.table.geometry.points import Point, distance
from rulebook.table.state.orders import HOLD, Order
from rulebook.table.state.table_units import UnitStatus
from rulebook.table.terrain.ground import Piece

_MODELS_SIGHTED = 4  # A firer looks for this many of the nearest models before it gives up.


class Shot(NamedTuple):
    """One model's shots with one weapon, and the point that it aims at."""

    model: Trooper
    weapon: Weapon
    number: int
    at: Point


def aim(
    game: SquadGame, unit: Squad, target: Squad | Piece, sight: float, order: Order = HOLD
) -> list[Shot]:
    """Give each model the weapon that was ordered, or else the one that would do most.

    Range and sight are each model's own, and nobody shoots into a melee (Q5).
    """
    if isinstance(target, Piece):
        return _aim_at_structure(game, unit, target, sight)
    if target.foes or target.status is not UnitStatus.TABLE:
        return []
    still, silent = unit.is_steady(unit.moved), order.quiet
    cover, face = protection(game, unit, target)
    bases = unit.base + target.base
    shots = []
    for model in unit.models:
        nearest = target.nearest(model.at).at
        seen = _first_seen(game, model.at, nearest, target)
        if seen is not None and distance(model.at, seen) - bases > sight:
            seen = None
        for load in unit.loads(model):
            best, most = None, 0.0
            for weapon in [each for each in load if each.id == order.weapon] or load:
                at = nearest if weapon.guess else seen
                if at is None or (silent and not weapon.sniper):
                    continue
                number = needs.shots(weapon, distance(model.at, at) - bases, still=still)
                each = shot_worth(
                    model.profile, weapon, target.profile, len(target.models), cover, face
                )
                if number * each > most:
                    best, most = Shot(model, weapon, number, at), number * each
            if best is not None:
                shots.append(best)
    return shots


def _first_seen(game: SquadGame, eye: Point, nearest: Point, target: Squad) -> Point | None:
    if game.ground.sees(eye, nearest):
        return nearest
    points = sorted((model.at for model in target.models), key=lambda at: distance(eye, at))
    stride = -(-len(points) // _MODELS_SIGHTED)
    return next((at for at in points[1::stride] if game.ground.sees(eye, at)), None)


def protection(game: SquadGame, unit: Squad, enemy: Squad) -> tuple[int | None, int]:
    if enemy.kind.is_vehicle:
        return None, face_toward(enemy, unit.at)
    return usual_cover(game, enemy, enemy.at), 0


def _aim_at_structure(game: SquadGame, unit: Squad, piece: Piece, sight: float) -> list[Shot]:
    shots, still = [], unit.is_steady(unit.moved)
    for model in unit.models:
        for load in unit.loads(model):
            weapon = max(load, key=lambda weapon: weapon.strength)
            if not demolition_chance(weapon.strength, piece):
                continue
            at = piece.shape.box.grown(-0.01).nearest(model.at)
            gap = distance(model.at, at) - unit.base
            direct = not weapon.guess and weapon.area is not Area.TEMPLATE
            number = needs.shots(weapon, gap, still=still) if direct and gap <= sight else 0
            if number and game.ground.sees(model.at, at):
                shots.append(Shot(model, weapon, number, at))
    return shots
