"""A draft's counters, tags, rules and other entries: listing, adding, moving and removing them."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from string import ascii_lowercase

from rulebook.fields import Name
from rulebook.hexmap.terrain import BY_LETTER, Terrain
from rulebook.packs import limits
from rulebook.packs.definitions import BUILT_IN_COUNTERS, Counter, Kind, PackTerrain, Phase, Tag
from rulebook.packs.document import Pack
from rulebook.packs.editing.paths import Path, field_of, get, put
from rulebook.packs.editing.shapes import Amounts, ListOf
from rulebook.packs.editing.slots import form_of, slots_of, spots_in
from rulebook.packs.forms import Refers
from rulebook.packs.parts import Action, Rule, Table
from rulebook.packs.vocabulary.base import listed
from rulebook.refusal import Illegal
from rulebook.schema import Document, Schema, parse

_LAND = {each.value: each.label for each in Terrain if each.is_land}
_LONGEST_ID = 32
_FIRST_WINNING_SCORE = 20
ONLY_OF_NEW_TERRAIN = ("like", "letter", "share", "a_player", "at_homes")
# What a pack may bring besides its settings, which no sentence edits.
SETUP_KEYS = {
    "house_rules": "House rules",
    "catalogue": "Entries for the catalogue, or missions",
    "map": "A map, which replaces the campaign's",
    "generate": "The size of the map for a new campaign",
}


@dataclass(frozen=True)
class Section:
    """One of a pack's lists. `is_ordered` says that it is a list, and not an object by id."""

    key: str
    noun: str
    model: type[Schema]
    is_ordered: bool = False
    most: int = limits.ENTRIES


SECTIONS = {
    each.key: each
    for each in (
        Section("counters", "counter", Counter),
        Section("tags", "tag", Tag),
        Section("rules", "rule", Rule, is_ordered=True, most=limits.RULES_AND_ACTIONS),
        Section("actions", "action", Action, most=limits.RULES_AND_ACTIONS),
        Section("tables", "table", Table),
        Section("terrain", "terrain", PackTerrain),
        Section("phases", "phase", Phase, is_ordered=True),
    )
}
SECTION_OF = {each.noun: each for each in SECTIONS.values()}


@dataclass(frozen=True)
class Entry:
    """One thing in a section or, with no section, the pack's own fields."""

    path: Path
    name: str
    section: Section | None = None
    # What rules call it. A rule has none.
    id: str | None = None

    @cached_property
    def field(self) -> str:
        return field_of(self.path)

    @property
    def key(self) -> str:
        return self.field or "pack"

    @property
    def model(self) -> type[Schema]:
        return self.section.model if self.section else Pack

    @property
    def is_built_in(self) -> bool:
        return self.model is PackTerrain and self.id in _LAND

    @property
    def in_words(self) -> str:
        return f"the {self.section.noun} “{self.name}”" if self.section else "the pack's basics"


def entries_of(document: Document) -> list[Entry]:
    """List the pack's own entry and then each section's, by name unless they have an order."""
    entries = [Entry((), document.get("name") or "No name")]
    for section in SECTIONS.values():
        values = document.get(section.key, {})
        found = [
            Entry(
                (section.key, at),
                value.get("name") or _LAND.get(str(at), "No name"),
                section,
                at if isinstance(at, str) else value.get("id"),
            )
            for at, value in (values.items() if isinstance(values, dict) else enumerate(values))
        ]
        entries += found if section.is_ordered else sorted(found, key=lambda e: e.name.casefold())
    return entries


def written_out(document: Document) -> Document:
    """Return a checked pack with a list wherever one item was written without it."""
    for entry in entries_of(document):
        while spot := next(
            (
                spot
                for spot in spots_in(document, entry.path, entry.model)
                if isinstance(spot.shape, ListOf) and not isinstance(get(document, spot.path), list)
            ),
            None,
        ):
            document = put(document, spot.path, [get(document, spot.path)])
    return tidied(document)


def tidied(document: Document) -> Document:
    """Leave out the sections that are empty."""
    return {key: part for key, part in document.items() if part not in ([], {})}


def without_setup(document: Document, key: str) -> Document:
    """Take out one of `SETUP_KEYS`, or one setting, such as `settings.fog`."""
    is_known = key in SETUP_KEYS or key.startswith("settings.")
    changed: Document = put(document, tuple(key.split(".", 1)), None) if is_known else document
    return changed


def kinds_for(section: Section) -> dict[str, str]:
    """Return the words for each kind of thing that a new entry could be on, the usual one first."""
    if (slot := slots_of(section.model).get("on")) is None:
        return {}
    return {kind.value: kind.with_article for kind in (Kind(slot.default), *Kind)}


