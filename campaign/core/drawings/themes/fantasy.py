"""The fantasy theme: watercolour on old paper. The terrains' colours are in terrain.toml.

Its symbols are painted by static/js/map/art/ and campaign/poster/glyphs.py.
"""

from campaign.core.drawings.themes.theme import PosterColours, Road, Shallow, Shore, Theme
from rulebook.hexmap.themes import MapTheme

FANTASY = Theme(
    id=MapTheme.FANTASY,
    face="serif",
    ink="#33291d",
    paper="#f3ead0",
    margin="#e9ddbd",
    shallows=(
        Shallow("#306988"),
        Shallow("#37728f"),
        Shallow("#417f99", "#4a879f"),
        Shallow("#5092a5", "#63a1b0"),
        Shallow("#6dacb4", "#93c5c6"),
    ),
    shore=Shore(surf="#d9eee6", coast="#3c4a45", beach="#f0e4b8"),
    road=Road(casing="#5d4326", surface="#f4dfae", far="#6b4524"),
    grid=("#3d351c3d", "#dff3f41c"),
    hex_names={
        "water": ("#d7edf059", None),
        "forest": ("#eef0cbe6", "#24422dcc"),
        "clear": ("#3d351c99", None),
        "busy": ("#2c2614d9", "#e2d6aecc"),
    },
    mottle=("#fff4cd", "#1e4228"),
    poster=PosterColours(
        paper="#f1e7cb",
        muted="#6b5d47",
        shallows=(Shallow("#336d8b"), Shallow("#417f99"), Shallow("#5596a8"), Shallow("#7db6ba")),
        hex_names=("#7d7b50", "#8dbccb"),
    ),
)
