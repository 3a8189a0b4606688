"""Many runs of one battle: counting how they end, and what those counts say.

Every count is a whole number, so runs add up to the same however they were shared out.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Annotated, Self

from typing_extensions import TypedDict

from rulebook.battle import Battle, fight, read_battle
from rulebook.battle.report_document import Report
from rulebook.fields import Limited
from rulebook.schema import Document
from rulebook.table.sides import BattleSide

FORMAT = 1
MOST_RUNS = 10_000
Runs = Annotated[int, Limited("runs", MOST_RUNS)]
OUTCOMES = (*(side.value for side in BattleSide), "draw")
Z_95 = 1.959963984540054
SHARE_SCALE = 10_000  # A Report gives `share_lost` to four places.


class Estimate(TypedDict):
    """A figure, with the range that it probably lies in."""

    value: float
    low: float
    high: float


class TallyDocument(TypedDict, total=False):
    """A `Tally` as it is stored. It is empty until a run has been counted."""

    format: int
    wins: dict[str, int]
    percent_lost: dict[str, int]
    share_lost: dict[str, int]
    models_lost: dict[str, int]


@dataclass
class Tally:
    """The counts of some runs.

    `wins` is by "mission/outcome", and `percent_lost` counts runs by "side/percent".
    """

    wins: Counter[str] = field(default_factory=Counter)
    percent_lost: Counter[str] = field(default_factory=Counter)
    share_lost: Counter[str] = field(default_factory=Counter)
    models_lost: Counter[str] = field(default_factory=Counter)

    @classmethod
    def read(cls, document: TallyDocument) -> Self:
        return cls(
            wins=Counter(document.get("wins")),
            percent_lost=Counter(document.get("percent_lost")),
            share_lost=Counter(document.get("share_lost")),
            models_lost=Counter(document.get("models_lost")),
        )

    def document(self) -> TallyDocument:
        return {
            "format": FORMAT,
            "wins": dict(self.wins),
            "percent_lost": dict(self.percent_lost),
            "share_lost": dict(self.share_lost),
            "models_lost": dict(self.models_lost),
        }

    @property
    def runs(self) -> int:
        return self.wins.total()

    def count(self, report: Report) -> None:
        self.wins[f"{report['mission']['id']}/{report['winner'] or 'draw'}"] += 1
        self.models_lost.update(report["losses"])
        for side, share in report["share_lost"].items():
            self.percent_lost[f"{side}/{round(share * 100)}"] += 1
            self.share_lost[side] += round(share * SHARE_SCALE)

    def add(self, other: Self) -> None:
        for name, counts in vars(other).items():
            getattr(self, name).update(counts)

    def outcomes(self, missions: Sequence[str]) -> dict[str, int]:
        return {end: sum(self.wins[f"{id_}/{end}"] for id_ in missions) for end in OUTCOMES}

    def likely_losses(self, side: BattleSide) -> Estimate:
        """Return the mean share of its points lost, and the range that holds eight runs in ten."""
        runs = self.runs
        if not runs:
            return {"value": 0.0, "low": 0.0, "high": 1.0}
        up_to = list(accumulate(self.percent_lost[f"{side}/{percent}"] for percent in range(101)))
        return {
            "value": round(self.share_lost[side] / runs / SHARE_SCALE, 4),
            "low": next(at for at, count in enumerate(up_to) if count * 10 > runs) / 100,
            "high": next(at for at, count in enumerate(up_to) if count * 10 >= runs * 9) / 100,
        }


class BattleSeries:
    """The runs of one forecast.

    Run n has the battle's seed plus n, and takes its turn of the missions.
    """

    def __init__(self, battle: Document, missions: Sequence[str]) -> None:
        first = read_battle(battle | {"mission": missions[0]})
        # With one catalogue between them, all the missions share the tactics' cached estimates.
        self._battles = [first] + [
            read_battle(battle | {"mission": mission}, catalogue=first.catalogue)
            for mission in missions[1:]
        ]

    def run(self, number: int) -> Battle:
        battle = self._battles[number % len(self._battles)]
        return replace(battle, seed=(battle.seed or 0) + number)

    def fight(self, first: int, runs: int) -> Tally:
        tally = Tally()
        for number in range(first, first + runs):
            tally.count(fight(self.run(number), log=False))
        return tally


def chance(times: int, runs: int) -> Estimate:
    """Estimate a chance, with Wilson's 95% interval.

    That claims no certainty from a run of wins or of losses.
    """
    if not runs:
        return {"value": 0.0, "low": 0.0, "high": 1.0}
    middle = (times + Z_95**2 / 2) / (runs + Z_95**2)
    half = Z_95 * math.sqrt(times * (runs - times) / runs + Z_95**2 / 4) / (runs + Z_95**2)
    return {
        "value": round(times / runs, 4),
        "low": max(0.0, round(middle - half, 4)),
        "high": min(1.0, round(middle + half, 4)),
    }
