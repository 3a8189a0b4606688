"""Which row of the table of sentries an army uses (R7)."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from rulebook.armies.units import Unit
from rulebook.squad.catalogue.armoury import Armoury, SentryRow

_OTHER_NAMES = Path(__file__).parents[1] / "data" / "faction_names.toml"


def choose(armoury: Armoury, faction: str, units: Sequence[Unit], chosen: str) -> SentryRow:
    """Return the chosen row, or else the one that the army's faction or its units suggest.

    The dearest units are asked first: a catalogue unit by its force, and any other by its name.
    """
    rows = armoury.sentries
    if row := next((row for row in rows if row.profile.id == chosen), None):
        return row
    clues = [
        armoury.profiles[unit.profile].force if unit.profile else unit.listed_as or unit.name
        for unit in sorted(units, key=lambda unit: (-unit.points, unit.name))
    ]
    guesses = (_suggested(clue, rows) for clue in (faction, *clues))
    return next(filter(None, guesses), rows[-1])


def names(armoury: Armoury) -> Mapping[str, str]:
    """Name each row for a menu, by its profile's id."""
    return {
        row.profile.id: f"{row.words[0].title() if row.words else 'Any other army'}: "
        f"{row.count} \u00d7 {row.profile.name}"
        for row in armoury.sentries
    }


def _suggested(name: str, rows: Iterable[SentryRow]) -> SentryRow | None:
    """Find the first row that has one of its words, or another name for one, in `name`."""
    text = " {} ".format(" ".join(re.findall(r"\w+", re.sub("['\u2019.]", "", name.casefold()))))
    text += " ".join(
        word
        for word, others in _other_names().items()
        if any(f" {other} " in text or f" {other}s " in text for other in others)
    )
    return next((row for row in rows if any(f" {word}" in text for word in row.words)), None)


@cache
def _other_names() -> Mapping[str, Sequence[str]]:
    return tomllib.loads(_OTHER_NAMES.read_text("utf-8"))
