"""Fits the price list of own units to the engine: `python -m benchmarks.fit_own_units`.

Each round fights random lists against the mixed army. It then rewrites the price list, by a ridge
regression of their results on their traits over all the rounds so far. `--pull` draws the prices
toward those that it began with: 200 to refine them, and 3 with three rounds after a large change.
"""

import argparse
import math
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.balance import imported_units
from benchmarks.extreme_lists import extreme_lists
from rulebook.armies.statistics import Style
from rulebook.battle import fight, read_battle
from rulebook.battle.document import LAND_TERRAINS
from rulebook.dice import Stream
from rulebook.schema import Document
from rulebook.squad.own_units import design
from rulebook.squad.own_units.on_table import designs
from rulebook.table.kinds import Kind

HEADING = (
    "# Q19. Written by benchmarks/fit_own_units.py: what each trait adds to a design's log worth.\n"
)
HANDICAP = 0.2  # The mixed army is made up to this much larger or smaller, in logarithms.
SLOPE = 4.3  # How the log of the odds of winning rises with the log of a lead in worth.
MOST_UNITS, MOST_MODELS = 40, 300


class Result(NamedTuple):
    """One battle: the list's traits, the log of its lead in plain worth, and its score of 1."""

    traits: dict[str, float]
    lead: float
    score: float


def spread(stream: Stream, least: float, most: float) -> float:
    return math.exp(stream.between(math.log(least), math.log(most)))


def random_statistics(stream: Stream, price: float) -> Document:
    def weapon(ranges: tuple[int, ...], strengths: tuple[int, ...]) -> Document:
        numbers = {"range": stream.pick(ranges), "strength": stream.pick(strengths)}
        return {"name": "Weapon", "attacks": round(spread(stream, 1, 20)), **numbers}

    weapons = [
        weapon((0,), (3, 4, 4, 5, 6, 8, 10)),
        weapon((12, 12, 18, 24, 24, 36), (3, 4, 4, 5, 6)),
        weapon((12, 24, 36, 48), (7, 8, 9)),
    ]
    return {
        "toughness": max(1, round(math.log(price + 2) * 1.6 + stream.between(-2, 3))),
        "save": 1 + stream.die(),
        "wounds": max(1, round(price / spread(stream, 8, 40))),
        "weapons": stream.shuffled(weapons)[: stream.die(3)],
    }


def random_unit(stream: Stream, army: int) -> Document:
    kind = Kind.INFANTRY if stream.die() <= 2 else stream.pick([*Kind, Kind.WALKER, Kind.VEHICLE])
    is_usual = stream.die() > 2
    points = min(army, round(spread(stream, 50, 300) if is_usual else spread(stream, 8, 3 * army)))
    alone = kind.is_vehicle or stream.die() <= 2
    count = 1 if alone else max(2, min(points, round(spread(stream, 3, 32))))
    unit: Document = {"name": "Unit", "kind": kind.value, "count": count, "points": points}
    if kind.is_hull and stream.die() <= 2:
        unit["seats"] = 12
    match stream.die(3):
        case 1:
            unit["style"] = stream.pick(list(Style)).value
        case 2:
            unit["statistics"] = random_statistics(stream, points / count)
    return unit


def random_list(stream: Stream, real: Sequence[list[Document]] = ()) -> list[Document]:
    """Make a list of one sort of unit or of several, or else a known list at another price."""
    if stream.die(2) == 1:
        listed = stream.pick([*real, *(units for _, units in extreme_lists())])
        scale = spread(stream, 0.8, 1.25)
        return [each | {"points": round(each["points"] * scale)} for each in listed]
    army, sorts = round(spread(stream, 300, 1600)), stream.pick([1, 1, 2, 3, 6, 6])
    units: list[Document] = []
    for _ in range(sorts):
        unit = random_unit(stream, army)
        most = min(MOST_UNITS, MOST_MODELS // unit["count"]) // sorts
        units += [unit] * max(1, min(most, round(army / sorts / unit["points"])))
    return units


def fight_one(real: Sequence[list[Document]], seed: int) -> Result:
    stream = Stream(seed)
    units = random_list(stream, real)
    points = sum(unit["points"] for unit in units)
    rival = round(points * math.exp(stream.between(-HANDICAP, HANDICAP)))
    own, other = stream.shuffled(["attacker", "defender"])
    terrain = stream.pick(LAND_TERRAINS).value
    sides = {own: {"units": units}, other: {"points": rival}}
    battle = read_battle({"mission": "purge", "terrain": terrain, "seed": seed, **sides})
    traits, lead = defaultdict[str, float](float), 0.0
    for unit in getattr(battle, own).units:
        for each in designs(unit):
            share = each.points / points
            lead += share and share * math.log(each.plain_worth / each.points)
            for name, amount in design.traits(each).items():
                traits[name] += share * amount
    report = fight(battle, log=False)
    margin = (report["victory_points"][own] - report["victory_points"][other]) / points
    # A result near to a draw counts as part of a win.
    return Result(dict(traits), lead + math.log(points / rival), 0.5 + math.tanh(15 * margin) / 2)


def regress(results: list[Result], before: dict[str, float], pull: float) -> dict[str, float]:
    """Fit score = logistic(SLOPE * (lead + prices . traits)) by Newton's method."""
    names = sorted({*before, *(name for result in results for name in result.traits)})
    rows = SLOPE * np.array([[r.traits.get(name, 0) for name in names] for r in results])
    leads = SLOPE * np.array([result.lead for result in results])
    scores = np.array([result.score for result in results])
    prices = start = np.array([before.get(name, 0.0) for name in names])
    for _ in range(12):
        expected = 1 / (1 + np.exp(-leads - rows @ prices))
        curvature = rows.T @ (rows * (expected * (1 - expected))[:, None])
        slope = rows.T @ (scores - expected) - pull * (prices - start)
        prices = prices + np.linalg.solve(curvature + pull * np.eye(len(names)), slope)
    return dict(zip(names, prices, strict=True))


def lines(prices: dict[str, float]) -> Iterator[str]:
    yield HEADING
    yield from (f"{name} = {price:.3f}\n" for name, price in prices.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--battles", type=int, default=6000, help="in each round")
    parser.add_argument("--pull", type=float, default=200)
    parser.add_argument("--lists", nargs="*", type=Path, default=[], help="real army lists")
    options, results = parser.parse_args(), list[Result]()
    real = [imported_units(file) for file in options.lists]
    before = tomllib.loads(design.PRICES.read_text("utf-8"))
    for number in range(options.rounds):
        seeds = range(number * options.battles, (number + 1) * options.battles)
        with Pool() as pool:  # New processes read the new prices.
            results += pool.map(partial(fight_one, real), seeds, chunksize=20)
        design.PRICES.write_text("".join(lines(regress(results, before, options.pull))), "utf-8")


if __name__ == "__main__":
    main()
