"""Keeps changes to the standings small.

One city can alter the rank of every side, and a large team's list of players seldom changes. So
ranks are summed and sent apart from their sides, and the lists of players only if one has changed.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from campaign.state.changes.checksums import digest_of
from campaign.state.changes.documents import StateChangeDocument
from campaign.state.documents.state import StandingDocument


def without(member: str, sides: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    copies = list(map(dict, sides))
    for side in copies:
        del side[member]
    return copies


def ranks(sides: list[StandingDocument]) -> list[int]:
    return [side["rank"] for side in sides]


def digest_of_players(sides: list[StandingDocument]) -> int:
    return digest_of(sorted((side["name"], side["players"]) for side in sides))


def completed(
    change: StateChangeDocument, sides: list[StandingDocument], *, same_players: bool
) -> StateChangeDocument:
    """Add the ranks to a change whose runs lack them, and take out what the client has."""
    if same_players:
        change["same"] = ["players"]
        for run in change["runs"]:
            run["items"] = without("players", run["items"])
    return {**change, "each": {"rank": ranks(sides)}}
