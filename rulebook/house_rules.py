"""A ruleset in words, and where it differs from another."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rulebook.documents import Document
from rulebook.figures import CELLS, FIGURES, Figure
from rulebook.hexmap.steps import movement_points


class Line(NamedTuple):
    rule: str
    name: str
    value: str
    was: str

    @property
    def changed(self) -> bool:
        return self.value != self.was


def compare(ruleset: Document, before: Document, mission_name: Callable[[str], str]) -> list[Line]:
    """One line for each number and table, changed or not."""
    pairs = zip(_lines(ruleset, mission_name), _lines(before, mission_name), strict=True)
    return [Line(*now, was) for now, (_, _, was) in pairs]


def shown(figure: Figure, value: int) -> str:
    return f"{movement_points(value)} MP" if figure.in_thirds else f"{value:,}"


def _lines(ruleset: Document, mission_name: Callable[[str], str]) -> Iterator[tuple[str, str, str]]:
    for figure in FIGURES:
        yield figure.rule, figure.name, shown(figure, figure.value(ruleset))
    yield "M13", "Cover", ", ".join(ruleset["spotting"]["cover"]) or "none"
    for (ground, spotted), name in CELLS.items():
        missions = [mission_name(mission) for mission in ruleset["missions"][ground][spotted]]
        if spotted == "one":
            yield "M14", name, f"it picks: {', '.join(missions)}"
        else:
            faces = ", ".join(f"{face} {mission}" for face, mission in enumerate(missions, 1))
            yield "M14", name, f"d{len(missions)}: {faces}"
