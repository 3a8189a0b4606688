"""The awards of the season's book. They are for people, and change no score (C38)."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.strategy.season.records import SHORTEST_RUN

MOST_HOLDERS = 3


@dataclass(frozen=True, kw_only=True)
class Feats:
    """What one person did in a season."""

    victories: int = 0
    longest_winning_run: int = 0
    biggest_upset: int = 0
    games_played: int = 0
    ranks: tuple[int, ...] = ()
    """Their side's place after each turn."""

    hexes_taken: int = 0
    hexes_marched: int = 0
    photos_and_notes: int = 0

    @property
    def comeback(self) -> int:
        return max(self.ranks) - self.ranks[-1] if self.ranks else 0


class Award(NamedTuple):
    """An award, who has it, and what for."""

    title: str
    players: list[str]
    reason: str


class _Contest(NamedTuple):
    title: str
    measure: Callable[[Feats], int]
    least: int
    reason: str


_CONTESTS = (
    _Contest("Most victories", lambda f: f.victories, 2, "{:,} battles won"),
    _Contest("Longest run", lambda f: f.longest_winning_run, SHORTEST_RUN, "{:,} wins in a row"),
    _Contest("Biggest upset", lambda f: f.biggest_upset, 2, "Beat a side {:,} places above"),
    _Contest("Best comeback", lambda f: f.comeback, 2, "Climbed {:,} places by the end"),
    _Contest("Most games played", lambda f: f.games_played, 2, "{:,} games played out"),
    _Contest("Most ground taken", lambda f: f.hexes_taken, 2, "{:,} hexes won"),
    _Contest("Longest march", lambda f: f.hexes_marched, 2, "One army covered {:,} hexes"),
    _Contest("Best reporter", lambda f: f.photos_and_notes, 2, "{:,} photos and notes"),
)


def awards(people: Mapping[str, Feats]) -> Iterator[Award]:
    """Give each award to whoever did most. One that many would share is not given."""
    for contest in _CONTESTS:
        amounts = {player: contest.measure(feats) for player, feats in people.items()}
        most = max(amounts.values(), default=0)
        holders = [player for player, amount in amounts.items() if amount == most]
        is_shared_by_all = 1 < len(holders) == len(people)
        if most >= contest.least and len(holders) <= MOST_HOLDERS and not is_shared_by_all:
            yield Award(contest.title, holders, contest.reason.format(most))
