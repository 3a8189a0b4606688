"""How many models a pasted unit has, where its lines mix models with their wargear."""

import itertools
import re

from campaign.imports.armies.entries import Entry, Line

_REMARK = re.compile(
    r"(enhancements?|warlord|categories|rules|selections|profiles|abilities|weapons?|unit)\b"
    r"(?! [^\W\d])",
    re.IGNORECASE,
)
_RANKS = frozenset(
    {"sergeant", "champion", "leader", "superior", "nob", "exarch", "alpha", "prime", "master"}
    | {"captain", "boss", "ancient", "ui", "vre"}
)
_LOADOUT = re.compile(r" (?:w/|with |on |\()")
_STEM = 5


def count_models(entries: list[Entry]) -> tuple[list[int], bool]:
    """Each unit's models, and whether any of those numbers is a guess."""
    nested = any(_parents(entry.details) for entry in entries)
    continued = any(
        above.bullet and above.count and not line.bullet
        for entry in entries
        for above, line in itertools.pairwise(entry.details)
    )
    counts, guessed = [], False
    for entry in entries:
        count = entry.count or _size(_labelled(entry) or _with_unarmed(entry))
        if not count and not nested and entry.details:
            count = _size(_paired(entry.details) if continued else _named_alike(entry))
            guessed |= count > 1 or not any(line.indent for line in entry.details)
        counts.append(count or 1)
    return counts, guessed


def _size(models: list[Line]) -> int:
    return sum(line.count or 1 for line in models)


def _outermost(details: list[Line]) -> list[Line]:
    solid = [line for line in details if line.bullet and not line.is_hollow]
    margin = min((line.indent for line in solid), default=0)
    return [line for line in solid if line.indent == margin and not _REMARK.match(line.text)]


def _labelled(entry: Entry) -> list[Line]:
    """New Recruit and BattleScribe put a model's wargear after a colon: "• 4x Rifleman: Rifle"."""
    lines = _outermost(entry.details)
    if any(line.bullet.startswith(".") for line in lines):
        parents = _parents(entry.details)
        return [line for line in lines if line.count or ":" in line.text or line in parents]
    if entry.tail.startswith(":") or any(line.count and ": " in line.text for line in lines):
        return [line for line in lines if line.count]
    return []


def _parents(details: list[Line]) -> list[Line]:
    """The official app lists wargear under its model, with hollow or further indented bullets."""
    outermost = set(_outermost(details))
    return [
        line
        for line, below in itertools.pairwise(details)
        if line in outermost
        and (line.count or ":" not in line.text)
        and below.bullet
        and (below.is_hollow or below.indent > line.indent)
    ]


def _with_unarmed(entry: Entry) -> list[Line]:
    """Some exports leave out default wargear, so a model may have no lines under it. Beside models
    that have, it is told from the unit's own wargear by its name."""
    parents = _parents(entry.details)
    if not parents:
        return []
    known, stems = set(parents), _stems(_LOADOUT.split(entry.name)[0])
    others = (line for line in _outermost(entry.details) if line.count and line not in known)
    return parents + [
        each for each in others if _noun(each) in _RANKS or _stem(_noun(each)) in stems
    ]


def _paired(details: list[Line]) -> list[Line]:
    """On Android only the first piece of a model's wargear has a bullet. So with the indentation
    lost, bullets still come in pairs: a model, then its wargear."""
    models, lines = [], [line for line in details if line.count]
    at = 0
    while at + 1 < len(lines):
        if lines[at].bullet and lines[at + 1].bullet:
            models.append(lines[at])
            at += 1
        at += 1
    return models


def _named_alike(entry: Entry) -> list[Line]:
    """With no structure left, a model is what is named like its unit or has a rank."""
    lines = [line for line in entry.details if ":" not in line.text and _words(line.text)]
    stems = _stems(entry.name)
    leaders = [line for line in lines if _noun(line) in _RANKS]
    alike = [line for line in lines if _stem(_noun(line)) in stems]
    if not alike:
        # Several of something, then as many of something else, are models and their weapons.
        pairs = itertools.pairwise(line for line in lines if line not in leaders)
        alike = [one for one, other in pairs if (one.count or 0) > 2 and one.count == other.count]
        alike = alike[:1]
    models = {*leaders, *alike}
    return [line for line in lines if line in models]


def _noun(line: Line) -> str:
    return "".join(_words(_LOADOUT.split(line.text)[0] or line.text)[-1:])


def _stems(unit: str) -> set[str]:
    return {_stem(word) for word in _words(unit)} - {_stem("weapon"), ""}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def _stem(word: str) -> str:
    return word.rstrip("sz")[:_STEM]
