"""Each player's record, and what in it is worth telling: runs, rivalries and upsets (C37)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

SHORTEST_RUN = 3
FEWEST_MEETINGS = 3

Verdict = Literal["won", "drew", "lost"]


@dataclass(frozen=True)
class Result:
    """A battle that was won or drawn. Each side lists its players, the leader first."""

    id: str
    turn: int
    sides: tuple[tuple[str, ...], tuple[str, ...]]
    winning_side: int | None
    was_played: bool
    """People fought it, and not the computer, dice or a concession."""

    @property
    def players(self) -> tuple[str, ...]:
        return self.sides[0] + self.sides[1]

    @property
    def winners(self) -> tuple[str, ...]:
        return () if self.winning_side is None else self.sides[self.winning_side]

    @property
    def losers(self) -> tuple[str, ...]:
        return () if self.winning_side is None else self.sides[1 - self.winning_side]

    def verdict_for(self, player: str) -> Verdict:
        if self.winning_side is None:
            return "drew"
        return "won" if player in self.winners else "lost"


class Tally(NamedTuple):
    """A count of battles."""

    won: int
    drew: int
    lost: int


class Run(NamedTuple):
    """Battles in a row that went the same way for a player."""

    verdict: Verdict
    length: int


class Placing(NamedTuple):
    """Where a player's side stands."""

    rank: int
    score: int


class Records:
    """Results by player. They must be given in the order in which they were settled."""

    def __init__(self, results: Iterable[Result]) -> None:
        self.of: defaultdict[str, list[Result]] = defaultdict(list)
        for result in results:
            for player in result.players:
                self.of[player].append(result)

    def tally(self, player: str) -> Tally:
        return tally_of(result.verdict_for(player) for result in self.of[player])

    def runs(self, player: str) -> list[Run]:
        verdicts = (result.verdict_for(player) for result in self.of[player])
        return [Run(verdict, len(list(same))) for verdict, same in groupby(verdicts)]

    def longest_winning_run(self, player: str) -> int:
        return max((run.length for run in self.runs(player) if run.verdict == "won"), default=0)

    def winning_run(self, player: str) -> int:
        """Return how many of the player's latest battles they won, or 0 if too few to tell."""
        last = self.runs(player)[-1:]
        return _length_to_tell(last, "won")

    def run_just_ended(self, player: str, verdict: Verdict) -> int:
        """Return the length of the run that the player's latest battle ended, or 0."""
        runs = self.runs(player)
        return _length_to_tell(runs[-2:-1], verdict) if runs and runs[-1].length == 1 else 0

    def rivalry(self, player: str, other: str) -> Tally | None:
        """Return the player's tally against another, if they have led sides that met often."""
        met = [
            result.verdict_for(player)
            for result in self.of[player]
            if {side[0] for side in result.sides} == {player, other}
        ]
        return tally_of(met) if len(met) >= FEWEST_MEETINGS else None


def tally_of(verdicts: Iterable[Verdict]) -> Tally:
    listed = list(verdicts)
    return Tally(listed.count("won"), listed.count("drew"), listed.count("lost"))


def upset(result: Result, placings: Mapping[str, Placing], side_count: int) -> int:
    """Return by how many places the winner trailed as the turn began, or 0 if it is no upset."""
    if not result.winners or not {result.winners[0], result.losers[0]} <= placings.keys():
        return 0
    winner, loser = placings[result.winners[0]], placings[result.losers[0]]
    places = winner.rank - loser.rank
    is_far_behind = 3 * places >= side_count and 4 * winner.score < 3 * loser.score
    return places if is_far_behind else 0


def underdogs(result: Result, placings: Mapping[str, Placing]) -> list[str]:
    """List the winners to whom an upset is credited: the leader, and allies placed no higher."""
    ranks = {player: placings[player].rank for player in result.winners if player in placings}
    return [player for player, rank in ranks.items() if rank >= ranks.get(result.winners[0], 0)]


def _length_to_tell(runs: list[Run], verdict: Verdict) -> int:
    return sum(run.length for run in runs if run.verdict == verdict and run.length >= SHORTEST_RUN)
