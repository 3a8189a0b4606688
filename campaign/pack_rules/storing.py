"""Stores, in bulk, what a pack's rules did to counters, tags, awards and who owns a hex."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from campaign.core.locking import Change
from campaign.models import Holding, Mark, Seat
from campaign.territory.services import surveys
from rulebook.hexmap.grid import Hex
from rulebook.packs.definitions import BUILT_IN_COUNTERS, Kind
from rulebook.packs.facts import Awarded, CounterChanged, Fact, OwnerChanged, TagChanged
from rulebook.packs.play.outcomes import Outcome
from rulebook.packs.world import Key, UnitKey
from rulebook.strategy.score_sources import Source, with_score

T = TypeVar("T")
_BATCH = 2_000


def stored_key(key: Key) -> str:
    """Return what `Mark.key` holds for a player, army, unit or hex."""
    return key.unit if isinstance(key, UnitKey) else str(key)


def without_held_awards(change: Change, outcomes: Sequence[Outcome]) -> Sequence[Outcome]:
    """Drop each award of a title that its player has, so that undoing it cannot take that away."""
    titles = {fact.award for each in outcomes for fact in each.facts if isinstance(fact, Awarded)}
    if not titles:
        return outcomes
    marks = change.campaign.marks.filter(type=Mark.Type.AWARD, name__in=titles)
    held = set(marks.values_list("key", "name"))

    def is_new(fact: Fact) -> bool:
        return not (isinstance(fact, Awarded) and (fact.player, fact.award) in held)

    return [replace(each, facts=tuple(filter(is_new, each.facts))) for each in outcomes]


def store(change: Change, outcomes: Iterable[Outcome]) -> None:
    """Write each value's last change. Nothing is logged, and all other facts are left alone.

    Of the `Seat` objects already loaded, only `change.seat` gets its new credits and score.
    """
    pack = change.game.pack
    assert pack is not None
    # By type, name and key. None is a tag that is gone.
    marks: dict[tuple[str, str, str], tuple[Kind, int | None] | None] = {}
    gains: defaultdict[str, defaultdict[str, int]] = defaultdict(lambda: defaultdict(int))
    owners: dict[Hex, str | None] = {}
    losses = []
    for fact in (fact for outcome in outcomes for fact in outcome.facts):
        match fact:
            case CounterChanged(counter, key) if counter in BUILT_IN_COUNTERS:
                gains[str(key)][counter] += fact.after - fact.before
            case CounterChanged(counter, key):
                value = pack.counters[counter].on, fact.after
                marks[Mark.Type.COUNTER, counter, stored_key(key)] = value
            case TagChanged(tag, key, after=after):
                state = (pack.tags[tag].on, after.last_turn) if after else None
                marks[Mark.Type.TAG, tag, stored_key(key)] = state
            case Awarded(player, award):
                marks[Mark.Type.AWARD, award, player] = Kind.PLAYER, change.campaign.turn
            case OwnerChanged(place):
                owners[place] = fact.after
                losses.append((place, fact.before, fact.after))
    if marks:
        _store_marks(change, marks)
    if gains:
        _store_gains(change, gains)
    if owners:
        _store_owners(change, owners)
        surveys.note_losses(change, losses)


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[at : at + _BATCH] for at in range(0, len(items), _BATCH))


def _store_marks(
    change: Change, marks: Mapping[tuple[str, str, str], tuple[Kind, int | None] | None]
) -> None:
    campaign = change.campaign
    gone: defaultdict[str, list[str]] = defaultdict(list)
    kept = []
    for (type_, name, key), mark in marks.items():
        if mark:
            on, value = mark
            kept.append(
                Mark(campaign_id=campaign.id, type=type_, name=name, on=on, key=key, value=value)
            )
        else:
            gone[name].append(key)
    for name, keys in gone.items():
        for batch in batches(keys):
            campaign.marks.filter(type=Mark.Type.TAG, name=name, key__in=batch).delete()
    Mark.objects.bulk_create(
        kept,
        batch_size=_BATCH,
        update_conflicts=True,
        unique_fields=["campaign", "type", "name", "key"],
        update_fields=["value"],
    )


def _store_gains(change: Change, gains: Mapping[str, Mapping[str, int]]) -> None:
    seats = list(Seat.objects.filter(id__in=gains))
    for seat in seats:
        gain = gains[seat.id]
        seat.credits = max(seat.credits + gain.get("credits", 0), 0)
        seat.score += gain.get("score", 0)
        seat.tally = with_score(seat.tally, Source.PACK, gain.get("score", 0))
        if change.seat and change.seat.id == seat.id:
            change.seat.credits, change.seat.score = seat.credits, seat.score
            change.seat.tally = seat.tally
        # `bulk_update` takes longer to write its query than these take to run.
        seat.save(update_fields=["credits", "score", "tally"])


def _store_owners(change: Change, owners: Mapping[Hex, str | None]) -> None:
    campaign = change.campaign
    for batch in batches([str(place) for place, owner in owners.items() if owner is None]):
        campaign.holdings.filter(hex__in=batch).delete()
    Holding.objects.bulk_create(
        (
            Holding(
                campaign_id=campaign.id, hex=str(place), seat_id=owner, taken_in_turn=campaign.turn
            )
            for place, owner in owners.items()
            if owner
        ),
        batch_size=_BATCH,
        update_conflicts=True,
        unique_fields=["campaign", "hex"],
        update_fields=["seat", "taken_in_turn"],
    )
