from argparse import ArgumentTypeError
from collections.abc import Callable


class Stop(Exception):
    """A command cannot go on, for a reason that its user can put right."""


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most):
            raise ArgumentTypeError(f"expected a whole number from {least:,} to {most:,}")
        return int(text)

    return read
