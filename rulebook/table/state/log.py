"""The battle's log: every die and every position. docs/battles.md lists the entries."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebook.schema import Document
from rulebook.table.geometry.points import Point, rounded
from rulebook.table.geometry.shapes import Shape, Teardrop
from rulebook.table.sides import BattleSide
from rulebook.table.state.table_units import AnyUnit, Model
from rulebook.table.terrain.ground import Piece


@dataclass(slots=True)
class Throw:
    """Dice thrown together. Each passes on `need` or more."""

    purpose: str
    need: int | None
    dice: list[int]
    sides: int = 6

    @property
    def total(self) -> int:
        return sum(self.dice)

    @property
    def passed(self) -> int:
        need = self.need
        return 0 if need is None else len([die for die in self.dice if die >= need])

    def document(self) -> Document:
        document: Document = {"for": self.purpose, "need": self.need, "dice": self.dice}
        return document if self.sides == 6 else document | {"sides": self.sides}


class Log:
    """The entries of one battle.

    Writing to it never changes the battle, so one that is off gives the same result. `secrets`
    are the places of the entries that only one side may read until the battle is over.
    """

    def __init__(self, on: bool) -> None:
        self.on = on
        self.entries: list[Document] = []
        self.secrets: dict[int, BattleSide] = {}

    def add(
        self,
        entry_type: str,
        text: str,
        *,
        unit: AnyUnit | None = None,
        rolls: Iterable[Throw] = (),
        place: Iterable[Model] = (),
        remove: Iterable[Model] = (),
        wounds: Iterable[Model] = (),
        states: Mapping[str, str] | None = None,
        lines: Iterable[tuple[Point, Point]] = (),
        shapes: Iterable[Shape | Teardrop] = (),
        add_pieces: Iterable[Piece] = (),
        remove_pieces: Sequence[Piece] = (),
        known_to: BattleSide | None = None,
        **facts: Any,
    ) -> None:
        """Write an entry, leaving out the parts that are empty."""
        if not self.on:
            return
        if known_to is not None:
            self.secrets[len(self.entries)] = known_to
        parts: Document = {
            "unit": unit and unit.id,
            "rolls": [throw.document() for throw in rolls if throw.dice],
            "place": {model.id: rounded(model.at) for model in place},
            "remove": [model.id for model in remove],
            "wounds": {model.id: model.wounds for model in wounds},
            "states": states,
            "lines": [rounded(start) + rounded(end) for start, end in lines],
            "shapes": [shape.document() for shape in shapes],
            "add_pieces": [piece.document() for piece in add_pieces],
            "remove_pieces": [piece.id for piece in remove_pieces],
        }
        if unit and unit.kind.is_vehicle and parts["place"]:
            parts["facing"] = rounded(unit.facing)
        entry = {"type": entry_type, "text": text[:1].upper() + text[1:], **facts}
        self.entries.append(entry | {key: value for key, value in parts.items() if value})

    def rule(self, rule: str, text: str, **parts: Any) -> None:
        """Write that a special rule has taken effect."""
        if self.on:
            self.add("rule", text, rule=rule, **parts)

    def attack(self, attacker: str, weapon: str, target: str, text: str, **parts: Any) -> None:
        """Write an attack.

        Names are ids of profiles and weapons. Its rolls are for hit, wound, save or injury.
        """
        if self.on:
            self.add("attack", text, attacker=attacker, weapon=weapon, target=target, **parts)
            self.entries[-1].setdefault("rolls", [])