def users_of(document: Document) -> dict[tuple[str, str], list[Entry]]:
    """Return the entries that name each counter, tag and so on, by its noun and id."""
    users: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries_of(document):
        named: set[tuple[str, str]] = set()
        for spot in spots_in(document, entry.path, entry.model):
            if isinstance(spot.shape, Refers):
                named.add((spot.shape.noun, get(document, spot.path)))
            elif isinstance(spot.shape, Amounts):
                named |= {(spot.shape.keys.noun, id_) for id_ in get(document, spot.path)}
        for each in named:
            users[each].append(entry)
    return dict(users)


def blank_of(model: type[Schema]) -> Document:
    """Return what a new entry must have, apart from its name."""
    return {key: value for key, value in form_of(model).start.items() if _needs(model, key)}


def _needs(model: type[Schema], key: str) -> bool:
    return slots_of(model)[key].is_required


def add_entry(document: Document, section: Section, name: str) -> tuple[Document, Path]:
    """Add an entry, and return the document and its place. Its id is made from its name."""
    name, present = parse(Name, name, "name"), _in_section(document, section)
    if len(present) >= section.most:
        raise Illegal("pack_too_large", f"A pack may have at most {section.most} {section.key}.")
    if section.model is not Rule and name.casefold() in (e.name.casefold() for e in present):
        raise Illegal("name_taken", f"The pack has a {section.noun} called “{name}” already.")
    id_, value = _new_id(name, present), {"name": name} | blank_of(section.model)
    if section.model is PackTerrain:
        id_, value = _new_terrain(document, id_, name)
    if "id" in section.model.model_fields:
        value = {"id": id_} | value
    path = (section.key, len(present) if section.is_ordered else id_)
    return put(document, path, value), path


def add_way_to_win(document: Document, name: str) -> tuple[Document, Path]:
    """Add a rule that gives the win for a score, from which a GM can make any other."""
    document, path = add_entry(document, SECTIONS["rules"], name)
    enough = {"at_least": [{"counter": "score"}, _FIRST_WINNING_SCORE]}
    rule = get(document, path) | {"if": [enough], "do": [{"win": "me"}]}
    return put(document, path, rule), path


def copy_entry(document: Document, entry: Entry) -> tuple[Document, Path]:
    assert entry.section
    taken = {each.name for each in _in_section(document, entry.section)}
    name = next(name for n in count(2) if (name := f"{entry.name[:70]} {n}") not in taken)
    document, path = add_entry(document, entry.section, name)
    own = {key: get(document, (*path, key)) for key in ("id", "name", "letter")}
    copy = get(document, entry.path) | {key: value for key, value in own.items() if value}
    return put(document, path, copy), path


def remove_entry(document: Document, entry: Entry) -> Document:
    assert entry.section
    users = users_of(document).get((entry.section.noun, entry.id or ""), [])
    if (others := [user.in_words for user in users if user != entry]) and not entry.is_built_in:
        raise Illegal("in_use", f"“{entry.name}” is used by {listed(others)}. Change that first.")
    changed: Document = put(document, entry.path, None)
    return changed


def move_item(document: Document, path: Path, by: int) -> tuple[Document, Path]:
    """Swap an item of a list with its neighbour, and return the document and its new place."""
    other = (*path[:-1], max(int(path[-1]) + by, 0))
    if (neighbour := get(document, other)) is None:
        return document, path
    return put(put(document, other, get(document, path)), path, neighbour), other


def unchanged_land(document: Document) -> list[str]:
    """List the names of Hexfront's kinds of land about which the pack says nothing."""
    return [label for id_, label in _LAND.items() if id_ not in document.get("terrain", {})]


def _in_section(document: Document, section: Section) -> list[Entry]:
    return [entry for entry in entries_of(document) if entry.section is section]


def _new_id(name: str, present: list[Entry]) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_ID] or "item"
    taken = {*BUILT_IN_COUNTERS, *Terrain, *(entry.id for entry in present)}
    return next(id_ for n in count(1) if (id_ := f"{stem}-{n}" if n > 1 else stem) not in taken)


def _new_terrain(document: Document, id_: str, name: str) -> tuple[str, Document]:
    """Start a change to one of Hexfront's terrains if it has this name, and else a new terrain."""
    for built_in, label in _LAND.items():
        if label.casefold() == name.casefold():
            return built_in, get(document, ("terrain", built_in)) or {"ownable": True}
    taken = {*BY_LETTER, *(each.get("letter") for each in document.get("terrain", {}).values())}
    free = [each for each in id_ + ascii_lowercase if each.isalpha() and each not in taken]
    if not free:
        raise Illegal("pack_too_large", "Each terrain needs a letter, and none is left.")
    return id_, {"name": name, "letter": free[0], "like": Terrain.CLEAR.value}
