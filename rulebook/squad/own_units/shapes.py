"""What an own unit should be like before its price is counted, by its style or its roster."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from rulebook.armies.statistics import Statistics, Style, WeaponStatistics
from rulebook.armies.units import Unit
from rulebook.table.kinds import Kind

NO_SAVE = 7
SHORTEST_RANGE, LONGEST_RANGE = 12, 48
# By the price of one model, up to: its toughness and save, and its strength.
_USUAL_BODIES = (
    (2.5, 2, NO_SAVE, 2),
    (4.5, 3, 6, 3),
    (9, 3, 5, 3),
    (13, 4, 4, 3),
    (30, 4, 3, 4),
    (90, 5, 3, 5),
    (160, 5, 3, 6),
    (350, 6, 3, 8),
    (math.inf, 7, 3, 9),
)
# By the price of one vehicle, up to: its front armour.
_USUAL_ARMOUR = ((12, 7), (25, 8), (40, 9), (70, 10), (130, 11), (260, 12), (math.inf, 13))
# The shares of its attack that are blows and a heavy gun, and how much hardier than usual it is.
_STYLES = {
    Style.BALANCED: (0.25, 0.25, 1.0),
    Style.FIREPOWER: (0.1, 0.45, 0.85),
    Style.CLOSE_COMBAT: (0.8, 0.0, 1.2),
    Style.TANK_HUNTERS: (0.1, 0.7, 0.9),
    Style.TOUGH: (0.35, 0.15, 1.45),
}
STYLE_NAMES = {
    Style.BALANCED.value: "All-round",
    Style.FIREPOWER.value: "Firepower",
    Style.CLOSE_COMBAT.value: "Close combat",
    Style.TANK_HUNTERS.value: "Tank hunters",
    Style.TOUGH.value: "Hard to kill",
}
_HEAVY_STRENGTH = 7
_weight = attrgetter("weight")


class Gun(NamedTuple):
    """A gun that a unit should carry. With no `name`, it is generic, and price may change it."""

    strength: int
    range: int
    name: str = ""


class Shape(NamedTuple):
    """What a unit should be like. `melee` and `heavy` are shares of its attack.

    A shape that is `from_roster` is kept to more closely. `wounds` is None if any number will do.
    """

    toughness: int
    save: int
    armour: int
    wounds: int | None
    hardiness: float
    strength: int
    melee: float
    heavy: float
    gun: Gun
    heavy_gun: Gun
    from_roster: bool = False


def style_of(unit: Unit) -> Style:
    """Return the style that was picked, or else the usual one for its kind."""
    charges = unit.kind in (Kind.JUMP, Kind.CAVALRY)
    return unit.style or (Style.CLOSE_COMBAT if charges else Style.BALANCED)


def shape_of(unit: Unit) -> Shape:
    shape = _of_style(style_of(unit), unit)
    if unit.statistics is not None and unit.style is None:
        shape = _with_weapons(_with_body(shape, unit.statistics), unit.statistics.weapons)
    return shape._replace(melee=0.0) if unit.kind.is_hull else shape


def _of_style(style: Style, unit: Unit) -> Shape:
    melee, heavy, hardiness = _STYLES[style]
    price = unit.points / unit.models * hardiness
    _, toughness, save, strength = _USUAL_BODIES[bisect_left(_USUAL_BODIES, (price,))]
    _, armour = _USUAL_ARMOUR[bisect_left(_USUAL_ARMOUR, (price,))]
    is_close, is_vehicle = style is Style.CLOSE_COMBAT, unit.kind.is_vehicle
    if style is Style.BALANCED and (unit.models == 1 or is_vehicle):
        melee, heavy = 0.45, 0.3
    return Shape(
        toughness=toughness,
        save=save,
        armour=armour,
        wounds=None,
        hardiness=hardiness,
        strength=min(10, strength + is_close + is_vehicle),
        melee=melee,
        heavy=heavy,
        gun=Gun(5 if is_vehicle else 3, SHORTEST_RANGE if is_close else LONGEST_RANGE),
        heavy_gun=Gun({Style.FIREPOWER: 7, Style.TANK_HUNTERS: 9}.get(style, 8), LONGEST_RANGE),
    )


def _with_body(shape: Shape, given: Statistics) -> Shape:
    """Convert a roster's defence. Toughness above 5 counts half, and so do wounds."""
    toughness, armour = shape.toughness, shape.armour
    if given.toughness:
        toughness = min(8, given.toughness, 5 + (given.toughness - 5) // 2 * (given.toughness > 5))
        armour = 7 + given.toughness // 2
    return shape._replace(
        toughness=toughness,
        save=given.save or shape.save,
        armour=min(14, max(7, given.armour or armour)),
        wounds=given.wounds and -(-given.wounds // 2),
        hardiness=1.0,
        from_roster=True,
    )


def _with_weapons(shape: Shape, weapons: Sequence[WeaponStatistics]) -> Shape:
    """Share a unit's attack among its blows, its main gun and its heavy gun, as its roster does."""
    if not weapons:
        return shape
    blows = [each for each in weapons if not each.range]
    heavy = [each for each in weapons if each.range and each.strength >= _HEAVY_STRENGTH]
    light = [each for each in weapons if each.range and each.strength < _HEAVY_STRENGTH]
    light, heavy = (light, heavy) if light else (heavy, [])
    # Blows are struck in fewer turns than shots are fired.
    weights = [sum(map(_weight, blows)) / 2, sum(map(_weight, heavy)), sum(map(_weight, light))]
    if blows:
        shape = shape._replace(strength=min(10, max(blows, key=_weight).strength))
    return shape._replace(
        melee=round(weights[0] / sum(weights), 2),
        heavy=round(weights[1] / sum(weights), 2),
        gun=_gun(light) if light else shape.gun._replace(range=SHORTEST_RANGE),
        heavy_gun=_gun(heavy) if heavy else shape.heavy_gun,
    )


def _gun(weapons: Sequence[WeaponStatistics]) -> Gun:
    best = max(weapons, key=_weight)
    return Gun(best.strength, min(LONGEST_RANGE, max(SHORTEST_RANGE, best.range)), best.name)
