"""A list pasted from the official app, New Recruit or BattleScribe, or typed in their manner."""

import itertools
import re

from campaign.imports.armies.entries import PRICES, Entry, Line, cut_entries, parse_line
from campaign.imports.armies.headings import is_battle_size, is_total, section_named
from campaign.imports.armies.kinds import TRANSPORTS, guess_kind, kind_of, role_of
from campaign.imports.armies.listing import FIGURE, POINTS_WORD, Listing, read_figure
from campaign.imports.armies.model_counts import count_models
from campaign.imports.decoding import lines_of
from rulebook.table.kinds import Kind

MOST_LINES = 10_000
# Few units cost this much, and most armies do.
_ARMY_POINTS = 500
_LIMIT_STEP = 250
_HEAD_OF_FILE = 20_000
_STATED_TOTAL = re.compile(rf"total(?: army)?(?: points)? ?: ?({FIGURE}) ?{POINTS_WORD}?$", re.I)
_LEADS = re.compile(
    r"\b(warlord|kriegsherr|seigneur de guerre)\b|\((character|charaktermodell|personnage)\)", re.I
)
_STATED_NAME = re.compile(r"\+ ?(?:(?:army|list) name|faction keyword) ?: ?(.+)", re.IGNORECASE)


def is_priced(text: str) -> bool:
    lines = map(parse_line, text[:_HEAD_OF_FILE].split("\n"))
    return any(price.search(line.text) for line in lines for price in PRICES)


def read_pasted(text: str) -> Listing | None:
    """None if no line of the text has a price."""
    lines = [parse_line(line) for line in lines_of(text, MOST_LINES) if line.strip()]
    entries = _entries(lines)
    if not entries:
        return None
    listing = Listing()
    units = _units(entries, listing)
    _read_banner(lines, listing)
    counts, guessed = count_models(units)
    for unit, models in zip(units, counts, strict=True):
        wargear = " ".join([unit.tail, *(line.text for line in unit.details)])
        kind = kind_of({unit.section}, unit.name) or guess_kind(unit.name, wargear)
        leads = unit.is_tagged_leader or _LEADS.search(wargear)
        role = role_of({"character" if leads else unit.section})
        listing.add(unit.name, models, unit.points, kind or Kind.INFANTRY, role)
    if guessed:
        listing.warnings.append(
            "The text has lost its indentation, so the model counts are guesses. Check them."
        )
    elif units and all(unit.is_bare for unit in units):
        listing.warnings.append("The text gives no model counts, so each unit has one model.")
    listing.warn_of_seats([unit.name for unit in units if unit.section in TRANSPORTS])
    return listing


def _entries(lines: list[Line]) -> list[Entry]:
    """By the strictest notation that finds more than a title."""
    attempts = []
    for price in PRICES:
        for bullets in ("", "-*•"):
            entries = cut_entries(lines, price, bullets)
            attempts.append(entries)
            if len(entries) > 1 or (entries and (entries[0].count or entries[0].tail)):
                return entries
    return next(filter(None, attempts), [])


def _units(entries: list[Entry], listing: Listing) -> list[Entry]:
    """Sets aside what is only priced like a unit, and takes the name and total from it."""
    first, *rest = entries
    totals = [entry for entry in entries if is_total(entry.name)]
    units = _without_subtotals([entry for entry in rest if not _is_heading(entry)])
    sized = bool(rest) and is_battle_size(rest[0].name)
    if units and units[0] is rest[0] and _is_limit(units[0], first, units[1:]):
        units, sized = units[1:], True
    if _is_heading(first):
        if first.is_marked_heading and first.points == sum(unit.points for unit in units):
            listing.name = "" if section_named(first.name) else first.name
    elif sized or _is_title(first, rest, units):
        listing.name = f"{first.count} {first.name}" if first.count else first.name
        listing.declared_points = first.points
    else:
        units = _without_subtotals([first, *units])
    if totals:
        listing.declared_points = totals[-1].points
    return units


def _is_heading(entry: Entry) -> bool:
    named = entry.is_bare and section_named(entry.name)
    return bool(
        entry.is_marked_heading or named or is_battle_size(entry.name) or is_total(entry.name)
    )


def _is_limit(entry: Entry, title: Entry, units: list[Entry]) -> bool:
    """A battle size in an unknown language: a round figure, straight after a title within it."""
    is_round = entry.points >= _ARMY_POINTS and entry.points % _LIMIT_STEP == 0
    adds_up = title.points == sum(unit.points for unit in units)
    return is_round and not entry.count and not title.details and adds_up


def _is_title(first: Entry, rest: list[Entry], units: list[Entry]) -> bool:
    if any(line.count for line in first.details) or first.tail.startswith(":"):
        return False
    if not units:
        return first.is_followed_by_prose and first.points >= _ARMY_POINTS and not first.count
    total = sum(unit.points for unit in units)
    stands_apart = (
        first.is_followed_by_prose
        or rest[0].is_marked_heading
        or (not first.count and not any(unit.is_bare for unit in units))
    )
    if first.points == total:
        is_twin = any(unit.name == first.name for unit in units)
        return stands_apart or (len(units) > 1 and not is_twin and not first.count)
    dwarfs_units = first.points > max(unit.points for unit in units) and 2 * first.points > total
    least = _LIMIT_STEP if stands_apart else _ARMY_POINTS
    return dwarfs_units and not first.count and first.points >= least


def _without_subtotals(entries: list[Entry]) -> list[Entry]:
    """A heading that is not known by name has no wargear, and costs what the next units do."""
    units: list[Entry] = []
    for entry in reversed(entries):
        described = itertools.takewhile(lambda unit: not unit.is_bare, units)
        sums = list(itertools.accumulate(unit.points for unit in described))
        looks_like_one = entry.name.isupper() and units and not units[0].name.isupper()
        if not (entry.is_bare and entry.points in (sums if looks_like_one else sums[1:])):
            units.insert(0, entry)
    return units


def _read_banner(lines: list[Line], listing: Listing) -> None:
    """New Recruit's tournament styles state the total and the faction between rows of pluses."""
    for line in lines:
        if total := _STATED_TOTAL.search(line.text):
            listing.declared_points = read_figure(total[1])
        elif not listing.name and (name := _STATED_NAME.match(line.text)):
            listing.name = name[1]
