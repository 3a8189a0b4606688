"""Numbers as words in a sentence, for logs, briefings and refusals."""

from functools import lru_cache


@lru_cache(maxsize=1024)
def counted(number: float, noun: str, plural: str = "") -> str:
    """Write a number with its noun: "no hits", "1 hit", "3 hits"."""
    amount = f"{number:,.10g}" if number else "no"
    return f"{amount} {noun if number == 1 else plural or noun + 's'}"


def inches(length: float) -> str:
    return counted(max(0.1, round(length, 1)), "inch", "inches")
