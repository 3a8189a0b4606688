"""M2: the kinds of ground. What each costs is in the ruleset."""

from enum import StrEnum


class Terrain(StrEnum):
    CLEAR = "clear"
    HILLS = "hills"
    FOREST = "forest"
    MOUNTAINS = "mountains"
    CITY = "city"
    SPRAWL = "sprawl"
    WATER = "water"
    OFF_MAP = "off-map"

    def __init__(self, value: str) -> None:
        self.is_land = value not in ("water", "off-map")
        self.is_urban = value in ("city", "sprawl")


BY_LETTER = dict(zip(".hfmcs~x", Terrain, strict=True))
LETTERS = {terrain: letter for letter, terrain in BY_LETTER.items()}
