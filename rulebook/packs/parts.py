"""A pack's tables, actions and rules."""

from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema, model_validator

from rulebook.fields import AtMost, Many, Member, Name, Whole
from rulebook.packs import limits
from rulebook.packs.checker import Checker
from rulebook.packs.definitions import Amount, ById, Counter, Definitions, Kind, Text
from rulebook.packs.dice_text import DiceText
from rulebook.packs.forms import Form, Refers
from rulebook.packs.vocabulary.base import (
    Condition,
    Effect,
    Filter,
    Several,
    Value,
    ValueWord,
    listed,
)
from rulebook.packs.vocabulary.flow import doing
from rulebook.packs.vocabulary.values import Number
from rulebook.schema import Invalid, Schema


class Moment(StrEnum):
    """When a rule runs (P9)."""

    CAMPAIGN_START = "campaign_start"
    TURN_START = "turn_start"
    HEX_ENTERED = "hex_entered"
    BATTLE_MADE = "battle_made"
    BATTLE_SETTLED = "battle_settled"
    TURN_END = "turn_end"
    CAMPAIGN_END = "campaign_end"


MOMENT_WORDS = {
    Moment.CAMPAIGN_START: "When the campaign starts",
    Moment.TURN_START: "At the start of each turn",
    Moment.HEX_ENTERED: "When an army of mine enters a hex",
    Moment.BATTLE_MADE: "When a battle of mine is made",
    Moment.BATTLE_SETTLED: "When a battle of mine is settled",
    Moment.TURN_END: "At the end of each turn",
    Moment.CAMPAIGN_END: "When the campaign ends",
}
ONCE_WORDS = "just once, as whoever is last in the standings"
_ON_THE_MARCH = {"here": Kind.HEX, "army": Kind.ARMY}
_IN_BATTLE = {**_ON_THE_MARCH, "opponent": Kind.PLAYER, "enemy_army": Kind.ARMY}
# Besides `me` and `home`.
NAMES_AT = {
    Moment.HEX_ENTERED: _ON_THE_MARCH,
    Moment.BATTLE_MADE: _IN_BATTLE,
    Moment.BATTLE_SETTLED: {**_IN_BATTLE, "winner": Kind.PLAYER, "loser": Kind.PLAYER},
}


class Row(Schema):
    """One result of a table, for the totals `from` one `to` another."""

    least: Amount = Field(alias="from")
    most: Amount | None = Field(None, alias="to", description="By default, the same as `from`.")
    text: Text = ""
    do: Several[Effect] = ()

    form: ClassVar[Form] = Form(
        "on {from} to {to} {text} {do}",
        labels={"from": "Lowest roll", "to": "Highest roll", "text": "What the player reads"},
    )

    @property
    def last(self) -> int:
        return self.least if self.most is None else self.most


def _read_dice(value: object) -> DiceText:
    if not isinstance(value, str):
        raise Invalid("Expected dice such as d6, 2d6 or d66.")
    return DiceText.read(value)


class Table(Schema):
    """Dice, with one row for each total that they can roll."""

    name: Name
    text: Text = ""
    dice: Annotated[DiceText, PlainValidator(_read_dice), WithJsonSchema({"type": "string"})]
    rows: Annotated[Many[Row], Field(min_length=1), AtMost(limits.ROWS)]

    form: ClassVar[Form] = Form(
        "roll {dice} {rows}",
        start={"dice": "d6", "rows": [{"from": 1, "to": 3}, {"from": 4, "to": 6}]},
    )

    @model_validator(mode="after")
    def _check_rows(self) -> Self:
        for at, row in enumerate(self.rows):
            if row.last < row.least:
                raise Invalid(f"A row cannot run from {row.least} down to {row.last}.", "rows", at)
            for other in self.rows[:at]:
                if (shared := max(row.least, other.least)) <= min(row.last, other.last):
                    raise Invalid(f"Two rows are for a roll of {shared}.", "rows", at)
        rows = iter(self.in_order)
        row = next(rows)
        for total in self.dice.results():
            while row.last < total and (following := next(rows, None)):
                row = following
            if not row.least <= total <= row.last:
                raise Invalid(f"No row is for a roll of {total}.", "rows")
        return self

    @cached_property
    def in_order(self) -> list[Row]:
        return sorted(self.rows, key=lambda row: row.least)

    def row_for(self, total: int) -> Row:
        """Return a total's row. One that has none, as something was added, takes the one below."""
        return next((row for row in self.in_order[::-1] if row.least <= total), self.in_order[0])

    def check(self, checker: Checker) -> None:
        for at, row in enumerate(self.rows):
            checker.at("rows", at).each("do", row.do)


