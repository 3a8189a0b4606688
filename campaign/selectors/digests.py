"""A turn in brief: its public news, and what each seat was told besides."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from campaign.models import Event, Seat
from campaign.selectors.game import Game
from campaign.selectors.standings import standings

MOST_LINES = 25
MOST_SIDES = 12

_PUBLIC = ("engagement.closed", "gm.corrected", "holding.taken", "player.absent", "player.joined")
_PRIVATE = ("order.fell_short", "order.lapsed", "player.paid")


def digests(game: Game, ended: Event, seats: Sequence[Seat]) -> tuple[str, dict[str, str]]:
    """For the turn that `ended` closes: the public digest, and each seat's by its id."""
    before = game.campaign.events.filter(sequence__lt=ended.sequence)
    began = before.filter(type="turn.begun").order_by("-sequence").values_list("sequence")[0][0]
    events = list(before.filter(sequence__gt=began, type__in=[*_PUBLIC, *_PRIVATE]))
    news = [event.public_text for event in events if event.type in _PUBLIC and event.public_text]
    public = "\n".join(
        [_scores(game, seats), *_cut(news or ["No battle ended, and nothing fell."])]
    )
    told = told_to_seats([event for event in events if event.type in _PRIVATE])
    return public, {seat.id: "\n".join([public, *told[seat.id]]) for seat in seats}


def told_to_seats(events: Collection[Event]) -> defaultdict[str, list[str]]:
    """By seat id, the texts of those of `events` that name the seat as a recipient."""
    texts = {event.sequence: event.text for event in events}
    received = Event.recipients.through.objects.filter(event__in=texts).order_by("event")
    told: defaultdict[str, list[str]] = defaultdict(list)
    for event, seat in received.values_list("event", "seat"):
        told[seat].append(texts[event])
    return defaultdict(list, {seat: _cut(lines) for seat, lines in told.items()})


def _scores(game: Game, seats: Sequence[Seat]) -> str:
    holdings = dict(game.campaign.holdings.values_list("hex", "seat_id"))
    sides = standings(seats, holdings, game.board)
    scores = ", ".join(f"{side['name']} {side['score']:,}" for side in sides[:MOST_SIDES])
    return f"Scores: {scores}{' and others' if len(sides) > MOST_SIDES else ''}."


def _cut(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_LINES
    return [*lines[:MOST_LINES], f"And {more:,} more."] if more > 0 else lines
