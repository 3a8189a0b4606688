"""Carries out what a pack's rules or actions did: stores it, logs it and tells it (P8, P10)."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypedDict

from accounts.ids import new_id
from campaign.core import army_lists, order_log
from campaign.core.events.base import with_reason
from campaign.core.events.pack_rules import (
    ActionApplied,
    GmSetMarks,
    RuleApplied,
    RuleAsked,
    RulePlacedArmy,
    RuleRemovedArmy,
    RuleSkipped,
    RulesUndone,
)
from campaign.core.locking import Change
from campaign.models import Army, Engagement, Offer, Seat
from campaign.pack_rules import offers
from campaign.pack_rules.logged_changes import as_changes
from campaign.pack_rules.sentences import Sentences
from campaign.pack_rules.storing import batches, store, without_held_awards
from rulebook.hexmap.grid import Hex
from rulebook.packs import facts
from rulebook.packs.definitions import Kind
from rulebook.packs.parts import Moment
from rulebook.packs.play.outcomes import Outcome, concerned, first_win
from rulebook.packs.world import UnitKey
from rulebook.strategy.engagement.retreat import rallying_point

ACTION, BY_GM = "action", "gm"
_TYPES = {ACTION: ActionApplied, BY_GM: GmSetMarks}
_WITH_OWN_EVENTS = (facts.ArmyPlaced, facts.ArmyRemoved, facts.GmAsked, facts.ActionOffered)


def apply_outcomes(
    change: Change,
    outcomes: Sequence[Outcome],
    moment: str = ACTION,
    *,
    engagement: Engagement | None = None,
    loaded: Iterable[Army] = (),
    reserved: Collection[Hex] = (),
    undoing: bool = False,
    offer: Offer | None = None,
    reason: str = "",
) -> list[str]:
    """Carry out one moment's outcomes, and return the lines that the caller's seat may read.

    The `loaded` armies are changed in place, so the caller may save them later. No new army is
    put on a `reserved` hex. A win ends the campaign as the change ends, if not before.
    `offer` is the one that an action has answered, if a battle's rule made it.
    `reason` is the GM's, for a change by hand.
    """
    if not outcomes:
        return []
    outcomes = without_held_awards(change, outcomes)
    store(change, outcomes)
    applier = _Applier(change, outcomes, moment, engagement, offer, loaded, reserved)
    type_ = RulesUndone if undoing else _TYPES.get(moment, RuleApplied)
    for outcome in outcomes:
        applier.apply(outcome, type_, reason)
    applier.save_halts()
    applier.lines += offers.make(change, outcomes, *_battle_behind(moment, engagement, offer))
    change.win = change.win or first_win(outcomes)
    return applier.lines


def _battle_behind(
    moment: str, engagement: Engagement | None, offer: Offer | None
) -> tuple[str | None, str]:
    """Return the id of the battle from which some outcomes follow, and its moment."""
    if offer:
        return offer.engagement_id, offer.moment
    return (engagement.id, moment) if engagement else (None, "")


class _Cause(TypedDict):
    rule: str
    moment: str
    engagement: Engagement | None
    offer: Offer | None


class _Applier:
    """Logs outcomes, and does what they say of armies, battles and the GM."""

    def __init__(
        self,
        change: Change,
        outcomes: Sequence[Outcome],
        moment: str,
        engagement: Engagement | None,
        offer: Offer | None,
        loaded: Iterable[Army],
        reserved: Collection[Hex],
    ) -> None:
        assert change.game.pack is not None
        self.change, self.pack = change, change.game.pack
        self.moment, self.engagement, self.reserved = moment, engagement, reserved
        self.offer = offer
        self.lines: list[str] = []
        self._halted: list[str] = []
        done = [fact for outcome in outcomes for fact in outcome.facts]
        self.armies = {army.id: army for army in loaded}
        for ids in batches(list(set(self._armies_named(done)) - self.armies.keys())):
            self.armies |= Army.objects.in_bulk(ids)
        players = {outcome.player for outcome in outcomes}
        players.update(player for fact in done for player in concerned(fact, None) or ())
        players.update(fact.player for fact in done if isinstance(fact, facts.Won | facts.Awarded))
        players.update(army.seat_id for army in self.armies.values())
        self.seats = change.pack_work.seats_named
        if unread := players - {None} - self.seats.keys():
            self.seats |= Seat.objects.in_bulk(unread)
        self.sentences = Sentences(self.pack, change.game.board, self.seats, self.armies)

    def apply(self, outcome: Outcome, type_: type[RuleApplied], reason: str) -> None:
        cause = _Cause(
            rule=outcome.cause, moment=self.moment, engagement=self.engagement, offer=self.offer
        )
        if outcome.skipped and outcome.cause not in self.change.pack_work.skipped_rules:
            self.change.pack_work.skipped_rules.add(outcome.cause)
            self.change.log.add(RuleSkipped(rule=outcome.cause))
        by_readers: defaultdict[frozenset[str] | None, list[facts.Fact]] = defaultdict(list)
        with_own_event, unsigned = [], []
        for fact in outcome.facts:
            if isinstance(fact, facts.ArmyPlaced):
                self.armies[fact.army.id] = self._new_army(fact)  # other facts may name it
            if isinstance(fact, _WITH_OWN_EVENTS):
                with_own_event.append(fact)
            elif others := self._readers_in_the_fog(fact, outcome.player):
                by_readers[others].append(fact)
                unsigned.append(fact)
            else:
                by_readers[fact.readers].append(fact)
            if isinstance(fact, facts.ArmyHalted):
                self._halt(self.armies[fact.army])
        for readers, done in by_readers.items():
            # A reason may speak of a secret that was set with it.
            why = "" if readers is None and len(by_readers) > 1 else reason
            self._log(type_, cause, outcome.player, readers, done, why)
        if unsigned and outcome.player:
            own = frozenset([outcome.player])
            self._log(type_, cause, outcome.player, own, unsigned, reason, is_copy=True)
        for fact in with_own_event:
            if isinstance(fact, facts.ArmyPlaced):
                self._place(self.armies[fact.army.id], cause)
            elif isinstance(fact, facts.ArmyRemoved):
                self._remove(self.armies[fact.army.id], cause)
            elif isinstance(fact, facts.GmAsked):
                seat = self.seats[fact.player]
                asked = RuleAsked(**cause, player=seat, request=new_id(), asks=fact.text)
                self._note(self.change.log.add(asked), fact.readers)

    def save_halts(self) -> None:
        for ids in batches(self._halted):
            Army.objects.filter(id__in=ids).update(moved=True)

    def _readers_in_the_fog(self, fact: facts.Fact, player: str | None) -> frozenset[str]:
        """Return the other readers of a mark's change, if they may not learn whose rule made it."""
        is_in_the_open = self.moment == ACTION or self.engagement is not None
        if is_in_the_open or self.change.game.settings.fog != "full":
            return frozenset()
        is_mark = isinstance(fact, facts.CounterChanged | facts.TagChanged)
        readers = fact.readers if is_mark and fact.readers else frozenset()
        return readers - {player} if player in readers else frozenset()

    def _log(
        self,
        type_: type[RuleApplied],
        cause: _Cause,
        player: str | None,
        readers: frozenset[str] | None,
        done: list[facts.Fact],
        reason: str,
        *,
        is_copy: bool = False,
    ) -> None:
        """Log facts for one set of readers. A copy has no `changes`, so that each counts once."""
        # Whom it ran for could betray an army, to somebody who reads only what it did to them.
        seat = self.seats[player] if player and (readers is None or player in readers) else None
        # Who is in a battle is no secret, and the part of an ally who leaves must be found again.
        ran_for = self.seats[player] if player and self.moment == Moment.BATTLE_MADE else seat
        told = [concerned(fact, player) for fact in done]
        event = type_(
            **cause,
            player=ran_for,
            words=with_reason(self.sentences.of_run(cause["rule"], seat, done), reason),
            changes={} if is_copy else as_changes(done),
            readers=readers,
            to_tell=None if None in told else {id_ for each in told for id_ in each or ()},
        )
        self._note(self.change.log.add(event), readers)

    def _note(self, line: str, readers: Collection[str] | None) -> None:
        if readers is None or (self.change.seat and self.change.seat.id in readers):
            self.lines.append(line)

    def _new_army(self, fact: facts.ArmyPlaced) -> Army:
        new, seat = fact.army, self.seats[fact.army.player]
        army = Army(id=new.id, campaign=self.change.campaign, seat=seat, name=fact.name)
        army.points, army.place = new.points, new.place
        return army

    def _place(self, army: Army, cause: _Cause) -> None:
        """Store a new army. If another has come to its hex meanwhile, it takes the nearest free."""
        assert army.place is not None
        army.place = rallying_point(army.place, self._occupied, self.change.game.board)
        if army.place:
            self._occupied.add(army.place)
        else:
            army.status = Army.Status.SCATTERED
        army.save(force_insert=True)
        self.change.pack_work.armies_touched.add(army.id)
        self._note(self.change.log.add(RulePlacedArmy(**cause, army=army)), [army.seat_id])

    def _halt(self, army: Army) -> None:
        army.moved = True
        self._halted.append(army.id)
        self.change.pack_work.armies_touched.add(army.id)

    def _remove(self, army: Army, cause: _Cause) -> None:
        self._note(self.change.log.add(RuleRemovedArmy(**cause, army=army)), [army.seat_id])
        order_log.lapse(self.change, army, "was lost")
        if army.place and "_occupied" in vars(self) and army.place not in self.reserved:
            self._occupied.discard(army.place)
        army_lists.retire(army)
        army.save(update_fields=["status", "column", "row", "order"])
        self.change.pack_work.armies_touched.add(army.id)

    @cached_property
    def _occupied(self) -> set[Hex]:
        standing = self.change.campaign.armies.on_the_map().values_list("column", "row")
        return {*self.reserved, *(Hex(column, row) for column, row in standing)}  # type: ignore[arg-type]

    def _armies_named(self, done: Iterable[facts.Fact]) -> Iterator[str]:
        for fact in done:
            match fact:
                case facts.CounterChanged(key=UnitKey(army)) | facts.TagChanged(key=UnitKey(army)):
                    yield army
                case facts.CounterChanged(id_) if self.pack.all_counters[id_].on is Kind.ARMY:
                    yield str(fact.key)
                case facts.TagChanged(id_) if self.pack.tags[id_].on is Kind.ARMY:
                    yield str(fact.key)
                case facts.ArmyHalted(army):
                    yield army
                case facts.ArmyRemoved():
                    yield fact.army.id
