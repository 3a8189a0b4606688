"""What the editor's page shows: a card for each entry, under its section's heading."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from rulebook.packs.editing.draft import Draft
from rulebook.packs.editing.entries import (
    SECTION_OF,
    SECTIONS,
    SETUP_KEYS,
    Entry,
    kinds_for,
    unchanged_land,
    users_of,
)
from rulebook.packs.editing.menus import Menu
from rulebook.packs.editing.paths import get
from rulebook.packs.editing.sentences import Sentences
from rulebook.packs.editing.shapes import model_of
from rulebook.packs.editing.slots import spots_in
from rulebook.packs.parts import Action, Rule
from rulebook.packs.vocabulary.announcements import Win
from rulebook.schema import Document
from rulebook.strategy.settings import SETTINGS

# Each section's heading, what it is for, and a name that shows what might be typed.
_HEADINGS = {
    "counters": ("Counters", "Numbers that players, armies, units or hexes keep.", "Gold"),
    "tags": ("Tags", "Marks that something has or lacks.", "Fortress"),
    "rules": ("Rules", "What happens by itself, for each player and in this order.", "Mines pay"),
    "actions": ("Actions", "What a player may choose to do.", "Dig a mine"),
    "tables": ("Tables", "Dice with a result for each roll, which a rule rolls on.", "Omens"),
    "terrain": ("Land", "New kinds of land, and which land can be owned.", "Swamp"),
    "phases": ("Phases", "Stretches of the campaign, from turn 1.", "Spring"),
}


@dataclass(frozen=True)
class Card:
    """One entry. It has `sentences` while it is open."""

    entry: Entry
    # A rule or an action in one plain sentence.
    reading: str
    summary: str
    problem: str
    warning: str
    users: list[Entry]
    sentences: Sentences | None


def cards_context(draft: Draft, open_key: str) -> dict[str, Any]:
    users = users_of(draft.document)
    cards = [_card(draft, entry, users, is_open=entry.key == open_key) for entry in draft.entries]
    sections = [
        {
            "key": key,
            "noun": section.noun,
            "is_ordered": section.is_ordered,
            **dict(zip(("title", "purpose", "example"), _HEADINGS[key], strict=True)),
            "cards": [card for card in cards if card.entry.section is section],
        }
        for key, section in SECTIONS.items()
    ]
    return {
        "basics": cards[0],
        "sections": sections,
        "open_card": next((card for card in cards if card.sentences), None),
        "wrong_cards": [card for card in cards if card.problem],
        "warned_cards": [card for card in cards if card.warning],
        "winning_cards": [card for card in cards if _gives_the_win(draft, card.entry)],
        "unchanged_land": unchanged_land(draft.document),
        "setup": _setup(draft.document),
    }


def menu_context(menu: Menu) -> dict[str, Any]:
    numbered = groupby(enumerate(menu.options), key=lambda each: each[1].heading)
    creates = SECTION_OF.get(menu.creates)
    return {
        "menu": menu,
        "menu_groups": [(heading, list(options)) for heading, options in numbered],
        "creates": creates,
        "kinds": creates and kinds_for(creates),
    }


def _card(
    draft: Draft, entry: Entry, users: dict[tuple[str, str], list[Entry]], *, is_open: bool
) -> Card:
    problem = next(iter(draft.problems_in(entry).values()), "")
    warning = next(iter(draft.warnings_in(entry).values()), "")
    named_by = users.get((entry.section.noun, entry.id), []) if entry.section and entry.id else []
    sentences = Sentences.of_entry(draft, entry) if is_open else None
    reading = _reading(draft, entry)
    summary = reading or _summary(draft, entry)
    return Card(entry, reading, summary, problem, warning, named_by, sentences)


def _gives_the_win(draft: Draft, entry: Entry) -> bool:
    spots = spots_in(draft.document, entry.path, entry.model) if entry.section else ()
    return any(model_of(spot.shape, get(draft.document, spot.path)) is Win for spot in spots)


def _reading(draft: Draft, entry: Entry) -> str:
    if not draft.can_be_read(entry):
        return ""
    if entry.model is Rule:
        return draft.pack.rules[int(entry.path[1])].words(draft.pack)
    return draft.pack.actions[str(entry.id)].words(draft.pack) if entry.model is Action else ""


def _summary(draft: Draft, entry: Entry) -> str:
    written = Sentences.of_entry(draft, entry)
    if entry.model in (Rule, Action):
        return written.text
    lines = [line.text[0].upper() + line.text[1:] for line in written.lines if line.text]
    return " ".join(text if text.endswith(".”") else f"{text}." for text in lines)


def _setup(document: Document) -> list[dict[str, str]]:
    """List what the pack brings besides its own rules, each with the key that takes it out."""
    values = document.get("settings", {})
    settings = [
        {"key": f"settings.{name}", "what": setting.label, "value": _in_words(name, values[name])}
        for name, setting in SETTINGS.items()
        if name in values
    ]
    others = [{"key": key, "what": what} for key, what in SETUP_KEYS.items() if document.get(key)]
    return [*settings, *others]


def _in_words(setting: str, value: Any) -> str:
    if choices := SETTINGS[setting].choices:
        return choices[value].label
    if setting == "grades":
        return ", ".join(grade["name"] for grade in value) or "none"
    if isinstance(value, dict):
        return "its own"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
