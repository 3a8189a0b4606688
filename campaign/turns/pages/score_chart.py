"""The standings chart's geometry. It is in percentages, so that its text keeps its size."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from campaign.core.seat_looks import SHAPES
from campaign.state.documents.campaign import PlayerDocument
from campaign.state.documents.history import TurnDocument
from campaign.state.documents.state import StandingDocument, StateDocument

MOST_LINES = 8
MOST_COLUMNS = 12
# Seats that share a shape differ in their dashes.
DASHES = ("none", "7 4", "2 4", "10 3 2 3")


class ScorePoint(NamedTuple):
    """One score, with its place on the chart."""

    x: str
    y: str
    score: int


@dataclass(frozen=True)
class ScoreLine:
    """One player's or team's scores over time."""

    name: str
    player: PlayerDocument
    points: list[ScorePoint]

    @property
    def segments(self) -> list[tuple[ScorePoint, ScorePoint]]:
        return list(pairwise(self.points))

    @property
    def dashes(self) -> str:
        return DASHES[self.player["number"] // len(SHAPES) % len(DASHES)]


@dataclass(frozen=True)
class ScoreChart:
    """The whole chart. `columns` and `levels` are the axes' labels, each with its place."""

    columns: list[tuple[str, str]]
    levels: list[tuple[int, str]]
    lines: list[ScoreLine]


def score_chart(state: StateDocument, turns: list[TurnDocument]) -> ScoreChart | None:
    """Chart the scores of the leading sides and the viewer's own, at each turn's start and now."""
    if len(turns) < 2 or not state["standings"]:
        return None
    players = {player["id"]: player for player in state["players"]}
    moments = [(str(turn["turn"]), turn["scores"]) for turn in turns]
    moments = moments[:: math.ceil(len(moments) / (MOST_COLUMNS - 1))]
    last = "End" if state["campaign"]["status"] == "ended" else "Now"
    moments.append((last, {id_: player["score"] for id_, player in players.items()}))

    sides = _charted(state)
    series = [[sum(at.get(id_, 0) for id_ in s["players"]) for _, at in moments] for s in sides]
    levels = _levels(min(map(min, series)), max(map(max, series)))
    xs = [f"{100 * column / (len(moments) - 1):.2f}%" for column in range(len(moments))]

    def height(score: int) -> str:
        return f"{100 * (levels[-1] - score) / (levels[-1] - levels[0]):.2f}%"

    return ScoreChart(
        columns=[(label, x) for (label, _), x in zip(moments, xs, strict=True)],
        levels=[(level, height(level)) for level in levels],
        lines=[
            ScoreLine(
                side["name"],
                players[side["players"][0]],
                [ScorePoint(x, height(score), score) for x, score in zip(xs, scores, strict=True)],
            )
            for side, scores in zip(sides, series, strict=True)
        ],
    )


def _charted(state: StateDocument) -> list[StandingDocument]:
    return [
        side
        for place, side in enumerate(state["standings"])
        if place < MOST_LINES or state["you"]["player"] in side["players"]
    ]


def _levels(least: int, most: int) -> range:
    """Choose a few round numbers that take in 0 and every score."""
    least, most = min(least, 0), max(most, 1)
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(step for step in steps if (most - least) / step <= 5)
    return range(least // step * step, most + step, step)
