"""Ranks the sides. Scores and holdings are public in every fog (C17)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from campaign.core.wording import mention
from campaign.models import Seat
from campaign.models.base import columns_of
from campaign.state.documents.state import StandingDocument
from rulebook.hexmap.board import Board
from rulebook.strategy import scoring
from rulebook.strategy.score_sources import sources

_LASTING = attrgetter(*columns_of(Seat, without=("acted", "turns_missed", "ready", "credits")))


def standings(
    seats: Iterable[Seat], holdings: Mapping[str, str], board: Board
) -> list[StandingDocument]:
    held = Counter(holdings.values())
    cities = Counter(
        holdings[name]
        for name, place in board.holdings_by_name.items()
        if name in holdings and scoring.is_city(place, board)
    )
    sides: defaultdict[str, list[Seat]] = defaultdict(list)
    for seat in seats:
        sides[seat.side].append(seat)
    by_side = {
        side: scoring.SideStanding(
            score=sum(seat.score for seat in members),
            victories=sum(seat.victories for seat in members),
            cities=sum(cities[seat.id] for seat in members),
        )
        for side, members in sides.items()
    }
    winners = {side for side, members in sides.items() if any(seat.won for seat in members)}
    documents: list[StandingDocument] = [
        {
            "rank": rank,
            "name": sides[side][0].team or mention(sides[side][0]),
            "team": sides[side][0].team or None,
            "players": [seat.id for seat in sides[side]],
            "score": by_side[side].score,
            "victories": by_side[side].victories,
            "cities": by_side[side].cities,
            "holdings": sum(held[seat.id] for seat in sides[side]),
            "sources": sources(by_side[side].score, (seat.tally for seat in sides[side])),
        }
        for side, rank in scoring.ranks(by_side, winners).items()
    ]
    for document in documents[: len(winners)]:
        document["won_by_rule"] = True
    return documents


def are_ranked_alike(seats: Sequence[Seat], others: Sequence[Seat]) -> bool:
    """Whether two lists of seats differ only in columns that the standings do not use."""
    return len(seats) == len(others) and all(
        one is other or _LASTING(one) == _LASTING(other)
        for one, other in zip(seats, others, strict=True)
    )


def tie_break(sides: Sequence[StandingDocument]) -> str | None:
    """Say why the first of `sides` is ahead of the best other, where the score does not."""
    rival = next((side for side in sides if side["rank"] > 1), None)
    if rival is None:
        return None
    if "won_by_rule" in sides[0] and "won_by_rule" not in rival:
        return "It was won by a rule of the campaign's pack, which counts before the score."
    if "won_by_rule" in rival and rival["score"] != sides[0]["score"]:
        return f"{rival['name']} also won by a rule of the pack, so the score decided it."
    first, second = (
        scoring.SideStanding(side["score"], side["victories"], side["cities"])
        for side in (sides[0], rival)
    )
    if (by := scoring.tie_break(first, second)) is None:
        return None
    level = "the same score" if by == "victories" else "the same score and as many victories"
    return (
        f"{rival['name']} had {level}, so the most {by} decided it: "
        f"{getattr(first, by):,} to {getattr(second, by):,}."
    )
