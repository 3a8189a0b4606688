"""Pasted text, cut into entries: each line that states a price, with the lines under it."""

import re
from dataclasses import dataclass, field

from campaign.imports.armies.headings import section_named
from campaign.imports.armies.listing import FIGURE, POINTS_WORD, read_figure, too_many_units
from rulebook import limits

_LONGEST_LINE = 400
_MOST_ENTRIES = 4 * limits.UNITS_IN_ARMY

# (90 points), [90 pts], or among BattleScribe's other costs: [6 PL, 90pts, -1CP].
_OTHER_COST = r"-?\d{1,4} ?[^\W\d][\w ]{0,15}"
_BRACKETED = re.compile(
    rf"[(\[\uff08] ?(?:{_OTHER_COST}, ){{0,3}}({FIGURE}) ?{POINTS_WORD}\.?"
    rf"(?:, {_OTHER_COST}){{0,3}} ?[)\]\uff09]",
    re.IGNORECASE,
)
# As people type a list: "Rifles - 90 pts", "Rifles (90)".
_UNBRACKETED = re.compile(rf"[-\u2013—:=,] ?({FIGURE}) ?{POINTS_WORD}\.?$| (\d{{1,4}}) ?pts$", re.I)
_BARE = re.compile(r"[(\[](\d{1,4})[)\]](?=$|:)")
PRICES = (_BRACKETED, _UNBRACKETED, _BARE)

# A "?" is what is left of a hollow bullet in an encoding that has none.
_BULLET = re.compile(r"[•◦·●○▪‣∙]|(?:\. ?)+(?= )|[-*?o\u2013\ufffd](?= )")
_HOLLOW = set("◦○?o\ufffd")
_COUNT = re.compile(r"(\d{1,4}) ?[x\u00d7] ", re.IGNORECASE)
_OTHER_COUNT = re.compile(r"^(\d{1,2}) (?=[^\W\d])| \(?[x\u00d7] ?(\d{1,3})\)?$", re.IGNORECASE)
_TAG = re.compile(r"^[a-z]{2,10}\d{1,3}: ?| ?\[warlord\]", re.IGNORECASE)
_LEADER_TAG = re.compile(r"^char\d{1,3}:|\[warlord\]", re.IGNORECASE)
_ORNAMENT = "#+=-─—*_ "
_HEADING_MARKS = ("#", "+", "==", "--", "─")


@dataclass(frozen=True)
class Line:
    """`count` is the 4 of "4x Rifleman", and `text` what follows it."""

    indent: int
    bullet: str
    count: int | None
    text: str

    @property
    def is_hollow(self) -> bool:
        return self.bullet in _HOLLOW or self.bullet.count(".") > 1


@dataclass
class Entry:
    """A unit, or something priced like one: a title, a battle size or a subtotal."""

    name: str
    points: float
    count: int | None
    # What follows the price on its line, such as ": Rifle, Knife".
    tail: str
    is_marked_heading: bool
    section: str
    is_tagged_leader: bool
    details: list[Line] = field(default_factory=list)
    is_followed_by_prose: bool = False

    @property
    def is_bare(self) -> bool:
        return not (self.details or self.tail.strip(_ORNAMENT) or self.count)


def parse_line(raw: str) -> Line:
    raw = raw[:_LONGEST_LINE].expandtabs(4)
    text = " ".join(raw.replace("**", "").split())
    bullet = found[0] if (found := _BULLET.match(text)) else ""
    text = text[len(bullet) :].lstrip()
    count = _COUNT.match(text)
    indent = len(raw) - len(raw.lstrip())
    return Line(
        indent, bullet, int(count[1]) if count else None, text[count.end() if count else 0 :]
    )


def cut_entries(lines: list[Line], price: re.Pattern[str], bullets: str = "") -> list[Entry]:
    """A line with a bullet is a detail, even if it has a price, unless that is one of `bullets`."""
    entries: list[Entry] = []
    section, current = "", None
    for line in lines:
        prices = list(price.finditer(line.text)) if line.bullet in bullets else []
        if prices:
            current = _entry(line, prices, section)
            entries.append(current)
            if len(entries) > _MOST_ENTRIES:
                raise too_many_units()
            if current.is_bare:
                section = section_named(current.name) or (
                    "" if current.is_marked_heading else section
                )
        elif line.bullet or line.count:
            if current:
                current.details.append(line)
        elif line.text:
            if current and not current.details:
                current.is_followed_by_prose = True
            named = section_named(line.text.strip(_ORNAMENT + ":"))
            if named or line.text.startswith(_HEADING_MARKS) or _is_shouted(line, current):
                section, current = named or "", None
    return entries


def _is_shouted(line: Line, current: Entry | None) -> bool:
    """A heading in a language that is not known, unless the whole list is in capitals."""
    return line.text.isupper() and not (current and current.name.isupper())


def _entry(line: Line, prices: list[re.Match[str]], section: str) -> Entry:
    # Wargear after a colon may have prices too; so may a title, before its own.
    price = next((each for each in prices if line.text.startswith(":", each.end())), prices[-1])
    name, count = _TAG.sub("", line.text[: price.start()].strip(_ORNAMENT + ":\u2013")), line.count
    if not count and (found := _COUNT.match(name) or _OTHER_COUNT.search(name)):
        count = int(found[found.lastindex or 0])
        name = name[: found.start()] + name[found.end() :]
    points = read_figure(price[price.lastindex or 0])
    is_heading = line.text.startswith(_HEADING_MARKS)
    leads = _LEADER_TAG.search(line.text) is not None
    return Entry(name, points, count, line.text[price.end() :], is_heading, section, leads)
