"""Turn an uploaded or pasted army list into units that an army can be raised with."""

from collections.abc import Sequence
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from campaign.imports.armies.imported_list import ImportedList, UnusedLine
from campaign.imports.armies.pasted import read_pasted
from campaign.imports.armies.reimport import PresentUnit, carry_over
from campaign.imports.armies.roster import read_roster
from campaign.imports.armies.spreadsheet import has_unit_columns, read_sheet
from campaign.imports.formats import FileFormat, IdentifiedFile, identify_files
from campaign.imports.maps.spreadsheet import read_grid
from campaign.imports.maps.text_mapper import is_text_mapper
from campaign.imports.uploads import Upload, wrong_file
from rulebook.armies.statistics import Statistics
from rulebook.armies.units import Unit
from rulebook.fields import CheckedAs
from rulebook.hexmap.grid import Layout
from rulebook.schema import Document


class ImportedUnitDocument(TypedDict):
    """A free-form unit. `points` is for the whole of it, and `seats` for each model.

    One that survives from the army replaced has its `id` and `name`, and `listed_as` if the list
    calls it something else.
    """

    name: str
    count: int
    points: int
    kind: str
    role: str
    seats: int
    id: NotRequired[str]
    listed_as: NotRequired[str]
    style: NotRequired[str]
    statistics: NotRequired[Annotated[Document, CheckedAs(Statistics)]]


class DroppedUnitDocument(TypedDict):
    """A unit of the army replaced that is not in the new list."""

    id: str
    name: str


class ImportedArmyDocument(TypedDict):
    """An imported list. `name` is blank if it has none. `source`: text, roster or spreadsheet.

    `stated_points` is the total that the list gives, if any. `guessed_counts` are the places in
    `units`, from 0, of those whose `count` is a guess.
    """

    name: str
    points: int
    units: list[ImportedUnitDocument]
    warnings: list[str]
    source: str
    stated_points: int | None
    guessed_counts: list[int]
    unused_lines: list[UnusedLine]
    dropped_units: list[DroppedUnitDocument]


def import_army(uploads: list[Upload], present: Sequence[PresentUnit] = ()) -> ImportedArmyDocument:
    """Read the one army list among the uploads, to replace any `present` units."""
    sources, warnings = identify_files(uploads)
    source, army_list = _read(_pick_list(sources))
    gone = carry_over(army_list, present)
    dropped: list[DroppedUnitDocument] = [
        {"id": old.id, "name": old.name} for old in gone if old.id
    ]
    army_list.finish()
    if dropped:
        army_list.warnings.append(
            "These units are not in the new list, and their history goes with them: "
            f"{', '.join(each['name'] for each in dropped)}."
        )
    return {
        "name": army_list.name,
        "points": army_list.points,
        "units": [_describe(unit) for unit in army_list.units],
        "warnings": warnings + army_list.warnings,
        "source": source,
        "stated_points": round(stated[-1]) if (stated := army_list.declared_points) else None,
        "guessed_counts": army_list.guessed,
        "unused_lines": army_list.unused,
        "dropped_units": dropped,
    }


def _describe(unit: Unit) -> ImportedUnitDocument:
    document: ImportedUnitDocument = {
        "name": unit.name,
        "count": unit.models,
        "points": unit.points,
        "kind": unit.kind.value,
        "role": unit.role.value,
        "seats": unit.seats,
    }
    if unit.id:
        document["id"] = unit.id
    if unit.listed_as:
        document["listed_as"] = unit.listed_as
    if unit.style:
        document["style"] = unit.style.value
    if unit.statistics:
        document["statistics"] = unit.statistics.document()
    return document


def _pick_list(sources: list[IdentifiedFile]) -> IdentifiedFile:
    """Pick the army list among the files. A roster is preferred to plain text."""
    lists = [source for source in sources if source.format is FileFormat.ROSTER]
    lists = lists or [source for source in sources if source.format is FileFormat.TEXT]
    if not lists:
        raise wrong_file(f"This is {sources[0].format.value}, not an army list.")
    if len(lists) > 1:
        raise wrong_file(f"Send one list at a time. This upload holds {len(lists)}.")
    return lists[0]


def _read(source: IdentifiedFile) -> tuple[str, ImportedList]:
    """Read a list with the reader that fits it, and name its format."""
    if source.format is FileFormat.ROSTER:
        return "roster", read_roster(source.document)
    text = source.text
    if not has_unit_columns(text) and (army_list := read_pasted(text)):
        return "text", army_list
    if army_list := read_sheet(text):
        return "spreadsheet", army_list
    if is_text_mapper(text) or read_grid(text, Layout.ODD_Q):
        raise wrong_file("This is a map, not an army list.")
    raise wrong_file(
        "No units were found. A pasted list gives each unit's points in brackets, as in "
        "10x Rifle Squad (90 points). A spreadsheet has the columns name, models and points."
    )
