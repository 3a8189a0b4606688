"""Match a changed list with the army that it replaces, so that surviving units stay themselves.

A unit's records, and a pack's counters and tags, follow its id.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import ConfigDict

from campaign.imports.armies.imported_list import ImportedList
from rulebook import limits
from rulebook.armies.statistics import Statistics, Style
from rulebook.armies.units import Unit, UnitId
from rulebook.fields import AtMost, Many, Member, Name, Points, Whole
from rulebook.schema import Schema
from rulebook.table.kinds import Kind, Role


class PresentUnit(Schema):
    """A unit of the army that a list replaces, as the API shows it."""

    model_config = ConfigDict(extra="ignore")

    id: UnitId | None = None
    name: Name
    listed_as: Name | None = None
    count: Annotated[int, Whole(1)] = 1
    models: Annotated[int, Whole(1)] | None = None
    points: Points = 0
    kind: Member[Kind] | None = None
    role: Member[Role] | None = None
    seats: Annotated[int, Whole(0, limits.MODELS_A_SIDE)] = 0
    style: Member[Style] | None = None
    statistics: Statistics | None = None

    @property
    def size(self) -> int:
        return self.models or self.count


class PresentArmy(Schema):
    """The army that a list replaces. Only its units are read."""

    model_config = ConfigDict(extra="ignore")

    units: Annotated[Many[PresentUnit], AtMost(limits.UNITS_IN_ARMY)]


def carry_over(army_list: ImportedList, present: Sequence[PresentUnit]) -> list[PresentUnit]:
    """Give each surviving unit of the list its id and name, and return the units that are gone.

    What the list can only guess stays as the player had it: seats, a number of models, how it
    fights and, unless it states them, the kind and role.
    """
    pairs = _pair(army_list.units, present)
    for at, place in pairs.items():
        unit, old = army_list.units[at], present[place]
        if not army_list.states_kinds and not unit.seats:
            unit = replace(unit, kind=old.kind or unit.kind, role=old.role or unit.role)
        if at in army_list.guessed and (unit.models == 1 or unit.points == old.points):
            unit = replace(unit, models=old.size)
        army_list.units[at] = replace(
            unit,
            id=old.id or "",
            name=old.name,
            listed_as=unit.name if unit.name != old.name else None,
            seats=(unit.seats or old.seats) if unit.kind.is_vehicle else 0,
            style=old.style,
            statistics=unit.statistics or old.statistics,
        )
    return [old for place, old in enumerate(present) if place not in pairs.values()]


def _pair(units: Sequence[Unit], present: Sequence[PresentUnit]) -> dict[int, int]:
    """Pair the places of units with one name: the nearest in points and size first."""
    names = [{_key(old.name), _key(old.listed_as or old.name)} for old in present]
    candidates = sorted(
        (abs(unit.points - old.points), abs(unit.models - old.size), at, place)
        for at, unit in enumerate(units)
        for place, old in enumerate(present)
        if _key(unit.name) in names[place]
    )
    pairs: dict[int, int] = {}
    for *_, at, place in candidates:
        if at not in pairs and place not in pairs.values():
            pairs[at] = place
    return pairs


def _key(name: str) -> str:
    """Spell a name without its capitals, spaces, punctuation or plural."""
    return "".join(filter(str.isalnum, name.casefold())).removesuffix("s") or name
