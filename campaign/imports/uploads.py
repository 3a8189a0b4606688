"""What somebody sent, the limits on it, and how it is refused."""

from dataclasses import dataclass

from accounts.json_text import MEGABYTE
from rulebook import limits
from rulebook.refusal import Malformed, TooLarge

MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED = 50 * MEGABYTE
MOST_FILES = 100


@dataclass(frozen=True)
class Upload:
    """The name serves to match a tileset to its map. It never decides the format."""

    name: str
    content: bytes


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise too_large(f"An upload may be at most {MOST_BYTES // MEGABYTE} MB in all.")


def broken(problem: str) -> Malformed:
    return Malformed("", problem, code="broken_file")


def wrong_kind(problem: str) -> Malformed:
    return Malformed("", problem, code="wrong_file")


def too_large(problem: str) -> TooLarge:
    return TooLarge("too_large", problem)


def tidy_name(text: str) -> str:
    """Text from a file, made fit to be a name: one printable line, within the limit."""
    words = " ".join(text[: limits.NAME * 10].split())
    printable = "".join(filter(str.isprintable, words))
    return " ".join(printable.split())[: limits.NAME].strip()


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
