"""The themes that a map can have. A theme changes its art and its names, and no rule."""

from enum import StrEnum


class MapTheme(StrEnum):
    """A look for the map, with place names to match."""

    FANTASY = "fantasy"
    FAR_FUTURE = "far-future"
    PLAIN = "plain"
