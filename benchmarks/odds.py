"""Times exact odds of 100 attacks on ten two-wound models, beside icepool. Neither has a cache."""

import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

import icepool
from icepool import d6

from benchmarks.measuring import Measurement, side_by_side
from rulebook.armies.catalogue import built_in_catalogue
from rulebook.armies.system.calculator import Attack

ATTACKS, MODELS, WOUNDS = 100, 10, 2
REPEATS = 5


def measurements() -> Iterator[Measurement]:
    yield _compare("squad", Attack("marine", "bolter", "infestation-marker"), _bolters)
    yield _compare("warband", Attack("human-marine", "shooting", "berserker"), _rifles)


def _bolters() -> Any:
    unsaved = (d6 >= 3) & (d6 >= 4)
    return (ATTACKS @ unsaved).map(lambda wounds: min(MODELS, wounds // WOUNDS))


def _rifles() -> Any:
    """Model rifle fire shot by shot, since an injury roll of 6 takes a whole model out (W5)."""
    unsaved = (d6 >= 3) & (d6 >= 3) & (d6 < 3)
    damage = unsaved.if_else(d6.map({1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: WOUNDS}), 0).simplify()

    def suffer(lost: int, harm: int) -> int:
        return min(lost + harm, (lost // WOUNDS + 1) * WOUNDS, MODELS * WOUNDS)

    return icepool.map(suffer, 0, damage, repeat=ATTACKS) // WOUNDS


def _compare(system: str, attack: Attack, peer: Callable[[], Any]) -> Measurement:
    rules = built_in_catalogue(system).rules
    attack = attack._replace(attacks=ATTACKS, models=MODELS)

    def by_icepool() -> list[Fraction]:
        die = peer()
        return [die.probability(number) for number in range(MODELS + 1)]

    def by_the_rulebook() -> list[Fraction]:
        return list(rules.calculator().odds(attack).removed)

    assert by_the_rulebook() == by_icepool()
    ours, theirs = side_by_side(
        lambda: [by_the_rulebook() for _ in range(REPEATS)],
        lambda: [by_icepool() for _ in range(REPEATS)],
        rounds=20,
        clock=time.process_time,
    )
    return Measurement(
        f"Exact odds, {system}, beside icepool", ours / REPEATS, theirs / REPEATS, 1 / 50
    )
