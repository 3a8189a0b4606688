"""An army list kept in a spreadsheet: name, models, points, and optionally kind, seats and role."""

import itertools
import re

from campaign.imports.armies.kinds import category, guess_kind, kind_of, role_of
from campaign.imports.armies.listing import FIGURE, POINTS_WORD, Listing, read_figure
from campaign.imports.cells import Row, read_rows
from campaign.imports.uploads import broken, tidy_name
from rulebook.documents import quoted
from rulebook.table.kinds import Kind, Role

# Where a sheet has two headings for one column, the earlier here is taken.
_HEADINGS = {
    "name": "name, unit name, unit, units, squad, datasheet, einheit, nom, unité, unidad, nombre",
    "models": "models, model count, number of models, no of models, count, size, unit size, qty, "
    "quantity, number, no, model, figures, modelle, anzahl, figurines, miniaturas",
    "points": "total points, points total, total pts, points, pts, point, points cost, "
    "point cost, points value, cost, total cost, total, punkte, puntos, punti, coût",
    "kind": "kind, type, unit type, category, typ, art, tipo",
    "seats": "seats, capacity, transport capacity, transport",
    "role": "role, battlefield role, slot",
}
_ORDER = {column: names.split(", ") for column, names in _HEADINGS.items()}
_USUAL_COLUMNS = {"name": 0, "models": 1, "points": 2, "kind": 3, "seats": 4}
_NUMBER = re.compile(rf"['+x]?({FIGURE})0* ?(?:{POINTS_WORD}\.?|x|models?)?", re.IGNORECASE)
_EXPONENT = re.compile(r"\d([.,]\d{1,15})?e\+?0?\d", re.IGNORECASE)
_TOTAL = re.compile(r"((grand|army|sub) ?-?)?(totals?|sum|summe|gesamt)( points| pts)?:?", re.I)
_ON_FOOT = {
    "",
    "-",
    "foot",
    "on foot",
    "troop",
    "character",
    "hq",
    "battleline",
    "monster",
    "beast",
}
_HEAD_OF_FILE = 20_000
_MOST_COLUMNS = 100


def has_unit_columns(text: str) -> bool:
    return _header(read_rows(text[:_HEAD_OF_FILE])) is not None


def read_sheet(text: str) -> Listing | None:
    """None if the text is no such table."""
    rows, listing = read_rows(text), Listing()
    if header := _header(rows):
        at, columns = header
        if "points" not in columns:
            raise broken(f"The header on line {rows[at].line} has no column named points.")
        if "models" not in columns:
            listing.warnings.append("The sheet has no models column, so each unit has one model.")
        if "name" not in columns:
            raise broken(f"The header on line {rows[at].line} has no column for the unit's name.")
        above, body = rows[:at], [row for row in rows[at + 1 :] if row.cells != rows[at].cells]
        _check_commas(body, len(rows[at].cells), columns["points"])
    else:
        columns = _USUAL_COLUMNS
        above = list(itertools.takewhile(lambda row: not _is_usual(row), rows))
        body = rows[len(above) :]
        if not body or sum(map(_is_usual, body)) * 2 < len(rows) - 1:
            return None
        listing.warnings.append("The sheet has no header, so it was read as name, models, points.")
    if above:
        listing.name = next(filter(None, above[0].cells))
    notes = [row for row in body if not _read_row(row, columns, listing)]
    if notes:
        lines = ", ".join(str(row.line) for row in notes[:10])
        listing.warnings.append(f"Lines with no models or points were left out: {lines}.")
    return listing


def _header(rows: list[Row]) -> tuple[int, dict[str, int]] | None:
    for at, row in enumerate(rows[:30]):
        plain = (re.sub(r"\(.*\)", "", cell[:40]).lower() for cell in row.cells[:_MOST_COLUMNS])
        headings = [" ".join(re.findall(r"[^\W_]+", cell)) for cell in plain]
        columns = {}
        for column, names in _ORDER.items():
            if found := next((name for name in names if name in headings), None):
                columns[column] = headings.index(found)
        if len(columns.keys() & {"name", "points", "models"}) > 1:
            return at, columns
    return None


