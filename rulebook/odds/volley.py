"""The odds of several weapons' attacks on one unit as it stands on the table, hurt or in cover."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rulebook.table.state.choices import VolleyOdds

_PLACES = 4


class Attacks(NamedTuple):
    """One weapon's attacks. `number[n]` is the chance that it makes n of them.

    `harms` has a pair for each wound of the unit, in the order in which they would be lost: the
    chances that an attack takes that wound, and that it removes the model outright.
    """

    number: Sequence[float]
    harms: Sequence[tuple[float, float]]


def exactly(number: int) -> list[float]:
    return [0.0] * number + [1.0]


def volley_odds(wounds: Sequence[int], volley: Sequence[Attacks], note: str = "") -> VolleyOdds:
    """Work out the odds against models with so many `wounds` left. `note` says what is left out."""
    ends = list(accumulate(wounds))
    end_of_model = [end for end, left in zip(ends, wounds, strict=True) for _ in range(left)]
    lost = [1.0] + [0.0] * ends[-1]
    for number, harms in volley:
        after = [0.0] * len(lost)
        for chance in number:
            after = [total + chance * each for total, each in zip(after, lost, strict=True)]
            lost = _struck(lost, harms, end_of_model)
        lost = after
    bounds = zip([0, *ends], [*ends, len(lost)], strict=True)
    removed = [math.fsum(lost[start:end]) for start, end in bounds]
    odds: VolleyOdds = {
        "removed": [round(chance, _PLACES) for chance in removed],
        "mean": round(math.fsum(n * chance for n, chance in enumerate(removed)), 2),
        "harm": round(1 - lost[0], _PLACES) + 0.0,
        "exact": not note,
    }
    if note:
        odds["note"] = note
    return odds


def _struck(
    lost: Sequence[float], harms: Sequence[tuple[float, float]], end_of_model: Sequence[int]
) -> list[float]:
    after = list(lost)
    for at, (wound, kill) in enumerate(harms):
        after[at] -= lost[at] * (wound + kill)
        after[at + 1] += lost[at] * wound
        after[end_of_model[at]] += lost[at] * kill
    return after
