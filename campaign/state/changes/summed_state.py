"""Works out a state's version, and the changes that lead to it from any other version."""

from collections.abc import Hashable, Iterator
from functools import lru_cache, reduce
from operator import xor
from typing import Any

from campaign.core.viewer import Viewer
from campaign.state.changes import standings
from campaign.state.changes.checksums import ItemSums, digest_of, narrowed
from campaign.state.changes.documents import (
    StateChangeDocument,
    StateChangesDocument,
    StateRunDocument,
)
from campaign.state.changes.parts import ITEM_KEYS, PATHS, SIDES_PLAYERS, STANDINGS, Path, parts_of
from campaign.state.changes.versions import ABSENT, Version, width_for
from campaign.state.documents.state import StateDocument
from campaign.state.visible import VisibleState

# By part, and then by who saw it: the sums that were last worked out, oldest first.
RecentSums = dict[Path, dict[Hashable, ItemSums]]
_SIDES_KEPT = 4


def changes_for(viewer: Viewer, since: str) -> StateChangesDocument:
    """Describe the viewer's present state to a client that has the version `since`."""
    state = VisibleState(viewer).polled_state()
    # Only under full fog do sides differ by more than their own few items.
    seen_by = (viewer.side, viewer.sees_all) if viewer.game.settings.fog == "full" else None
    return SummedState(state, _recent_sums(viewer.campaign.id), seen_by).changes_since(since)


@lru_cache(maxsize=32)
def _recent_sums(campaign_id: str) -> RecentSums:
    return {}


class SummedState:
    """A state with its checksums. `recent` and `seen_by` only save work, and alter no result."""

    def __init__(self, state: StateDocument, recent: RecentSums, seen_by: Hashable = None) -> None:
        self._state, self._parts = state, parts_of(state)
        sides = state["standings"]
        listed = self._parts | {STANDINGS: standings.without("rank", sides)}
        self._sums = {
            path: sums
            for path in ITEM_KEYS
            if path in listed and (sums := _summed(path, listed[path], recent, seen_by))
        }
        self._table = reduce(xor, (sums.table for sums in self._sums.values()))
        width = width_for(sum(len(sums.keys) for sums in self._sums.values()))
        digests = {path: self._digest(path) for path in PATHS}
        digests[STANDINGS] ^= digest_of(standings.ranks(sides))
        digests[SIDES_PLAYERS] = standings.digest_of_players(sides)
        self._version = Version(digests, narrowed(self._table, width), width)

    def changes_since(self, since: str) -> StateChangesDocument:
        """List the changes since a version. One that cannot be read gets the whole state."""
        theirs = Version.read(since)
        whole: list[StateChangeDocument] = [{"path": [], "value": self._state}]
        changes = list(self._changes(theirs)) if theirs else whole
        return {"version": self._version.text(), "changes": changes}

    def _digest(self, path: Path) -> int:
        if path in self._sums:
            return self._sums[path].total
        return digest_of(self._parts[path]) if path in self._parts else ABSENT

    def _changes(self, theirs: Version) -> Iterator[StateChangeDocument]:
        difference = narrowed(self._table, theirs.width) ^ theirs.table
        for path in PATHS:
            if self._version.digests[path] == theirs.digests[path]:
                continue
            if path in self._parts:
                yield self._change(path, theirs, difference)
            elif len(path) == 1 or path[:-1] in self._parts:
                yield {"path": list(path)}

    def _change(self, path: Path, theirs: Version, difference: int) -> StateChangeDocument:
        """Send a part in runs if the client has much of it, and otherwise whole."""
        if sums := self._sums.get(path):
            suspects = sums.suspects(difference, theirs.width)
            if path == STANDINGS:
                same = self._version.digests[SIDES_PLAYERS] == theirs.digests[SIDES_PLAYERS]
                change = _in_runs(sums, suspects)
                return standings.completed(change, self._state["standings"], same_players=same)
            if len(suspects) * 2 < len(sums.keys):
                return _in_runs(sums, suspects)
        return {"path": list(path), "value": self._parts[path]}


def _summed(path: Path, items: Any, recent: RecentSums, seen_by: Hashable) -> ItemSums | None:
    """Sum a part's items, starting from the recent sums that are likely to be nearest."""
    kept = recent.get(path, {})
    shared = (sums for sums in kept.values() if sums.source is items)
    latest = next(reversed(kept.values()), None) or ItemSums(path)
    sums = (next(shared, None) or kept.get(seen_by, latest)).changed_to(items)
    if sums:
        others = [each for each in kept.items() if each[0] != seen_by]
        recent[path] = dict([*others, (seen_by, sums)][-_SIDES_KEPT:])  # other threads read `kept`
    return sums


def _in_runs(sums: ItemSums, suspects: list[int]) -> StateChangeDocument:
    """Send the suspects. Each other item still follows the one that it follows for the client."""
    runs: list[StateRunDocument] = []
    start = end = 0
    for at in [*suspects, len(sums.keys)]:
        if at > end or at == len(sums.keys):
            after = sums.keys[end - 1] if 0 < end < at else None
            runs.append({"items": sums.items(start, end), "after": after, "keep": at - end})
            start = at
        end = at + 1
    change: StateChangeDocument = {"path": list(sums.path), "runs": runs}
    if key := ITEM_KEYS[sums.path]:
        change["key"] = key
    return change
