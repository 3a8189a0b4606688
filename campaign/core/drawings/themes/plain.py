"""The plain theme: thin black lines on white, for a printer. A unit is a hex's side."""

from campaign.core.drawings.strokes import Drawing, Stroke, oval, several
from campaign.core.drawings.themes.theme import PosterColours, Road, Shallow, Shore, Theme
from rulebook.hexmap.terrain import Terrain
from rulebook.hexmap.themes import MapTheme

_BLACK, _GREY, _WHITE = "#000000", "#767676", "#ffffff"


def _shape(path: str, width: float = 3) -> Drawing:
    return (Stroke(path, _WHITE, _BLACK, width),)


def _line(path: str, width: float = 3, colour: str = _BLACK) -> Drawing:
    return (Stroke(path, line=colour, width=width),)


_TREE = _line("M0 0 0 -12", 2.6) + _shape(oval(0, -25, 14), 2.6)
_HILL = _line("M-30 0 Q0 -40 30 0")
_PEAK = _shape("M-40 0 0 -68 40 0") + _line("M0 -68 8 -38 0 -24 8 0", 2)
_HOUSE = _shape("M-12 -12 12 -12 12 12 -12 12 Z")
_WAVE = _line("M-24 0 Q-18 -8 -12 0 -6 8 0 0 6 -8 12 0 18 8 24 0", 2.2, _GREY)
_CITY = _shape(
    "M-46 36 -46 -6 -26 -6 -26 -26 -10 -26 -10 -48 14 -48 14 -16 30 -16 30 2 46 2 46 36 Z", 5
) + _line("M-26 -6 -26 36 M-10 -26 -10 36 M14 -16 14 36 M30 2 30 36", 2)
_ANCHOR = _shape(oval(0, 0, 94), 11) + _line(
    "M0 -58 0 58 M-28 -26 28 -26 M-52 16 Q-44 58 0 58 44 58 52 16", 15
)
_NORTH = _shape("M0 -96 22 -20 0 -36 -22 -20 Z", 2) + _line("M0 -96 0 40", 2)

PLAIN = Theme(
    id=MapTheme.PLAIN,
    face="sans",
    ink=_BLACK,
    paper=_WHITE,
    margin=_WHITE,
    shallows=(
        Shallow(_WHITE),
        Shallow(_WHITE),
        Shallow(_WHITE),
        Shallow(_WHITE, "#c8c8c8"),
        Shallow("#ececec"),
    ),
    shore=Shore(surf="#ececec", coast=_BLACK, beach=_WHITE),
    road=Road(casing=_BLACK, surface=_WHITE, far="#444444"),
    grid=("#00000047", "#00000021"),
    hex_names={"water": (_GREY, None), "clear": ("#555555", None), "busy": ("#555555", _WHITE)},
    colours={
        Terrain.CLEAR: (_WHITE, _WHITE),
        Terrain.FOREST: (_WHITE, "#dedede"),
        Terrain.HILLS: (_WHITE, "#efefef"),
        Terrain.MOUNTAINS: (_WHITE, "#a8a8a8"),
        Terrain.CITY: (_WHITE, "#333333"),
        Terrain.SPRAWL: (_WHITE, "#333333"),
        Terrain.WATER: (_WHITE, _WHITE),
    },
    tone=(_WHITE, 0.84),
    drawings={
        "forest": (several(_TREE, (0, -2, 1), (-32, 42, 1), (32, 42, 1)),),
        "hills": (several(_HILL, (-16, 2, 1), (18, 38, 1)),),
        "mountains": (several(_PEAK, (28, 30, 0.8), (-14, 42, 1.15)),),
        "pass": (several(_PEAK, (-42, 34, 0.65), (42, 34, 0.65)),),
        "water": (several(_WAVE, (0, 8, 1)),),
        "city": (_CITY,),
        "sprawl": (several(_HOUSE, (0, -14, 1), (-30, 24, 1), (30, 24, 1)),),
        "harbour": (_shape(oval(0, 4, 17), 5),),
        "port": (_ANCHOR,),
        "compass": (_NORTH,),
    },
    saves_ink=True,
    poster=PosterColours(
        paper=_WHITE,
        muted="#444444",
        shallows=(
            Shallow(_WHITE),
            Shallow(_WHITE),
            Shallow(_WHITE, "#b4b4b4"),
            Shallow("#ececec"),
        ),
        hex_names=("#666666", "#8c8c8c"),
    ),
)
