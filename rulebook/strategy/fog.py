"""C10: how much of an army a viewer knows."""

from enum import IntEnum


class Knowledge(IntEnum):
    MARKER = 1  # its hex and owner
    SPOTTED = 2  # also its name, points, mobility and list
    EVERYTHING = 3  # also its stance: its own side, and the GM


def knowledge(fog: str, *, spotted: bool) -> Knowledge:
    """What a side knows of an enemy army."""
    return Knowledge.SPOTTED if spotted or fog == "off" else Knowledge.MARKER
