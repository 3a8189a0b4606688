"""Times the engine with no log: beside plain dice, and a large battle beside a small one."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from benchmarks.measuring import Measurement
from rulebook.armies.catalogue import built_in_catalogue
from rulebook.battle import Battle, fight, read_battle
from rulebook.battle.document import LAND_TERRAINS
from rulebook.schema import Document

SEEDS = 6
SCALED_MISSIONS = ("purge", "cleanse", "recon")
SCALED_ROUNDS = 4
SMALL_BATTLES = 10  # For each large one.
# Fifty models. Ten times the list is 500.
COMPANY = [
    {"profile": "veteran", "count": 10, "options": ["flamer", "missile-launcher"]},
    {"profile": "veteran", "count": 10, "options": ["flamer", "missile-launcher"]},
    {"profile": "trooper", "count": 10, "options": ["machine-gun"]},
    {"profile": "trooper", "count": 10, "options": ["missile-launcher"]},
    {"profile": "termagant", "count": 10},
]


def measurements() -> Iterator[Measurement]:
    yield _beside_dice()
    yield _large_beside_small()


def usual_battles(seeds: int = SEEDS) -> list[Battle]:
    """Build battles of stand-ins in each of the fifteen missions, with a terrain for each seed."""
    missions = [m.id for m in built_in_catalogue("squad").missions.values() if not m.lists]
    return [
        _battle(mission, {"points": 1000}, seed=number + seed * len(missions), turn=number + seed)
        for seed in range(seeds)
        for number, mission in enumerate(missions)
    ]


def _battle(mission: str, side: Document, *, seed: int, turn: int) -> Battle:
    terrain = LAND_TERRAINS[turn % len(LAND_TERRAINS)].value
    sides = {"attacker": side, "defender": side}
    return read_battle({"mission": mission, "terrain": terrain, "seed": seed, **sides})


def _beside_dice() -> Measurement:
    """Compare means, throwing the dice after each battle so that a busy moment hits both alike."""
    battles, fighting, throwing = usual_battles(), 0.0, 0.0
    for battle in battles:
        fighting += _milliseconds([battle])
        began = time.process_time()
        for _ in range(10_000):
            random.randint(1, 6)
        throwing += (time.process_time() - began) * 100
    work = "A battle of 1,000 points a side, beside 1,000 calls of `random.randint`"
    return Measurement(work, fighting / len(battles), throwing / len(battles), 60)


def _large_beside_small() -> Measurement:
    large, small = [], []
    for number, mission in enumerate(SCALED_MISSIONS * SCALED_ROUNDS):
        battle = _battle(mission, {"units": COMPANY}, seed=number, turn=number)
        seeds = range(number * SMALL_BATTLES, (number + 1) * SMALL_BATTLES)
        small.append(_milliseconds([replace(battle, seed=seed) for seed in seeds]))
        battle = _battle(mission, {"units": COMPANY * 10}, seed=number, turn=number)
        large.append(_milliseconds([battle]))
    work = "A battle of 500 models a side, beside one of 50"
    return Measurement(work, sum(large) / len(large), sum(small) / len(small), 35)


def _milliseconds(battles: Sequence[Battle]) -> float:
    """Fight the battles, and return the mean processor time of one."""
    began = time.process_time()
    for battle in battles:
        fight(battle, log=False)
    return (time.process_time() - began) * 1000 / len(battles)
