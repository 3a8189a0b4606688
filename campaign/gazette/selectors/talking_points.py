"""Words what a turn did to the season: the lead, upsets, runs, rivalries and who plays (C37)."""

from collections.abc import Iterable, Iterator
from itertools import islice

from django.contrib.humanize.templatetags.humanize import apnumber

from campaign.gazette.selectors.documents import TalkingPointDocument, TalkingPointKind
from campaign.gazette.selectors.phrases import nth, spelled
from campaign.gazette.selectors.season import Season
from rulebook.strategy.season.records import Records, Tally

MOST_OF_A_KIND = 3

_RUNS = (
    "That makes {wins} wins in a row for {name}.",
    "The winning run of {name} stands at {wins}.",
)


def talking_points(season: Season, number: int) -> list[TalkingPointDocument]:
    records = season.records(number)
    before, after = (season.after(turn).placings for turn in (number - 1, number))
    joined, left = [p for p in after if p not in before], [p for p in before if p not in after]
    kinds: dict[TalkingPointKind, Iterable[str]] = {
        "lead": _lead(season, number),
        "upset": _upsets(season, number),
        "run": _runs(season, number, records),
        "rivalry": _rivalries(season, number, records),
        "newcomer": [f"Welcome to {season.names(joined)}."] if joined else [],
        "departure": [f"Farewell to {season.names(left)}."] if left else [],
    }
    return [
        {"kind": kind, "text": text}
        for kind, texts in kinds.items()
        for text in islice(texts, MOST_OF_A_KIND)
    ]


def new_leader(season: Season, number: int) -> str | None:
    """Name the side that a turn put alone in first place, if it was not so before."""
    before, now = ([side["name"] for side in season.after(n).leaders] for n in (number - 1, number))
    is_contest = len(season.after(number).standings) > 1
    return str(now[0]) if is_contest and len(now) == 1 and now != before else None


def head_to_head(season: Season, player: str, other: str, tally: Tally) -> str:
    if tally.won == tally.lost:
        return "they are level" + (f" at {spelled(tally.won, 'win')} each" if tally.won else "")
    ahead = season.names([player if tally.won > tally.lost else other])
    return f"it is {max(tally.won, tally.lost)}\N{EN DASH}{min(tally.won, tally.lost)} to {ahead}"


def _lead(season: Season, number: int) -> Iterator[str]:
    if leader := new_leader(season, number):
        first, second = season.after(number).standings[:2]
        gap = first["score"] - second["score"]
        margin = f"{gap:,} clear of" if gap > 0 else "just ahead of"
        yield f"{leader} took the lead, {margin} {second['name']}."


def _upsets(season: Season, number: int) -> Iterator[str]:
    placings = season.after(number - 1).placings
    for result in sorted(filter(season.upset, season.results_in(number)), key=season.upset)[::-1]:
        low, high = (nth(placings[side[0]].rank) for side in (result.winners, result.losers))
        winner, loser = season.names(result.winners), season.names(result.losers)
        yield f"{winner} began the turn in {low} place, and beat {loser}, who stood {high}."


def _runs(season: Season, number: int, records: Records) -> Iterator[str]:
    fought = dict.fromkeys(p for result in season.results_in(number) for p in result.players)
    for at, player in enumerate(sorted(fought, key=records.winning_run, reverse=True)):
        name = season.names([player])
        if wins := records.winning_run(player):
            yield _RUNS[at % len(_RUNS)].format(name=name, wins=apnumber(wins))
        elif wins := records.run_just_ended(player, "won"):
            yield f"After {apnumber(wins)} wins in a row, the run is over for {name}."
        elif defeats := records.run_just_ended(player, "lost"):
            relief = "a win" if records.runs(player)[-1].verdict == "won" else "a draw"
            yield f"After {apnumber(defeats)} defeats, {relief} at last for {name}."


def _rivalries(season: Season, number: int, records: Records) -> Iterator[str]:
    pairs = (sorted(side[0] for side in result.sides) for result in season.results_in(number))
    for player, other in dict.fromkeys(map(tuple, pairs)):
        if tally := records.rivalry(player, other):
            met = f"{season.names([player, other])} have now met {apnumber(sum(tally))} times"
            yield f"{met}, and {head_to_head(season, player, other, tally)}."
