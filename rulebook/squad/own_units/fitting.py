"""Finds the numbers that are nearest to a unit's shape and are worth its points."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from rulebook.squad.catalogue.weapons import Fire
from rulebook.squad.own_units import yardstick
from rulebook.squad.own_units.design import OVERKILL, Arm, Body, Design, correction, melee_attack
from rulebook.squad.own_units.shapes import NO_SAVE, Gun, Shape
from rulebook.table.kinds import Kind

GUNS = ("rifle", "bolter", "machine-gun", "autocannon", "krak", "anti-tank-gun")
_GUN_FOR_STRENGTH = (0, 0, 0, 0, 1, 2, 2, 3, 4, 5)
_MOST_DICE, _MOST_WOUNDS = 200, 200
_USUAL_SHOTS = 3  # A generic gun is swapped for a stronger one before it fires more than this.
_TRIES, _NEAR_ENOUGH, _DAMPING = 14, 0.02, 0.6
_SECOND_WOUND = 45  # A model with less endurance than this would rather have one wound.
_VEHICLE_HARDINESS = 1.4
# How far a design may miss, for the same demerit: in the logarithm of its attack or endurance,
# or in a share of its attack.
_ATTACK_MISS, _SHARE_MISS = 0.04, 0.15
_ENDURANCE_MISS, _ROSTER_ENDURANCE_MISS = 0.15, 0.35
_SKILL_MISS = {1: 6.0, 2: 1.2, 3: 0.0, 4: 0.0, 5: 0.8}


@lru_cache(maxsize=2048)
def fit(kind: Kind, models: int, points: float, has_seats: bool, shape: Shape) -> Design:
    """Design one unit on the table.

    What a design is worth depends on its traits, so each try is budgeted by the one before.
    """
    blank = Design(kind, models, points, has_seats, Body(1, None, 1, ()), 1, (), 1, 1, 0)
    price = budget = max(points, 0.1)
    tries: list[tuple[float, Design]] = []
    for number in range(_TRIES):
        if number < _TRIES // 2 or number % 2:  # Later tries also keep a body, and change its arms.
            bodied = blank._replace(body=_body(kind, models, budget, shape))
        design = _armed(bodied, budget * budget / bodied.endurance, shape)
        miss = math.log(design.plain_worth * correction(design) / price)
        tries.append((round(abs(miss), 2), design))
        if abs(miss) <= _NEAR_ENOUGH:
            break
        budget *= round(math.exp(-miss * (_DAMPING if number else 1)), 6)
    return min(reversed(tries), key=lambda each: each[0])[1]


def _body(kind: Kind, models: int, budget: float, shape: Shape) -> Body:
    hardiness = shape.hardiness * (_VEHICLE_HARDINESS if kind.is_vehicle else 1)
    wanted = max(budget * hardiness - OVERKILL / 2, budget / 2) / models
    miss = _ROSTER_ENDURANCE_MISS if shape.from_roster else _ENDURANCE_MISS

    def demerit(body: Body) -> float:
        off = math.log(yardstick.endurance(*body) / wanted) / miss
        if kind.is_vehicle:
            changes = abs(body.armour[0] - shape.armour) * 1.0
        else:
            changes = 1.5 * abs(body.toughness - shape.toughness)
            changes += abs((body.save or NO_SAVE) - shape.save)
        wounds = abs(math.log(body.wounds / shape.wounds)) if shape.wounds else 0
        spare = 1.5 * (body.wounds > 1 and wanted < _SECOND_WOUND)
        return round(off * off + changes + wounds + spare, 6)

    return min(_bodies(kind, wanted, shape), key=demerit)


def _bodies(kind: Kind, wanted: float, shape: Shape) -> Iterator[Body]:
    """List bodies of every toughness, each with the wounds that come nearest to `wanted`."""
    if kind.is_vehicle:
        plain = [
            Body(1, None, 1, (av, max(6, av - 1), min(10, max(6, av - 1)))) for av in range(6, 15)
        ]
    else:
        saves = (2, 3, 4, 5, 6, None)
        near = range(1, min(8, shape.toughness + 2) + 1)
        plain = [Body(each, save, 1, ()) for each, save in product(near, saves)]
    for body in plain:
        wounds = 1
        while (
            wounds < _MOST_WOUNDS
            and yardstick.endurance(*body._replace(wounds=wounds + 1)) < wanted
        ):
            wounds += 1 + wounds // 10
        for each in sorted({wounds, wounds + 1, min(wounds + 1, shape.wounds or 1)}):
            yield body._replace(wounds=each)


def _armed(design: Design, attack: float, shape: Shape) -> Design:
    """Give a design the guns and blows that add up to `attack`, in the shape's shares."""
    melee, shooting = attack * shape.melee, attack * (1 - shape.melee)
    heavy = min(shooting, attack * shape.heavy)
    if not design.kind.is_hull and shape.melee < 0.1 and design.points >= design.models:
        shooting -= melee_attack(design.models, 2, shape.strength, 1) - melee
    best, least = design, math.inf
    blows = list(_blows(design, melee, shape))
    for bs, arms in _guns(design, max(shooting, 0.01), heavy, shape):
        shots = [arm.attack(bs) for arm in arms]
        fired = sum(shots)
        oddness = _SKILL_MISS[bs] * bool(arms) + _miss(sum(shots[1:]), heavy, attack)
        for struck, oddness_of_blows, ws, strength, attacks in blows:
            off = math.log((fired + struck + 0.05) / attack) / _ATTACK_MISS
            demerit = round(
                off * off + oddness + oddness_of_blows + _miss(struck, melee, attack), 6
            )
            if demerit < least:
                least = demerit
                best = design._replace(bs=bs, arms=arms, ws=ws, strength=strength, attacks=attacks)
    return best


