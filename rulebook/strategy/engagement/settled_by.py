"""What can settle a battle, and which of those count as playing it."""

from typing import Literal

# `default` is a report that nobody disputed, and `worker` the computer's table.
SettledBy = Literal["dice", "players", "default", "concession", "worker", "gm", "unplayed"]

_REPORTED = ("players", "default", "gm")


def pays_as_played(settled_by: SettledBy) -> bool:
    """Say whether the players or the GM gave the result, so that it may pay in full (C32)."""
    return settled_by in (*_REPORTED, "concession")


def people_fought(settled_by: SettledBy, *, commanded: bool) -> bool:
    """Say whether people fought it, at a table or in the browser (C38)."""
    return settled_by in _REPORTED or (commanded and settled_by == "worker")
