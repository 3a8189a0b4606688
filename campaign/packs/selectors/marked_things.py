"""Lists the things that can have a pack's counters and tags, from what a viewer knows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from campaign.state.documents.state import StateDocument
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.packs.definitions import Definitions, Kind


@dataclass(frozen=True)
class MarkedThing:
    """A player, army, unit or hex, with the marks that the viewer sees on it."""

    kind: Kind
    key: str
    name: str
    owner: str | None
    counters: Mapping[str, int]
    tags: list[str]
    tags_until: Mapping[str, int]

    def in_words(self, pack: Definitions) -> list[str]:
        ends = {id_: f" (to turn {last})" for id_, last in self.tags_until.items()}
        return [
            *(f"{pack.counters[id_].name} {value:,}" for id_, value in self.counters.items()),
            *(f"{pack.tags[id_].name}{ends.get(id_, '')}" for id_ in self.tags),
        ]


def marked_things(state: StateDocument, board: Board) -> Iterator[MarkedThing]:
    """Yield the players, the spotted armies with their units, and the hexes that have a mark."""
    for player in state["players"]:
        yield _thing(Kind.PLAYER, player["id"], player["name"], player["id"], player)
    for army in state["armies"]:
        if "name" in army and army["status"] != "gone":
            yield _thing(Kind.ARMY, army["id"], army["name"], army["player"], army)
            for unit in army["units"]:
                name = f"{unit['name']} in {army['name']}"
                yield _thing(Kind.UNIT, unit["id"], name, army["player"], unit)
    for place in sorted(map(Hex.named, state.get("hexes", {}))):
        yield marked_hex(state, board, place)


def marked_hex(state: StateDocument, board: Board, place: Hex) -> MarkedThing:
    key = str(place)
    marks: Mapping[str, Any] = state.get("hexes", {}).get(key) or {}
    return _thing(Kind.HEX, key, board.title(place), state["holdings"].get(key), marks)


def _thing(
    kind: Kind, key: str, name: str, owner: str | None, shown: Mapping[str, Any]
) -> MarkedThing:
    marks = shown.get("counters", {}), shown.get("tags", []), shown.get("tags_until", {})
    return MarkedThing(kind, key, name, owner, *marks)
