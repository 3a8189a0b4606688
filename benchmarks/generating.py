"""Times generating the largest map, beside drawing one random number for each of its hexes."""

import random
import time
from collections.abc import Iterator
from functools import partial
from itertools import count

from benchmarks.measuring import Measurement, side_by_side
from rulebook import limits
from rulebook.hexmap.generator import generate

SIDE = limits.MAP_SIDE
ROUNDS = 5


def measurements() -> Iterator[Measurement]:
    for players in (8, limits.PLAYERS):
        # Each round has another seed, and so another shape of land.
        work = partial(_generate, players, count(1))
        ours, peer = side_by_side(work, _draw_numbers, rounds=ROUNDS, clock=time.process_time)
        name = f"Generating {SIDE} x {SIDE} hexes for {players}, beside {SIDE**2:,} `randint` calls"
        yield Measurement(name, ours, peer, 100)


def _generate(players: int, seeds: Iterator[int]) -> None:
    generate(SIDE, SIDE, players, next(seeds))


def _draw_numbers() -> None:
    for _ in range(SIDE * SIDE):
        random.randint(1, 6)