def _as_list(value: object) -> object:
    return [value] if isinstance(value, dict) else value


_Conditions = Annotated[Several[Condition], BeforeValidator(_as_list)]


class Action(Schema):
    """Something that a player may choose to do (P11)."""

    name: Name
    text: Text = ""
    target: Filter | None = None
    conditions: _Conditions = Field((), alias="if")
    cost: Annotated[ById[Value], AtMost(limits.ITEMS), Refers("counter")] = Field(
        {}, description="By counter: the player's, or the target's where it is of that kind."
    )
    per_turn: Annotated[int, Whole(1, 1000)] | None = None
    do: Several[Effect] = ()

    form: ClassVar[Form] = Form(
        "[I choose one of the {target}]\n[only if {if}]\n[I pay {cost}]\n"
        "then {do}\n[at most {per_turn} a turn]",
        labels={"per_turn": "Times a turn"},
    )

    def check(self, checker: Checker) -> None:
        no_dice = "No dice are rolled until an action is taken. Put an `if` among its effects."
        before = replace(checker, no_dice=no_dice, from_knowledge=True)
        if self.target:
            self.target.check(before.at("target"))
            before = before.naming("target", self.target.kind, is_mine=self.target.is_mine)
        before.each("if", self.conditions)
        for id_, amount in self.cost.items():
            counter = (at := before.at("cost", id_)).counter(id_)
            if counter.on is not Kind.PLAYER:
                at.mark_on(counter, "target" if self.target else "me")
                if not (self.target and self.target.is_mine):
                    at.refuse(f"{counter.name} can pay only if the target is the player's own.")
            amount.check(at)
        replace(before, no_dice="", from_knowledge=False).each("do", self.do)

    def words(self, pack: Definitions) -> str:
        steps = [f"choose one of the {self.target.words(pack)}"] if self.target else []
        if self.conditions:
            steps.append(f"if {listed(each.words(pack) for each in self.conditions)}")
        if self.cost:
            steps.append(f"pay {self.cost_words(pack)}")
        sentence = ", ".join([*steps, f"{'then ' if steps else ''}{doing(self.do, pack)}"])
        often = f" {self.how_often.capitalize()}." if self.per_turn else ""
        return f"{sentence[0].upper()}{sentence[1:]}.{often}"

    def cost_words(self, pack: Definitions) -> str:
        def price(counter: Counter, amount: ValueWord) -> str:
            words = amount.words(pack)
            if isinstance(amount, Number):
                return f"{words} {counter.name_after(words)}"
            return f"{counter.name} equal to {words}"

        return listed(price(pack.all_counters[id_], n) for id_, n in self.cost.items())

    @property
    def how_often(self) -> str:
        times = {1: "once", 2: "twice"}.get(self.per_turn or 0, f"{self.per_turn} times")
        return f"{times} a turn"


class Rule(Schema):
    """Something that happens by itself, for each player concerned (P9).

    With `each`, its `if` is asked of each thing, as `it`.
    """

    name: Name
    text: Text = ""
    when: Member[Moment]
    once: bool = Field(False, description="It runs only for whoever is last in the standings.")
    each: Filter | None = None
    conditions: _Conditions = Field((), alias="if")
    do: Several[Effect] = ()

    form: ClassVar[Form] = Form(
        "{when} {once}\n[for each {each:one}]\n[if {if}]\nthen {do}",
        choices={"when": MOMENT_WORDS, "once": {False: "for each player", True: ONCE_WORDS}},
        start={"when": "turn_end"},
    )

    def check(self, checker: Checker) -> None:
        checker = replace(checker, when=self.when, names=NAMES_AT.get(self.when, {}))
        if self.when is Moment.HEX_ENTERED:
            if checker.pack.armies == "absent":
                checker.at("when").refuse("This pack has no armies on the map to enter a hex.")
            checker.uses.armies = True
        if self.each:
            self.each.check(checker.at("each"))
            checker = checker.naming("it", self.each.kind, is_mine=self.each.is_mine)
        checker.each("if", self.conditions)
        checker.each("do", self.do)

    def words(self, pack: Definitions) -> str:
        steps = [MOMENT_WORDS[self.when], *[ONCE_WORDS] * self.once]
        if self.each:
            steps.append(f"for each {self.each.words(pack, plural=False)}")
        if self.conditions:
            steps.append(f"if {listed(each.words(pack) for each in self.conditions)}")
        return f"{', '.join([*steps, doing(self.do, pack)])}."