def _miss(got: float, wanted: float, whole: float) -> float:
    return ((got - wanted) / whole / _SHARE_MISS) ** 2


def _near(number: float, least: int = 1) -> list[int]:
    return sorted({min(_MOST_DICE, max(least, int(number) + step)) for step in (0, 1)})


def _blows(
    design: Design, wanted: float, shape: Shape
) -> Iterator[tuple[float, float, int, int, int]]:
    """List ways to strike: the attack of each, how odd it is, and its WS, strength and blows."""
    yield 0.0, 0.0 if design.kind.is_hull else 8.0, 1, 1, 0
    if design.kind.is_hull:
        return
    strengths = {max(1, shape.strength - less) for less in (0, 1, 2, shape.strength // 2)}
    for ws, strength in product(_SKILL_MISS, sorted(strengths)):
        each = melee_attack(design.models, ws, strength, 1) / 1.5
        oddness = _SKILL_MISS[ws] / 2 + 0.8 * (shape.strength - strength)
        for attacks in _near(wanted / each - 0.5):
            yield melee_attack(design.models, ws, strength, attacks), oddness, ws, strength, attacks


def _guns(
    design: Design, wanted: float, heavy: float, shape: Shape
) -> Iterator[tuple[int, tuple[Arm, ...]]]:
    """List ways to shoot: a BS, with a main gun and perhaps a heavy one.

    A vehicle fires both. In a squad some models carry the heavy gun in place of the other.
    """
    yield 1, ()
    models, both = design.models, design.kind.is_vehicle
    if models == 1 and not both and heavy > wanted / 2:
        shape = shape._replace(gun=shape.heavy_gun)
    main = _suitable(shape.gun, Fire.MOBILE, wanted / models)
    big = _suitable(shape.heavy_gun, Fire.MOBILE if both else Fire.HEAVY, heavy)
    if (armed := max(1, round(wanted / main.attack(1)))) < models:  # Not all can afford a gun.
        yield 1, (main._replace(carriers=armed),)
    for bs in _SKILL_MISS:
        for shots in _near(wanted / main.attack(bs) / models):
            yield bs, (main._replace(carriers=models, shots=shots),)
        if not heavy or big.gun == main.gun or not (both or models > 1):
            continue
        for dice in _near(heavy / big.attack(bs)):
            carriers = 1 if both else min(dice, models // 2)
            fitted = big._replace(carriers=carriers, shots=round(dice / carriers))
            others = models if both else models - carriers
            for shots in _near((wanted - fitted.attack(bs)) / main.attack(bs) / others):
                yield bs, (main._replace(carriers=others, shots=shots), fitted)


def _suitable(gun: Gun, fire: Fire, wanted: float) -> Arm:
    """Choose the generic gun that serves for one model's share of the attack.

    A gun that the price cannot pay for is weakened. A generic one is strengthened to suit it.
    """
    arms = [
        Arm(id_, min(gun.range, yardstick.generic().weapons[id_].range), gun.name, fire)
        for id_ in GUNS
    ]
    at = _GUN_FOR_STRENGTH[min(gun.strength, len(_GUN_FOR_STRENGTH) - 1)]
    while at and arms[at].attack(2) > wanted:
        at -= 1
    strongest = GUNS.index("autocannon")
    while (
        not gun.name
        and at < strongest
        and arms[at].attack(4) * _USUAL_SHOTS * (at + 1) / 2 < wanted
    ):
        at += 1
    return arms[at]
