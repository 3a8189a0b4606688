"""Says in sentences what a run of a rule or an action did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import cast

from campaign.core.wording import join, mention, say, together
from campaign.models import Army, Seat
from campaign.models.mentions import Text
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.packs import facts
from rulebook.packs.definitions import Kind
from rulebook.packs.document import Pack
from rulebook.packs.play.bonuses import bonus_terms
from rulebook.packs.world import Key, UnitKey

MOST_SENTENCES = 12


@dataclass(frozen=True)
class Sentences:
    """Words facts. `seats` and `armies` hold all that those name."""

    pack: Pack
    board: Board
    seats: Mapping[str, Seat]
    armies: Mapping[str, Army]

    def of_run(self, rule: str, player: Seat | None, done: Sequence[facts.Fact]) -> str:
        """Say what a rule did, after its name. `player` is whom it ran for, if that may be told."""
        sentences = []
        for owners, alike in groupby(done[:MOST_SENTENCES], _owners):
            if owners:
                sentences.append(self._of_owner(cast(list[facts.OwnerChanged], list(alike))))
            else:
                sentences += [self._of_fact(fact, player) for fact in alike]
        if (more := len(done) - MOST_SENTENCES) > 0:
            sentences.append(f"And {more:,} more.")
        said = join(" ", sentences)
        named = {each.seat_id for each in said.mentions or ()} if isinstance(said, Text) else ()
        if player and player.id not in named:
            return say("{} ({}): {}", rule, player, said)
        return say("{}: {}", rule, said)

    def _of_fact(self, fact: facts.Fact, player: Seat | None) -> str:
        roller = player or "The dice"
        match fact:
            case facts.CounterChanged():
                return self._of_counter(fact)
            case facts.TagChanged():
                return self._of_tag(fact)
            case facts.TableRolled(table, total, text):
                name = self.pack.tables[table].name
                return join(
                    " ", filter(None, [say("{} rolled {} on {}.", roller, total, name), text])
                )
            case facts.DiceRolled(dice, totals):
                shown = ", ".join(f"{total:,}" for total in totals[:MOST_SENTENCES])
                more = " and more" * (len(totals) > MOST_SENTENCES)
                return say("{} rolled {} and got {}{}.", roller, dice, shown, more)
            case facts.BonusGiven(given_to, points, percent, words):
                terms = bonus_terms(points, percent, words)
                lead = "fights with" if points or percent else "has this for the battle:"
                return say("{} {} {}", self.seats[given_to], lead, terms)
            case facts.ArmyHalted(army):
                return say("{} moves no further this turn.", self._thing(Kind.ARMY, army))
            case facts.Won(winner):
                return say("{} has done enough to win.", self.seats[winner])
            case facts.Awarded(given_to, award):
                return say("{} is awarded \u201c{}\u201d.", self.seats[given_to], award)
        return cast(facts.Told, fact).text

    def _of_counter(self, fact: facts.CounterChanged) -> str:
        counter, by = self.pack.all_counters[fact.counter], fact.after - fact.before
        thing = self._thing(counter.on, fact.key)
        verb = "gained" if by > 0 else "paid" if fact.is_payment else "lost"
        return say(
            "{} {} {:,} {}, and has {:,}.",
            thing,
            verb,
            abs(by),
            counter.name_after(abs(by)),
            fact.after,
        )

    def _of_tag(self, fact: facts.TagChanged) -> str:
        tag = self.pack.tags[fact.tag]
        thing = self._thing(tag.on, fact.key)
        if fact.after is None:
            return say("{} lost {}.", thing, tag.name)
        last = fact.after.last_turn
        until = "" if last is None else f", to the end of turn {last}"
        return say("{} {} {}{}.", thing, "keeps" if fact.before else "gained", tag.name, until)

    def _of_owner(self, alike: Sequence[facts.OwnerChanged]) -> str:
        """Say in one sentence that these hexes passed from one owner to another."""
        fact, place = alike[0], together(self.board.title(each.place) for each in alike)
        before, after = self.seats.get(fact.before or ""), self.seats.get(fact.after or "")
        if before and after:
            return say("{} took {} from {}.", after, place, before)
        return say("{} took {}.", after, place) if after else say("{} lost {}.", before, place)

    def _thing(self, kind: Kind, key: Key) -> str:
        if isinstance(key, Hex):
            return self.board.title(key)
        if isinstance(key, UnitKey):
            army = self.armies[key.army]
            names = (unit["name"] for unit in army.units if unit["id"] == key.unit)
            if army.status in (Army.Status.OFF_MAP, Army.Status.REMOVED):  # a game's force
                return say("{} of {}", next(names, "A unit"), self.seats[army.seat_id])
            return f"{next(names, 'A unit')} in {army.name}"
        if kind is Kind.PLAYER:
            return mention(self.seats[key])
        return say("{} of {}", self.armies[key].name, self.seats[self.armies[key].seat_id])


def award_lost(seat: Seat, title: str) -> facts.Told:
    return facts.Told(say("{} no longer has \u201c{}\u201d.", seat, title), readers=None)


def _owners(fact: facts.Fact) -> tuple[str | None, str | None] | None:
    return (fact.before, fact.after) if isinstance(fact, facts.OwnerChanged) else None
