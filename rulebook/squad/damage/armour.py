"""Hits on vehicles, bunkers and tank traps (Q14)."""

from collections.abc import Sequence
from enum import StrEnum

from rulebook.squad.catalogue.weapons import Weapon
from rulebook.squad.damage.wounding import AttackInProgress, wound_models, wound_unit
from rulebook.squad.squads import Squad, SquadGame, Trooper
from rulebook.table.game import remove_casualties
from rulebook.table.geometry.points import Point, along, heading
from rulebook.table.geometry.shapes import Circle
from rulebook.table.movement import transports
from rulebook.table.state.log import Throw
from rulebook.table.terrain.ground import Feature, Piece
from rulebook.table.wording import counted

FRONT, SIDE, REAR = range(3)
WRECK_WOUNDS = 4
_WRECK = Weapon("wreck", "wreck", 1, no_cover=True)
_HALF_RIGHT_ANGLE = 0.7071


class Damage(StrEnum):
    """What a hit that gets through does to a vehicle."""

    SHAKEN = "cannot shoot next turn"
    DISARMED = "loses a weapon"
    IMMOBILISED = "is immobilised"
    DESTROYED = "is destroyed"


GLANCE = (*[Damage.SHAKEN] * 3, Damage.DISARMED, Damage.IMMOBILISED, Damage.DESTROYED)
PENETRATION = (Damage.SHAKEN, Damage.DISARMED, Damage.IMMOBILISED, *[Damage.DESTROYED] * 3)


def face_toward(vehicle: Squad, origin: Point) -> int:
    """Return which face of a vehicle is toward `origin`. Each face covers a right angle."""
    across, down = heading(vehicle.at, origin)
    ahead = across * vehicle.facing[0] + down * vehicle.facing[1]
    return FRONT if ahead >= _HALF_RIGHT_ANGLE else REAR if ahead <= -_HALF_RIGHT_ANGLE else SIDE


def land_hits(
    game: SquadGame,
    attack: AttackInProgress,
    target: Squad,
    hits: int,
    *,
    rends: int = 0,
    exposed: Sequence[Trooper] = (),
) -> None:
    """Resolve hits on a unit as a whole, against its armour or its wounds."""
    if target.kind.is_vehicle:
        hit_vehicle(game, attack, target, hits, face_toward(target, attack.origin))
    else:
        wound_unit(game, attack, target, hits, rends=rends, exposed=exposed)


def land_on_models(
    game: SquadGame, attack: AttackInProgress, target: Squad, struck: Sequence[Trooper]
) -> None:
    """Resolve one hit on each of these models."""
    if target.kind.is_vehicle:
        land_hits(game, attack, target, len(struck))
    else:
        wound_models(game, attack, target, struck)


def hit_vehicle(
    game: SquadGame, attack: AttackInProgress, vehicle: Squad, hits: int, face: int
) -> None:
    attack.record(game, vehicle.profile.id, counted(hits, "hit"), target_unit=vehicle.id)
    armour = vehicle.profile.armour[face]
    where = f"the {('front', 'side', 'rear')[face]} armour of {vehicle.name}"
    for table in _pierce(game, attack.weapon.strength, hits, armour, where):
        if vehicle.models:
            _damage(game, vehicle, table)


def hit_structure(game: SquadGame, attack: AttackInProgress, piece: Piece, hits: int) -> None:
    """Resolve hits on a bunker or a tank trap.

    Any penetrating hit destroys a tank trap (R5). Only a destroyed result fells a bunker.
    """
    attack.record(game, piece.feature.value, counted(hits, "hit"))
    armour = piece.traits.armour or 0
    for table in _pierce(game, attack.weapon.strength, hits, armour, piece.name):
        if piece not in game.ground.pieces:
            return
        if piece.feature is Feature.BUNKER:
            _damage_bunker(game, piece, table)
        elif table is PENETRATION:
            game.ground.remove(piece)
            game.log.rule("R5", "A section of tank traps is destroyed.", remove_pieces=[piece])


