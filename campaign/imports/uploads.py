"""An uploaded file, the limits on it, and the refusals that all the readers share."""

from dataclasses import dataclass

from accounts.json_text import MEGABYTE
from rulebook import limits
from rulebook.refusal import Malformed, TooLarge

MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED = 50 * MEGABYTE
MOST_FILES = 100


@dataclass(frozen=True)
class Upload:
    """One uploaded file.

    The name serves to match a tileset to its map. It never decides the format.
    """

    name: str
    content: bytes


def check_bytes(size: int) -> None:
    """Refuse an upload of this many bytes if it is over the limit."""
    if size > MOST_BYTES:
        raise too_large(f"An upload may be at most {MOST_BYTES // MEGABYTE} MB in all.")


def broken_file(problem: str) -> Malformed:
    return Malformed("", problem, code="broken_file")


def wrong_file(problem: str) -> Malformed:
    return Malformed("", problem, code="wrong_file")


def too_large(problem: str) -> TooLarge:
    return TooLarge("too_large", problem)


def tidy_name(text: str) -> str:
    """Make text from a file fit to be a name: one printable line, within the limit."""
    words = " ".join(text[: limits.NAME * 10].split())
    printable = "".join(filter(str.isprintable, words))
    return " ".join(printable.split())[: limits.NAME].strip()
