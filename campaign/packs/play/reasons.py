"""Answers "why do I have 70 Gold?": a thing's counters and tags, each with its causes (P10)."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from typing_extensions import TypedDict

from campaign.core.transactions import read_snapshot
from campaign.core.viewer import Viewer
from campaign.packs.play.logged_causes import LoggedChange, logged_changes
from campaign.state.documents.state import StateDocument
from campaign.state.visible import VisibleState
from rulebook.hexmap.grid import Hex
from rulebook.packs.definitions import BUILT_IN_COUNTERS, Kind
from rulebook.packs.document import Pack
from rulebook.refusal import Malformed, Missing

_UNTOLD = "Earlier changes, or ones that you were not told of"
_ORDINARY_PLAY = "Ordinary play: armies, battles and holdings"


class CounterChangeDocument(TypedDict):
    """A change `by` so much, which left the counter at `after`. `text` says what happened.

    With no `turn`, it stands for all that happened there outside the pack's rules, or unseen.
    """

    turn: int | None
    cause: str
    by: int
    after: int
    text: str


class CounterReasonsDocument(TypedDict):
    """A counter. Its `start` and its `changes`, which are newest first, add up to its `value`."""

    id: str
    name: str
    text: str
    secret: bool
    value: int
    start: int
    changes: list[CounterChangeDocument]


class TagChangeDocument(TypedDict):
    """A tag that was `given`, or else taken away. `text` says what happened."""

    turn: int
    cause: str
    given: bool
    text: str


class TagReasonsDocument(TypedDict):
    """A tag that the thing `has`, or once had. `changes` are newest first."""

    id: str
    name: str
    text: str
    icon: str
    secret: bool
    has: bool
    last_turn: int | None
    changes: list[TagChangeDocument]


class ReasonsDocument(TypedDict):
    """The counters and tags of the player, army, unit or hex `key`, as far as you may know them."""

    kind: Kind
    key: str
    name: str
    counters: list[CounterReasonsDocument]
    tags: list[TagReasonsDocument]


def reasons(viewer: Viewer, kind_name: str, key: str) -> ReasonsDocument:
    """Explain the counters and tags that the viewer's state shows on something."""
    with read_snapshot():
        viewer = viewer.refreshed()
        if (pack := viewer.game.pack) is None or kind_name not in list(Kind):
            raise Missing
        kind = Kind(kind_name)
        key, name, shown = _find(viewer, pack, VisibleState(viewer).state(), kind, key)
        logged = logged_changes(viewer, key)
    values = dict(shown.get("counters", {}))
    if kind is Kind.PLAYER:
        changed = {change.name for change in logged["counters"]}
        values |= {id_: shown[id_] for id_ in BUILT_IN_COUNTERS if id_ in changed and id_ in shown}
    return {
        "kind": kind,
        "key": key,
        "name": name,
        "counters": [_counter(pack, id_, n, logged["counters"]) for id_, n in values.items()],
        "tags": list(_tags(pack, kind, shown, logged["tags"])),
    }


def _find(
    viewer: Viewer, pack: Pack, state: StateDocument, kind: Kind, key: str
) -> tuple[str, str, Mapping[str, Any]]:
    """Return a thing's key as the log has it, its name, and its document."""
    if kind is Kind.HEX:
        return _find_hex(viewer, pack, state, key)
    things: Iterable[Mapping[str, Any]] = (
        state["players"] if kind is Kind.PLAYER else state["armies"]
    )
    if kind is Kind.UNIT:
        things = (unit for army in things for unit in army.get("units", ()))
    for thing in things:
        if thing["id"] == key and "name" in thing:
            return key, thing["name"], thing
    raise Missing


def _find_hex(
    viewer: Viewer, pack: Pack, state: StateDocument, name: str
) -> tuple[str, str, Mapping[str, Any]]:
    try:
        place = Hex.named(name)
    except Malformed:
        raise Missing from None
    if place not in viewer.game.board:
        raise Missing
    key = str(place)
    shown: Mapping[str, Any] = state.get("hexes", {}).get(key, {})
    sees_secrets = viewer.sees_all or viewer.owns(state["holdings"].get(key, ""))
    untouched = {
        id_: counter.start
        for id_, counter in pack.counters.items()
        if counter.on is Kind.HEX and (sees_secrets or not counter.secret)
    }
    counters = untouched | shown.get("counters", {})
    return key, viewer.game.board.title(place), {**shown, "counters": counters}


def _counter(
    pack: Pack, id_: str, value: int, logged: Iterable[LoggedChange]
) -> CounterReasonsDocument:
    counter = pack.all_counters[id_]
    unexplained = _ORDINARY_PLAY if id_ in BUILT_IN_COUNTERS else _UNTOLD
    changes: list[CounterChangeDocument] = []

    def bridge(before: int, after: int) -> None:
        if before != after:
            changes.append(
                {
                    "turn": None,
                    "cause": unexplained,
                    "by": after - before,
                    "after": after,
                    "text": "",
                }
            )

    reached = value
    for each in (each for each in logged if each.name == id_):
        bridge(each.after, reached)
        changes.append(
            {
                "turn": each.turn,
                "cause": each.cause,
                "by": each.after - each.before,
                "after": each.after,
                "text": each.text,
            }
        )
        reached = each.before
    bridge(counter.start, reached)
    return {
        "id": id_,
        "name": counter.name,
        "text": counter.text,
        "secret": counter.secret,
        "value": value,
        "start": counter.start,
        "changes": changes,
    }


def _tags(
    pack: Pack, kind: Kind, shown: Mapping[str, Any], logged: list[LoggedChange]
) -> Iterator[TagReasonsDocument]:
    for id_, tag in pack.tags.items():
        has = id_ in shown.get("tags", ())
        changes = [each for each in logged if each.name == id_]
        # A secret one that was last seen in place may be there still, under a new owner.
        was_lost = changes and not (tag.secret and changes[0].after is not None)
        if tag.on is kind and (has or was_lost):
            yield {
                "id": id_,
                "name": tag.name,
                "text": tag.text,
                "icon": tag.icon,
                "secret": tag.secret,
                "has": has,
                "last_turn": shown.get("tags_until", {}).get(id_),
                "changes": [
                    {
                        "turn": each.turn,
                        "cause": each.cause,
                        "given": each.after is not None,
                        "text": each.text,
                    }
                    for each in changes
                ],
            }