def _check_commas(body: list[Row], width: int, points: int) -> None:
    """An unquoted 1,200 would be read as 1."""
    for line, cells in body:
        if any(cells[width:]) and re.fullmatch(r"\d{3}", cells[points + 1]):
            raise broken(f"Line {line} has more cells than the header. Write 1,200 as 1200.")


def _is_usual(row: Row) -> bool:
    name, models, points = [*row.cells, "", ""][:3]
    numbers = _NUMBER.fullmatch(models) and _NUMBER.fullmatch(points)
    return bool(numbers and name and not _NUMBER.fullmatch(name))


def _read_row(row: Row, columns: dict[str, int], listing: Listing) -> bool:
    """False for a row that is neither a unit nor a total."""
    cells = dict.fromkeys(_ORDER, "")
    cells |= {column: row.cells[at] for column, at in columns.items() if at < len(row.cells)}
    name = cells["name"]
    figures = cells["points"] + cells["models"]
    # A second row of headings, such as units of measure, has neither a name nor a digit.
    if not figures or not (name or re.search(r"\d", figures)):
        return False
    label = name or next(filter(None, row.cells))
    if _TOTAL.fullmatch(label) or (not name and _is_sum(cells["points"], listing)):
        if (total := _NUMBER.fullmatch(cells["points"])) and not label.lower().startswith("sub"):
            listing.declared_points = read_figure(total[1])
        return True
    if not name:
        raise broken(f"Line {row.line} has models or points, but no name.")
    points = _number(cells, "points", row.line)
    models = _whole(cells, "models", row.line) if cells["models"] else 1
    if not cells["models"] and "models" in columns:
        listing.warnings.append(f"Line {row.line} gives no number of models, so it was read as 1.")
    seats = _whole(cells, "seats", row.line) if cells["seats"].strip("-") else 0
    kind = _kind(cells["kind"], seats)
    if kind is None:
        listing.warnings.append(
            f"{tidy_name(name)} was read as infantry, since {quoted(cells['kind'])} is not one "
            f"of: {', '.join(Kind)}."
        )
    elif seats and not kind.is_vehicle:
        listing.warnings.append(f"{tidy_name(name)} is not a vehicle, so its seats were left out.")
    role = Role.OTHER if category(cells["role"]) == Role.OTHER else None
    role = role or role_of({category(cells["role"] or cells["kind"])})
    listing.add(name, models, points, kind or Kind.INFANTRY, role, seats)
    return True


def _is_sum(cell: str, listing: Listing) -> bool:
    found = _NUMBER.fullmatch(cell)
    return found is not None and read_figure(found[1]) == listing.points


def _number(cells: dict[str, str], column: str, line: int) -> float:
    if found := _NUMBER.fullmatch(cells[column]):
        return read_figure(found[1])
    if _EXPONENT.fullmatch(cells[column]):
        return round(float(cells[column].replace(",", ".")), 2)
    given = quoted(cells[column]) if cells[column] else "nothing"
    raise broken(f"Line {line} has {given} under {column}, where a number such as 10 belongs.")


def _whole(cells: dict[str, str], column: str, line: int) -> int:
    figure = _number(cells, column, line)
    if not figure.is_integer():
        raise broken(f"Line {line} has {quoted(cells[column])} under {column}, which is not whole.")
    return int(figure)


def _kind(cell: str, seats: int) -> Kind | None:
    word = category(cell)
    if word in _ON_FOOT:
        return Kind.VEHICLE if seats and not word else Kind.INFANTRY
    named = next((kind for kind in Kind if category(kind) == word), None)
    return named or kind_of({word}, word) or guess_kind(word)