def _pierce(
    game: SquadGame, strength: int, hits: int, armour: int, where: str
) -> list[tuple[Damage, ...]]:
    """Roll against armour, and return the damage table for each hit that glances or penetrates."""
    need = armour - strength
    if not hits or need > 6:
        return []
    roll = game.throw("armour", hits, max(1, need))
    tables = [GLANCE if die == need else PENETRATION for die in roll.dice if die >= need]
    glances = tables.count(GLANCE)
    results = ((glances, "glancing"), (len(tables) - glances, "penetrating"))
    outcome = " and ".join(f"{number} {kind}" for number, kind in results if number) or "no effect"
    text = f"Strength {strength} against {where}, AV {armour}: {outcome}."
    game.log.rule("Q14", text, rolls=[roll])
    return tables


def _roll_damage(game: SquadGame, table: tuple[Damage, ...]) -> tuple[Throw, Damage]:
    roll = game.throw("glance" if table is GLANCE else "penetration", 1)
    return roll, table[roll.total - 1]


def _damage(game: SquadGame, vehicle: Squad, table: tuple[Damage, ...]) -> None:
    roll, damage = _roll_damage(game, table)
    model, text = vehicle.models[0], f"{vehicle.name} {damage}."
    if model.wounds > 1:
        _use_spare_wound(game, vehicle, roll, damage)
        return
    if damage is Damage.DESTROYED:
        wreck = game.ground.add(Feature.WRECKAGE, Circle(model.at, vehicle.base), label="wreck")
        game.log.rule("Q14", text, unit=vehicle, rolls=[roll], remove=[model], add_pieces=[wreck])
        remove_casualties(game, vehicle, [model])
        _bail_out(game, vehicle)
        return
    if damage is Damage.SHAKEN:
        vehicle.shaken = 2 if game.active is vehicle.side else 1
    elif damage is Damage.IMMOBILISED:
        vehicle.damaged, vehicle.mobile = True, False
    elif model.weapons:
        vehicle.damaged = True
        model.weapons = tuple(sorted(model.weapons, key=lambda weapon: weapon.strength)[:-1])
        vehicle.rearm()
    else:
        text = f"{vehicle.name} has no weapon to lose."
    state = "immobilised" if not vehicle.mobile else "damaged" if vehicle.damaged else ""
    game.log.rule("Q14", text, unit=vehicle, rolls=[roll], states={vehicle.id: state})


def _use_spare_wound(game: SquadGame, vehicle: Squad, roll: Throw, damage: Damage) -> None:
    """Take a wound from a vehicle that has several, in place of any result but the least (Q14)."""
    if damage is Damage.SHAKEN:
        game.log.rule("Q14", f"{vehicle.name} shrugs it off.", unit=vehicle, rolls=[roll])
        return
    model = vehicle.models[0]
    model.wounds -= 1
    vehicle.damaged = model.wounds * 2 < model.full_wounds
    text = f"{vehicle.name} loses a wound, and has {model.wounds} left."
    states = {vehicle.id: "damaged"} if vehicle.damaged else None
    game.log.rule("Q14", text, unit=vehicle, rolls=[roll], wounds=[model], states=states)


def _bail_out(game: SquadGame, wreck: Squad) -> None:
    for unit in list(wreck.passengers):
        if transports.disembark(game, unit, wreck, along(wreck.at, wreck.facing, -1)):
            if unit.models:
                _caught_inside(game, unit, unit.models, wreck.name)
        else:
            text = f"{unit.name} has no room to get out of the wreck."
            game.log.rule("Q14", text, unit=unit, remove=unit.models)
            remove_casualties(game, unit, list(unit.models))


def _damage_bunker(game: SquadGame, bunker: Piece, table: tuple[Damage, ...]) -> None:
    roll, damage = _roll_damage(game, table)
    if damage is not Damage.DESTROYED:
        game.log.rule("Q14", f"{bunker.name} still stands.", rolls=[roll])
        return
    game.ground.remove(bunker)
    rubble = game.ground.add(Feature.WRECKAGE, bunker.shape, label="rubble")
    text = f"{bunker.name} is destroyed."
    game.log.rule("Q14", text, rolls=[roll], remove_pieces=[bunker], add_pieces=[rubble])
    for unit in game.all_on_table():
        inside = [model for model in unit.models if bunker.shape.contains(model.at)]
        if inside and unit.takes_orders:
            _caught_inside(game, unit, inside, bunker.name)


def _caught_inside(game: SquadGame, unit: Squad, models: Sequence[Trooper], place: str) -> None:
    attack = AttackInProgress(_WRECK, unit.at, f"{unit.name} is caught in the wreck of {place}")
    wound_models(game, attack, unit, list(models), need=WRECK_WOUNDS)
