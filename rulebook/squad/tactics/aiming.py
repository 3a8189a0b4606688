"""Which of a unit's models fire at a target, with what, and at which point."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.squad import needs
from rulebook.squad.catalogue.weapons import Area, Weapon
from rulebook.squad.squads import Squad, SquadGame, Trooper
from rulebook.squad.tactics.estimates import demolition_chance, protection, shot_worth
from rulebook.table.geometry.points import Point, distance, nearest_first
from rulebook.table.state.orders import HOLD, Order
from rulebook.table.state.table_units import UnitStatus
from rulebook.table.terrain.ground import Piece

_MODELS_SIGHTED = 4  # A firer looks for this many of the nearest models before it gives up.


@dataclass(slots=True)
class Shot:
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
    bases, crowd = unit.base + target.base, len(target.models)
    shots = []
    for model in unit.models:
        eye = model.at
        nearest = target.nearest(eye)
        least = gap = distance(eye, nearest) - bases
        if least > unit.longest_range:
            continue
        seen = nearest if game.ground.sees(eye, nearest) else _another_seen(game, eye, target)
        if seen is not None and seen is not nearest:
            gap = distance(eye, seen) - bases
        if gap > sight:
            seen = None
        for load in unit.loads(model):
            best, most = None, 0.0
            for weapon in _ordered(load, order.weapon) if order.weapon else load:
                at = nearest if weapon.guess else seen
                if at is None or (silent and not weapon.sniper):
                    continue
                if number := needs.shots(weapon, least if weapon.guess else gap, still=still):
                    each = shot_worth(model.profile, weapon, target.profile, crowd, cover, face)
                    if number * each > most:
                        best, most = Shot(model, weapon, number, at), number * each
            if best is not None:
                shots.append(best)
    return shots


def _ordered(load: Sequence[Weapon], weapon_id: str) -> Sequence[Weapon]:
    return [each for each in load if each.id == weapon_id] or load


def _another_seen(game: SquadGame, eye: Point, target: Squad) -> Point | None:
    """Look for a model of the target, when the nearest is out of sight."""
    places = target.places
    stride = -(-len(places) // _MODELS_SIGHTED)
    for index in nearest_first(eye, places)[1::stride]:
        if game.ground.sees(eye, places[index]):
            return places[index]
    return None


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
