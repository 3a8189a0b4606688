"""Makes an own unit's models from its design, and describes it in words."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.armies.units import Unit
from rulebook.squad.catalogue.armoury import Armoury
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import Fire, Weapon
from rulebook.squad.own_units import yardstick
from rulebook.squad.own_units.design import Arm, Design
from rulebook.squad.own_units.fitting import fit
from rulebook.squad.own_units.shapes import shape_of
from rulebook.squad.squads import LARGEST_SQUAD, Squad, Trooper, make_squad, make_trooper
from rulebook.table.wording import counted

TOKEN_UNIT, TOKEN_MODEL = 15, 1  # Below either price, a unit is only a token.
# By the price of one model, from: its initiative and leadership.
_NERVE = ((60, 4, 10), (25, 4, 9), (9, 4, 8), (5, 3, 7), (0, 2, 6))


def designs(unit: Unit) -> Iterator[Design]:
    """Design each unit that an entry is on the table: a vehicle, or a squad of at most 30."""
    parts = unit.models if unit.kind.is_vehicle else -(-unit.models // LARGEST_SQUAD)
    shape = shape_of(unit)
    for start in range(parts):
        models = len(range(start, unit.models, parts))
        yield fit(unit.kind, models, unit.points * models / unit.models, unit.seats > 0, shape)


def squads_of(unit: Unit, armoury: Armoury) -> list[Squad]:
    """Make an own unit's squads. In the log, its models bear the id of the nearest stand-in."""
    price = max(1.0, unit.points / unit.models)
    alike = (profile for profile in armoury.stand_ins if profile.kind is unit.kind)
    like = min(alike, key=lambda each: max(price / each.points, each.points / price))
    squads = []
    for design in designs(unit):
        squads.append(make_squad(unit.name, _models(unit, design, like.id), design.points))
        if _is_token(design):
            squads[-1].is_token, squads[-1].binds_in_melee = True, False
    return squads


def describe(unit: Unit) -> str:
    design = next(designs(unit))
    toughness, save, wounds, armour = design.body
    if armour:
        body = [f"Armour {'/'.join(map(str, armour))}"] + [counted(wounds, "wound")] * (wounds > 1)
    else:
        body = [f"Toughness {toughness}", f"{save}+ save" if save else "no save"]
        body.append(counted(wounds, "wound"))
    sentences = [", ".join(body)]
    for arm in design.arms:
        weapon = _weapon(arm)
        carried = f"{arm.carriers} with {weapon.name}" if design.models > 1 else weapon.name
        sentences.append(
            f"{carried[0].upper()}{carried[1:]}: {counted(arm.shots, 'shot')} of strength "
            f"{weapon.strength} to {arm.range}″, hitting on {7 - design.bs}+"
            + " if it stands still"
            * (arm.fire is Fire.HEAVY)
        )
    if design.attacks:
        sentences.append(f"{counted(design.attacks, 'blow')} of strength {design.strength}")
    elif not design.arms:
        sentences.append("Unarmed")
    if _is_token(design):
        sentences.append("Too cheap to hold ground, or an enemy in melee")
    return ". ".join(sentences) + "."


def _is_token(design: Design) -> bool:
    return design.points < max(TOKEN_UNIT, TOKEN_MODEL * design.models)


def _models(unit: Unit, design: Design, profile_id: str) -> list[Trooper]:
    weapons = tuple(map(_weapon, design.arms))
    profile = _profile(unit, design, profile_id, weapons)
    if unit.kind.is_vehicle:
        return [make_trooper(profile, weapons)]
    armed = [
        make_trooper(profile, (weapon,), weapon.name if is_heavy else "")
        for is_heavy, weapon in reversed(list(enumerate(weapons)))
        for _ in range(design.arms[is_heavy].carriers)
    ]
    return armed + [make_trooper(profile, ()) for _ in range(design.models - len(armed))]


def _weapon(arm: Arm) -> Weapon:
    generic = yardstick.generic().weapons[arm.gun]
    return replace(
        generic,
        name=arm.name or generic.name,
        range=arm.range,
        shots=arm.shots,
        fire=arm.fire,
        assault=arm.fire is Fire.MOBILE,
    )


def _profile(unit: Unit, design: Design, profile_id: str, weapons: tuple[Weapon, ...]) -> Profile:
    price = design.points / design.models
    _, initiative, leadership = next(row for row in _NERVE if price >= row[0])
    return replace(
        yardstick.generic().profiles["conscript"],
        id=profile_id,
        name=unit.name,
        kind=unit.kind,
        role=unit.role,
        points=round(price),
        ws=design.ws,
        bs=design.bs,
        strength=design.strength,
        attacks=design.attacks,
        initiative=initiative,
        leadership=0 if unit.kind.is_vehicle else leadership,
        seats=unit.seats,
        weapons=weapons,
        **design.body._asdict(),
    )
