"""Divides a state into the parts that are sent separately."""

from collections.abc import Iterator, Mapping
from typing import Any

from campaign.state.documents.state import ClubNightDocument, StateDocument, SupplyDocument

Path = tuple[str, ...]

# Each member of these is a part of its own.
_DIVIDED = {"supply": SupplyDocument, "club_night": ClubNightDocument}
# The parts that grow with the campaign, and are sent item by item. Each has the member that tells
# its items apart, or None if it is an object or a list of strings.
ITEM_KEYS: dict[Path, str | None] = {
    ("players",): "id",
    ("armies",): "id",
    ("holdings",): None,
    ("engagements",): "id",
    ("sightings",): "army",
    ("standings",): "name",
    ("waiting_for",): None,
    ("hexes",): None,
    ("last_seen",): None,
    ("supply", "sources"): None,
    ("supply", "cut_off"): None,
    ("club_night", "coming"): None,
    ("challenges",): "id",
}


def _paths() -> Iterator[Path]:
    for name in StateDocument.__annotations__:
        yield (name,)
        if name in _DIVIDED:
            yield from ((name, inner) for inner in _DIVIDED[name].__annotations__)


PATHS = tuple(_paths())
STANDINGS: Path = ("standings",)
# Who is on each side. A version has its digest, though it is never sent as a part.
SIDES_PLAYERS: Path = ("standings", "players")
DIGESTED = (*PATHS, SIDES_PLAYERS)


def parts_of(state: Mapping[str, Any]) -> dict[Path, Any]:
    """Return each part that a state has. A divided member is itself an empty object."""
    parts: dict[Path, Any] = {(name,): value for name, value in state.items()}
    for name in _DIVIDED.keys() & state.keys():
        parts[name,] = {}
        parts |= {(name, inner): value for inner, value in state[name].items()}
    return parts
