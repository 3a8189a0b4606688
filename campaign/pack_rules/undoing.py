"""Takes back what a pack's rules did at one moment, from the events that they logged (C13)."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from django.db.models import Q

from campaign.core.events.pack_rules import (
    ActionApplied,
    Changes,
    RuleApplied,
    RuleAsked,
    RulePlacedArmy,
    RuleRemovedArmy,
    RulesUndone,
    TagSpan,
)
from campaign.core.locking import Change
from campaign.models import Army, Engagement, Event, Mark, Seat
from campaign.pack_rules import offers
from campaign.pack_rules.applying import apply_outcomes
from campaign.pack_rules.kept_world import note_armies, world_for
from campaign.pack_rules.sentences import award_lost
from campaign.state.pack_requests import ends_undoing, occasion_of
from rulebook.hexmap.grid import Hex
from rulebook.packs.definitions import Kind
from rulebook.packs.document import Pack
from rulebook.packs.facts import ArmyRemoved, TagState
from rulebook.packs.parts import Moment
from rulebook.packs.play.outcomes import Outcome
from rulebook.packs.run import OutOfSteps, Part, Run, Secrecy
from rulebook.packs.world import Key, Thing, UnitKey
from rulebook.refusal import Malformed
from rulebook.schema import parse

_TYPES = (
    RuleAsked.type,
    RuleApplied.type,
    ActionApplied.type,
    RulePlacedArmy.type,
    RuleRemovedArmy.type,
    RulesUndone.type,
)
_TAKEN_BACK = ", taken back"


def undo(
    change: Change, moment: Moment, engagement: Engagement | None = None, player: Seat | None = None
) -> set[str]:
    """Undo a moment as far as it still stands, and return the players who had won by it.

    A counter loses what it gained, within its bounds. A tag or a hex that has changed again since
    stays as it is, and so does whatever a player has done with their gains. A battle's offers
    are withdrawn, and those that were taken are undone with it. With a `player`, only their part
    is undone.
    """
    if (pack := change.game.pack) is None:
        return set()
    if engagement:
        offers.take_back(change, engagement, moment, player)
    events = _part_of(player.id if player else None, _standing(change, moment, engagement), pack)
    if not events:
        return set()
    undoing = _Undoing(change, moment, engagement)
    outcomes = [outcome for event in reversed(events) for outcome in undoing.of(event)]
    apply_outcomes(change, outcomes, moment, engagement=engagement, undoing=True)
    change.log.add(
        RulesUndone(
            rule="",
            moment=moment,
            engagement=engagement,
            player=player,
            words="What the pack's rules had done is taken back, as far as it still stood.",
            changes={},
            readers=(),
            to_tell=(),
        )
    )
    return undoing.winners


def _standing(change: Change, moment: Moment, engagement: Engagement | None) -> list[Event]:
    """List the moment's events that neither a rewind nor an earlier undoing has taken back."""
    campaign, pack = change.campaign, change.game.pack
    assert pack is not None
    of_moment = Q(data__moment=moment.value)
    if engagement:
        offered = Q(data__offered_for=engagement.id, data__offered_at=moment.value)
        of_moment = (of_moment & Q(data__engagement=engagement.id)) | offered
    saved = campaign.events.filter(of_moment, type__in=_TYPES)
    occasion = moment.value, engagement.id if engagement else None
    unsaved = [e for e in change.log.events if e.type in _TYPES and occasion_of(e) == occasion]
    kept = set(campaign.turns.filter(abandoned=False).values_list("line", "number"))
    standing: list[Event] = []
    for event in (each for each in (*saved, *unsaved) if (each.line, each.turn) in kept):
        if ends_undoing(event):
            undone = {each.id for each in _part_of(event.data.get("player"), standing, pack)}
            standing = [each for each in standing if each.id not in undone]
        elif not str(event.data.get("rule")).endswith(_TAKEN_BACK):
            standing.append(event)
    return standing


def _part_of(player: object, events: list[Event], pack: Pack) -> list[Event]:
    """Keep the events of a player's rules and offers, or all for None. A `once` rule is for all."""
    if player is None:
        return events
    for_all = [rule.name for rule in pack.rules if rule.once]
    named = [e for e in events if e.data.get("player") == player]
    taken = [e.data["offer"] for e in named if ActionApplied.matches(e) and "offer" in e.data]
    own = {e.id for e in named if e.data.get("rule") not in for_all}
    return [each for each in events if each.id in own or each.data.get("offer") in taken]


