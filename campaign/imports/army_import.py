"""From an uploaded or pasted list to units that an army can be raised with."""

from typing import TypedDict

from campaign.imports.armies.listing import Listing
from campaign.imports.armies.pasted import read_pasted
from campaign.imports.armies.roster import read_roster
from campaign.imports.armies.spreadsheet import has_unit_columns, read_sheet
from campaign.imports.maps.spreadsheet import read_grid
from campaign.imports.maps.text_mapper import is_text_mapper
from campaign.imports.sources import Format, Source, read_sources
from campaign.imports.uploads import Upload, wrong_kind
from rulebook.hexmap.grid import Layout


class ImportedUnitDocument(TypedDict):
    """A free-form unit. `points` is for the whole of it, and `seats` for each model."""

    name: str
    count: int
    points: int
    kind: str
    role: str
    seats: int


class ImportedArmyDocument(TypedDict):
    """`name` is blank if the list has none. `source`: text, roster or spreadsheet."""

    name: str
    points: int
    units: list[ImportedUnitDocument]
    warnings: list[str]
    source: str


def import_army(uploads: list[Upload]) -> ImportedArmyDocument:
    sources, warnings = read_sources(uploads)
    source, listing = _read(_the_list(sources))
    listing.finish()
    return {
        "name": listing.name,
        "points": listing.points,
        "units": [
            {
                "name": unit.name,
                "count": unit.models,
                "points": unit.points,
                "kind": unit.kind.value,
                "role": unit.role.value,
                "seats": unit.seats,
            }
            for unit in listing.units
        ],
        "warnings": warnings + listing.warnings,
        "source": source,
    }


def _the_list(sources: list[Source]) -> Source:
    lists = [source for source in sources if source.format is Format.ROSTER]
    lists = lists or [source for source in sources if source.format is Format.TEXT]
    if not lists:
        raise wrong_kind(f"This is {sources[0].format.value}, not an army list.")
    if len(lists) > 1:
        raise wrong_kind(f"Send one list at a time. This upload holds {len(lists)}.")
    return lists[0]


def _read(source: Source) -> tuple[str, Listing]:
    if source.format is Format.ROSTER:
        return "roster", read_roster(source.document)
    text = source.text
    if not has_unit_columns(text) and (listing := read_pasted(text)):
        return "text", listing
    if listing := read_sheet(text):
        return "spreadsheet", listing
    if is_text_mapper(text) or read_grid(text, Layout.ODD_Q):
        raise wrong_kind("This is a map, not an army list.")
    raise wrong_kind(
        "No units were found. A pasted list gives each unit's points in brackets, as in "
        "10x Rifle Squad (90 points). A spreadsheet has the columns name, models and points."
    )
