"""The manual as a club that plays its own game reads it, with no word of our battle rules (C29).

The chapters on the map and the campaign mention the battle systems in passing. Each sentence or
table that does is left out, so the manual itself needs no second version.
"""

import re

# Its table describes every game. The Rules page lists the campaign's own settings instead.
_SETTINGS_SECTION = re.compile(r"^## Settings\n.*?(?=^## )", re.MULTILINE | re.DOTALL)
_REWORDED = {
    r"(?:handed|goes|go) to the computer": "settled without a table",
    r"The computer fights the battle": "The battle is settled without a table",
    r"is a profile from the catalogue, or a": "is a",
}
_OF_A_BATTLE_SYSTEM = re.compile(
    r"\b[QRW]\d{1,2}\b|\bC36\b|city fight|warband|stand-in|profile|catalogue|set-up|replay|forecast"
    r"|`computer`|computer (?:\w+ )?(?:fights?|fought|to fight)|mixed force"
    r"|battle's report|settings below",
    re.IGNORECASE,
)
_ITEM = re.compile(r"^(?=- |\d+\. )", re.MULTILINE)
_BULLET = re.compile(r"(?:- |\d+\. )?")
_BETWEEN_SENTENCES = re.compile(r"(?:(?<=\.)|(?<=\.\*\*))\s+")


def for_own_game(chapter: str) -> str:
    """Return a chapter's Markdown, less all that is about the battle systems."""
    chapter = _SETTINGS_SECTION.sub("", chapter)
    for ours, theirs in _REWORDED.items():
        chapter = re.sub(ours, theirs, chapter)
    return "\n\n".join(map(_block, chapter.split("\n\n")))


def _block(block: str) -> str:
    if not _OF_A_BATTLE_SYSTEM.search(block):
        return block
    return "" if block.startswith("|") else "".join(map(_item, _ITEM.split(block)))


def _item(item: str) -> str:
    """Keep the other sentences of a paragraph, or of one item of a list."""
    words = _BULLET.sub("", item, count=1)
    sentences = _BETWEEN_SENTENCES.split(words.strip())
    kept = " ".join(each for each in sentences if not _OF_A_BATTLE_SYSTEM.search(each))
    return f"{item.removesuffix(words)}{kept}\n" if kept else ""