class _Undoing:
    def __init__(self, change: Change, moment: Moment, engagement: Engagement | None) -> None:
        assert change.game.pack is not None
        self.change, self.pack, self.world = change, change.game.pack, world_for(change)
        self.moment, self.engagement = moment, engagement
        self.winners: set[str] = set()

    def of(self, event: Event) -> Iterator[Outcome]:
        cause, army = f"{event.data.get('rule')}{_TAKEN_BACK}", str(event.data.get("army"))
        if RuleRemovedArmy.matches(event):
            self._bring_back(army, cause)
        elif RulePlacedArmy.matches(event):
            if (placed := self.world.armies.get(army)) and not placed.engaged:
                del self.world.armies[army]
                yield Outcome(cause, None, (ArmyRemoved(placed, readers=frozenset()),))
        else:
            player = event.data.get("player") or ""
            run = Run(self.pack, self.world, Part(player), None, Secrecy(not event.public_text))
            known = {key: event.data[key] for key in Changes.__annotations__ if key in event.data}
            with suppress(OutOfSteps):  # only an import could hold more than a run can do
                self._reverse(run, parse(Changes, known, "event"), event.turn)
            yield Outcome(cause, None, tuple(run.facts()))

    def _reverse(self, run: Run, changes: Changes, turn: int) -> None:
        pack, world = self.pack, self.world
        for each in changes.get("counters", ()):
            id_, gained = each["counter"], each["after"] - each["before"]
            counter = pack.all_counters.get(id_)
            stands = counter and not (counter.resets and turn < world.turn)
            if counter and stands and (key := self._key(counter.on, each["key"])):
                run.set_counter(id_, key, run.counter(id_, key) - gained)
        for tagged in changes.get("tags", ()):
            tag, marked = pack.tags.get(tagged["tag"]), world.tags
            if tag and (key := self._key(tag.on, tagged["key"])):
                has = marked[tagged["tag"]]
                if (TagState(has[key]) if key in has else None) == self._state(tagged["after"]):
                    run.set_tag(tagged["tag"], key, self._state(tagged["before"]))
        for passed in changes.get("hexes", ()):
            place, former = Hex.named(passed["hex"]), passed["before"]
            if world.owners.get(place) == passed["after"] and place in world.board.ownable:
                run.set_owner(place, former if former in world.players else None)
        for award in changes.get("awards", ()):
            campaign, title, player = self.change.campaign, award["award"], award["player"]
            given = campaign.marks.filter(type=Mark.Type.AWARD, name=title, key=player, value=turn)
            if given.delete()[0] and (seat := campaign.seats.filter(id=player).first()):
                run.note(award_lost(seat, title))
        self.winners.update(changes.get("winners", ()))

    def _state(self, span: TagSpan | None) -> TagState | None:
        """Return a logged tag as it would be by now, when it may have expired."""
        if span is None or (span["last_turn"] or self.world.turn) < self.world.turn:
            return None
        return TagState(span["last_turn"])

    def _key(self, kind: Kind, stored: str) -> Key | None:
        if kind is Kind.UNIT:
            return self._units.get(stored)
        try:
            key = Hex.named(stored) if kind is Kind.HEX else stored
        except Malformed:  # the pack has since put that id on hexes
            return None
        return key if self.world.exists(Thing(kind, key)) else None

    @cached_property
    def _units(self) -> dict[str, UnitKey]:
        armies = (army for army in self.world.armies.values() if army.is_listed)
        return {unit: UnitKey(army.id, unit) for army in armies for unit in army.units}

    def _bring_back(self, army_id: str, cause: str) -> None:
        """Have a lost army form again as a scattered one does, when the next turn begins."""
        lost = self.change.campaign.armies.filter(status=Army.Status.REMOVED, seat__removed=False)
        if self.change.game.has_armies and (army := lost.filter(id=army_id).first()):
            army.status = Army.Status.SCATTERED
            army.save(update_fields=["status"])
            note_armies(self.change, [army])
            self.change.log.add(
                RulePlacedArmy(
                    rule=cause, moment=self.moment, engagement=self.engagement, army=army
                )
            )
