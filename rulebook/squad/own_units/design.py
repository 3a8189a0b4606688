"""An own unit's numbers as it will fight, and what they are worth in points."""

import math
import tomllib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rulebook.squad.catalogue.weapons import Fire
from rulebook.squad.own_units import yardstick
from rulebook.table.kinds import Kind

PRICES = Path(__file__).parents[2] / "data" / "own_unit_prices.toml"
OVERKILL = 8  # The points of a volley that are wasted, as a rule, in finishing off any unit.
_LEAST_ATTACK = 0.05
_CHARGE_BLOW = 0.5  # A charge's extra blow, over the rounds of a melee (Q9).


class Body(NamedTuple):
    """What keeps one model alive. Only a vehicle has `armour`."""

    toughness: int
    save: int | None
    wounds: int
    armour: tuple[int, ...]


class Arm(NamedTuple):
    """A generic gun with a range, name and shots of its own, and how many models carry it."""

    gun: str
    range: int
    name: str
    fire: Fire
    carriers: int = 1
    shots: int = 1

    def attack(self, bs: int) -> float:
        return self.carriers * self.shots * bs / 6 * yardstick.shot(self.gun, self.range, self.fire)


class Design(NamedTuple):
    """The numbers of one unit on the table, of so many `models`, that is listed at `points`."""

    kind: Kind
    models: int
    points: float
    has_seats: bool
    body: Body
    bs: int
    arms: tuple[Arm, ...]
    ws: int
    strength: int
    attacks: int

    @property
    def endurance(self) -> float:
        return self.models * yardstick.endurance(*self.body) + OVERKILL

    @property
    def melee(self) -> float:
        return melee_attack(self.models, self.ws, self.strength, self.attacks)

    @property
    def attack(self) -> float:
        return _LEAST_ATTACK + self.melee + sum([arm.attack(self.bs) for arm in self.arms])

    @property
    def plain_worth(self) -> float:
        """Its worth by arithmetic alone: a unit wins by what it removes while it lasts."""
        return math.sqrt(self.attack * self.endurance)


def melee_attack(models: int, ws: int, strength: int, attacks: int) -> float:
    return models * (attacks + _CHARGE_BLOW) * yardstick.blow(ws, strength) if attacks else 0.0


def correction(design: Design) -> float:
    """Return how many times its plain worth a design proved to be worth, in simulated battles."""
    prices = _prices()
    total = math.fsum(prices.get(name, 0) * amount for name, amount in traits(design).items())
    return round(math.exp(total), 6)


def traits(design: Design) -> Mapping[str, float]:
    """List how much a design has of each trait that the price list corrects for."""
    found: dict[str, float] = defaultdict(float)
    kind, body, attack = design.kind, design.body, design.attack
    group = (
        "hull"
        if kind.is_hull
        else "walker"
        if kind.is_vehicle
        else "lone"
        if design.models == 1
        else "squad"
    )
    pace = "fast" if max(kind.speed, kind.charge) > Kind.INFANTRY.speed else "slow"

    def between(name: str, value: float, knots: Sequence[int], amount: float = 1) -> None:
        value = min(knots[-1], max(knots[0], value))
        above = max(1, bisect_left(knots, value))
        low, high = knots[above - 1], knots[above]
        share = math.log(value / low) / math.log(high / low)
        found[f"{name}-{low}"] += amount * (1 - share)
        found[f"{name}-{high}"] += amount * share

    found[kind.value], found["seats"] = 1, design.has_seats
    between(f"{group}-points", design.points, (7, 20, 55, 150, 400, 1000, 2500))
    between(f"{group}-hardiness", 10 * math.sqrt(design.endurance / attack), (5, 10, 20, 60))
    if kind.is_vehicle:
        between(f"{group}-armour", body.armour[0], (7, 9, 10, 11, 12, 13, 14))
    else:
        between("toughness", body.toughness, (1, 3, 4, 5, 6, 8))
        between("save", body.save or 7, (2, 3, 5, 7))
        between("models", design.models, (1, 3, 8, 16, 30))
    melee = design.melee / attack
    found[f"{group}-melee"], found[f"{kind}-melee"] = melee, melee
    found[f"{pace}-melee-squared"] = melee * melee
    found[f"{group}-wounds"] = math.log(body.wounds)
    found["melee-hardiness"] = melee * math.log(design.endurance / attack)
    if group == "squad":
        found["squad-blows"] = melee * math.log(design.attacks + _CHARGE_BLOW)
        found["squad-melee-save"] = melee * (5 - (body.save or 7)) / 2
        found["squad-nerve"] = design.points >= 9 * design.models
    between("melee-strength", design.strength, (2, 4, 6, 10), melee)
    between("ws", design.ws, (1, 3, 6), melee)
    for arm in design.arms:
        share = arm.attack(design.bs) / attack
        found[arm.gun] += share
        found[f"{arm.gun}-squared"] += share * share
        found[f"{group}-shots"] += share * math.log(arm.shots)
        found["stands-to-fire"] += share * (arm.fire is Fire.HEAVY)
        between(f"{'hull' if kind.is_hull else pace}-range", arm.range, (12, 24, 48), share)
    return found


@cache
def _prices() -> Mapping[str, float]:
    return tomllib.loads(PRICES.read_text("utf-8"))
