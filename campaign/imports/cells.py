"""The cells of a spreadsheet, saved as CSV or pasted."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from campaign.imports.decoding import lines_of
from campaign.imports.uploads import broken, too_large

MOST_LINES = 20_000
MOST_CELLS = 500_000
_SEPARATORS = "\t;|,"
_SAMPLE_LINES = 60
_SAMPLE_WIDTH = 5_000
_DECLARED = re.compile(r'"?sep=(.)"?[\t;|,]*', re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_rows(text: str) -> list[Row]:
    """The rows that hold anything, with the spaces round each cell dropped."""
    lines = lines_of(text, MOST_LINES)
    if declared := _DECLARED.fullmatch(lines[0]):
        lines[0] = ""
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _separator(lines)
    if text.count(separator) > MOST_CELLS:
        raise too_large(f"This has over {MOST_CELLS:,} cells, which is more than can be read.")
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    try:
        rows = [Row(reader.line_num, [_bare(cell) for cell in cells]) for cells in reader]
    except csv.Error:
        problem = "has a cell that is far too long, or a quotation mark that is never closed"
        raise broken(f"Line {reader.line_num:,} {problem}.") from None
    return [row for row in rows if any(row.cells)]


def _bare(cell: str) -> str:
    """Spreadsheets write ="..." to keep a cell as text."""
    cell = cell.strip()
    return cell[2:-1].strip() if cell.startswith('="') and cell.endswith('"') else cell


def _separator(lines: list[str]) -> str:
    """The one that splits the most lines alike. csv.Sniffer is misled by a title, and is slow."""
    sample = [line[:_SAMPLE_WIDTH] for line in lines if line.strip()][:_SAMPLE_LINES]

    def agreement(separator: str) -> tuple[int, int]:
        widths = Counter(len(next(csv.reader([line], delimiter=separator))) for line in sample)
        del widths[1]
        return widths.total(), max(widths.values(), default=0)

    return max(_SEPARATORS, key=agreement)
