"""docs/rules and the tests, held against each other."""

import re

from tests.fixtures.programs import ROOT

MANUAL = {page.name: page.read_text() for page in (ROOT / "docs" / "rules").glob("*.md")}
LAST_OF_EACH = {"M": 15, "B": 5, "C": 38, "P": 14, "Q": 20, "R": 12, "W": 9}
RULES = {
    id_: heading
    for text in MANUAL.values()
    for id_, heading in re.findall(r"^\*\*([BMCPQRW]\d+)\b(.*)", text, re.MULTILINE)
}


def test_the_manual_has_every_rule():
    ids = {f"{letter}{n}" for letter, last in LAST_OF_EACH.items() for n in range(1, last + 1)}
    assert RULES.keys() == ids


def test_each_rule_is_marked_as_the_sources_or_as_a_house_ruling():
    whole = "".join(
        text for text in MANUAL.values() if "All of this page is house rulings **[H]**" in text
    )
    unmarked = [id_ for id_, text in RULES.items() if not re.search(r"\[[SH]\]", text)]
    assert [id_ for id_ in unmarked if f"\n**{id_} " not in whole] == []


def test_each_rule_has_a_test_that_names_it():
    sources = "".join(file.read_text() for file in (ROOT / "tests").rglob("test_*.py"))
    named = {
        word.upper()
        for title in re.findall(r"def test_(\w+)", sources)
        for word in title.split("_")
    }
    assert sorted(RULES.keys() - named) == []
