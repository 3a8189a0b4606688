"""The drawings that a pack's terrain can have, each on its usual colour. A unit is a hex's side."""

from typing import NamedTuple

from campaign.core.drawings.strokes import INK, Drawing, Stroke, oval, placed, several
from campaign.core.drawings.themes.theme import Theme
from rulebook.hexmap.terrain import Art, OwnTerrain


class TerrainArt(NamedTuple):
    """What is drawn on each hex of a terrain, and on what ground."""

    colour: str
    drawing: Drawing


_REEDS = (
    Stroke("M-30 2 30 2 M-16 11 18 11", line="#3f7387", width=4.5),
    Stroke(
        "M0 0 0 -32 M-7 0 Q-8 -14 -15 -25 M7 0 Q8 -14 15 -25 M-14 0 -24 -13 M14 0 24 -13",
        line="#31502f",
        width=3.4,
    ),
    Stroke("M0 -24 0 -35", line="#4b3722", width=6.5),
)
_WHEAT = Stroke(
    "M-24 -18 34 -18 24 18 -34 18 Z",
    "#ecd98a",
    "#7d6a2c",
    2.6,
)
_FIELD = (
    _WHEAT,
    Stroke("M-12 -18 -22 18 M-1 -18 -11 18 M11 -18 1 18 M22 -18 12 18", None, "#9a8236", 2.6),
)
_FALLOW = (
    _WHEAT._replace(fill="#bfb866"),
    Stroke("M-26 -9 31 -9 M-29 0 29 0 M-31 9 26 9", line="#77772f", width=2.6),
)
_DUNE = (
    Stroke("M-2 -18 Q24 -14 44 8 20 2 6 10 14 -6 -2 -18 Z", "#c9a862"),
    Stroke("M-44 6 Q-24 -18 -2 -18 24 -14 44 8 M-2 -18 Q14 -6 6 10", line="#8a6a32", width=3),
)
_WALL = (
    Stroke(
        "M-28 0 -28 -44 -16 -44 -12 -34 2 -36 8 -22 18 -20 20 -10 28 -8 28 0 Z", "#efe8d6", INK, 3
    ),
    Stroke("M-17 0 -17 -16 Q-10 -28 -3 -16 L-3 0 Z", "#5d5446"),
)
_COLUMN = (
    Stroke("M-7 0 -7 -40 0 -35 7 -44 7 0 Z", "#efe8d6", INK, 3),
    Stroke("M-12 4 -12 -3 12 -3 12 4 Z", "#cfc5ad", INK, 3),
)
_CRAG = (
    Stroke("M-28 0 -22 -24 -8 -42 8 -36 20 -20 28 0 Z", "#d8d0bd"),
    Stroke("M-8 -42 8 -36 20 -20 28 0 4 0 0 -20 Z", "#817c7a"),
    Stroke("M-28 0 -22 -24 -8 -42 8 -36 20 -20 28 0", line=INK, width=3.2),
)
_FLAKE = (Stroke("M0 -20 0 20 M-17 -10 17 10 M-17 10 17 -10", line="#5c8aa3", width=3.6),)
_POOL = (
    Stroke(
        "M-36 0 Q-34 -20 -8 -16 10 -24 28 -14 44 -2 26 12 10 14 -2 18 -36 20 -36 0 Z",
        "#6dacb4",
        "#35586a",
        3,
    ),
    Stroke("M-18 -3 4 -3 M-2 6 16 6", line="#d9eee6", width=3),
)
_CRATER = (
    Stroke(oval(0, 0, 34, 21), "#cdbfab", "#4f4336", 2.8),
    Stroke(oval(0, -1, 23, 12), "#5f5347"),
    Stroke(oval(4, 3, 15, 6), "#8b7d6d"),
)  # fmt: skip

_ART: dict[Art, TerrainArt] = {
    "marsh": TerrainArt("#9fb898", several(_REEDS, (18, -22, 1), (-36, 14, 1), (22, 46, 1))),
    "fields": TerrainArt(
        "#dccb7c",
        several(_FIELD, (-22, -22, 1), (18, 26, 1))
        + several(_FALLOW, (36, -20, 0.7), (-42, 24, 0.7)),
    ),
    "dunes": TerrainArt("#ead69c", several(_DUNE, (14, -28, 0.9), (-26, 8, 1), (18, 44, 0.95))),
    "ruins": TerrainArt(
        "#bdb7a2", placed(-16, 12, 1.15, *_WALL) + several(_COLUMN, (42, 18, 1), (14, 54, 0.7))
    ),
    "crags": TerrainArt("#b5ab96", several(_CRAG, (24, -4, 0.9), (-28, 22, 1.15), (24, 54, 0.7))),
    "ice": TerrainArt("#e6eff0", several(_FLAKE, (20, -24, 0.8), (-32, 8, 1), (20, 38, 0.9))),
    "pools": TerrainArt("#b7c996", several(_POOL, (-16, -14, 1.1), (20, 36, 0.85))),
    "craters": TerrainArt(
        "#a99a88", several(_CRATER, (-20, -14, 1.1), (42, 12, 0.55), (2, 44, 0.8))
    ),
}


def drawing_of(terrain: OwnTerrain, theme: Theme) -> Drawing | None:
    """Return a terrain's own drawing. With none it has that of what it is like."""
    return theme.toned_drawing(_ART[terrain.art].drawing) if terrain.art else None


def colour_of(terrain: OwnTerrain, theme: Theme) -> str | None:
    """Return a terrain's own colour. With none it has that of what it is like."""
    colour = terrain.colour or (_ART[terrain.art].colour if terrain.art else None)
    return colour and theme.toned(colour)


def initial_of(terrain: OwnTerrain) -> str | None:
    """Return the letter that tells a new terrain from the one whose drawing it has."""
    is_new = terrain.id != terrain.like
    return terrain.name[0].upper() if is_new and not terrain.art else None
