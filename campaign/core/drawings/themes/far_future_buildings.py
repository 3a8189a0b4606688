"""What people have built in the far-future theme, and its instruments. A unit is a hex's side."""

import math

from campaign.core.drawings.strokes import Drawing, Stroke, dots, oval, placed, several
from campaign.core.drawings.themes.far_future_nature import DARK

_HULL, _HULL_SHADE, _ROOF = "#c9d6ea", "#6f7fa3", "#eef5ff"
_NEON, _LAMP, _BEACON = "#6ee9ff", "#ffc46b", "#ff5d73"


def _beacon(x: int, y: int) -> Drawing:
    spot = dots((x, y))
    return Stroke(spot, line=f"{_BEACON}50", width=13), Stroke(spot, line=_BEACON, width=5.5)


def _tower(x: int, base: int, half: int, height: int, slant: int) -> Drawing:
    """Draw a tower with a slanting top, and a row of lit windows on each floor."""
    left, right, middle = -height - slant, -height + slant, -height
    floors = " ".join(f"M{3 - half} {-up} {half - 3} {-up}" for up in range(8, height - 6, 9))
    return placed(
        x,
        base,
        1,
        Stroke(f"M{-half} 0 {-half} {left} {half} {right} {half} 0 Z", "#5b6f9c", DARK, 2),
        Stroke(f"M1 0 1 {middle} {half} {right} {half} 0 Z", "#2c3859"),
        Stroke(floors, line=_LAMP, width=2),
        Stroke(f"M{-half} {left} {half} {right}", line=_ROOF, width=2),
    )


def _spire(x: int, height: int) -> Drawing:
    """Draw a needle with a ring-shaped deck, which stands taller than the dome."""
    deck = 22 - height
    return placed(
        x,
        32,
        1,
        Stroke(f"M-11 0 -4 {deck} 0 {-height} 4 {deck} 11 0 Z", _ROOF, DARK, 2),
        Stroke(f"M1 0 0 {-height} 4 {deck} 11 0 Z", _HULL_SHADE),
        Stroke(oval(0, deck + 4, 15, 4.5), _HULL, DARK, 1.6),
        Stroke(f"M-11 {deck + 5} Q0 {deck + 9} 11 {deck + 5}", line="#1595c4", width=2),
        *_beacon(0, -height),
    )


_DOME = "M-62 30 Q-62 -4 -43 -23 -25 -41 0 -41 25 -41 43 -23 62 -4 62 30 0 52 -62 30 Z"


def _city(*buildings: Drawing) -> Drawing:
    return (
        *(Stroke(dots((0, 8)), line=f"{_NEON}14", width=width) for width in (164, 140)),
        Stroke(oval(0, 36, 71, 21), "#39476b", DARK, 2.6),
        Stroke(_DOME, "#0f2a47"),
        *(stroke for building in buildings for stroke in building),
        Stroke(_DOME, f"{_NEON}2b", _NEON, 2.6),
        Stroke("M-51 6 Q-46 -18 -24 -29", line="#ffffffc0", width=3.4),
        Stroke("M-64 31 Q0 53 64 31 L64 41 Q0 65 -64 41 Z", _HULL, DARK, 2),
        Stroke(dots((-50, 41), (-34, 44), (34, 44), (50, 41)), line="#1c2745", width=4.5),
        Stroke("M-11 55 -8 41 8 41 11 55 Z", _LAMP, DARK, 2),
    )


CITIES = (
    _city(
        _tower(-22, 32, 9, 54, -4),
        _tower(23, 32, 9, 46, 4),
        _spire(0, 112),
        _tower(-41, 36, 8, 30, -3),
        _tower(42, 36, 8, 28, 3),
    ),
    _city(
        _tower(-6, 32, 11, 62, -5),
        _spire(20, 104),
        _tower(-30, 36, 10, 42, -4),
        _tower(42, 36, 8, 26, 3),
    ),
    _city(
        _spire(-20, 100),
        _spire(4, 116),
        _tower(30, 36, 10, 44, 4),
        _tower(-42, 36, 8, 26, -3),
    ),
)

_HAB = (
    Stroke("M-22 -6 -22 -22 0 -31 22 -22 22 -6 0 4 Z", "#8b9cc0", DARK, 2.4),
    Stroke("M0 4 0 -12 22 -22 22 -6 Z", "#46557c"),
    Stroke("M-22 -22 0 -31 22 -22 0 -12 Z", _HULL),
    Stroke("M-17 -12 -5 -6 M5 -6 9 -8 M14 -10 18 -12", line=_LAMP, width=3),
)
_SMALL_DOME = (
    Stroke("M-20 -2 Q-19 -24 0 -24 19 -24 20 -2 0 7 -20 -2 Z", "#1d6a8c", DARK, 4.5),
    Stroke("M-20 -2 Q-19 -24 0 -24 19 -24 20 -2 0 7 -20 -2 Z", None, _NEON, 1.8),
    Stroke("M-12 -9 Q-10 -17 -3 -18", line="#ffffff", width=2.2),
)
_DISH = (
    Stroke("M-8 2 0 -18 8 2 Z", _HULL_SHADE, DARK, 2),
    Stroke("M-14 -36 Q-18 -10 12 -16 Z", _ROOF, DARK, 2),
    Stroke("M-2 -26 8 -37", line=_HULL, width=2),
    *_beacon(9, -38),
)
_TUBES = Stroke("M-24 -24 24 -24 48 12 22 48 -26 48 -48 12 Z M-48 12 48 12", None, "#4e7194", 4)
SPRAWLS = (
    (
        _TUBES,
        *several(_HAB, (-24, -18, 0.95)),
        *several(_DISH, (24, -20, 1)),
        *several(_SMALL_DOME, (-48, 18, 0.9)),
        *several(_HAB, (0, 20, 1.1), (48, 18, 0.85), (-26, 56, 0.95)),
        *several(_SMALL_DOME, (24, 54, 1)),
    ),
    (
        _TUBES,
        *several(_SMALL_DOME, (-24, -20, 0.95)),
        *several(_HAB, (24, -18, 1), (-48, 18, 0.9)),
        *several(_DISH, (50, 16, 0.95)),
        *several(_SMALL_DOME, (0, 18, 1.15)),
        *several(_HAB, (-24, 56, 0.9), (24, 56, 1)),
    ),
)

_PANEL = (
    Stroke("M-18 -7 24 -7 18 7 -24 7 Z", "#233a66", "#5d7cae", 1.3),
    Stroke("M-4 -7 -10 7 M10 -7 4 7", line="#5d7cae", width=1),
)
SOLAR_FARMS = (
    several(_PANEL, (-10, -6, 1), (-18, 13, 1), (30, 13, 1), (22, 32, 1)),
    several(_PANEL, (16, 0, 1), (8, 19, 1), (0, 38, 1)),
)

_SKIMMER = (
    Stroke("M-30 -4 -22 -20 -14 -9 8 -11 30 -2 8 5 -10 4 -24 10 -20 1 Z", _ROOF, DARK, 2),
    Stroke("M-20 1 30 -2 8 5 -10 4 -24 10 Z", _HULL_SHADE),
    Stroke("M7 -7 16 -4", line="#1595c4", width=3),
    Stroke("M-33 -3 -41 -3", line=_NEON, width=3.6),
)
LANDING_PAD = (
    Stroke("M-52 18 -26 -2 26 -2 52 18 52 25 26 46 -26 46 -52 25 Z", "#46557c", DARK, 2.6),
    Stroke("M-52 18 -26 -2 26 -2 52 18 26 38 -26 38 Z", "#1c2745", _HULL, 2),
    Stroke(oval(0, 18, 30, 12), line=_LAMP, width=2.2),
    Stroke(dots((-52, 18), (52, 18), (26, 38), (-26, 38)), line=_NEON, width=6),
    Stroke("M24 2 27 -34 33 -34 36 6 Z", _HULL, DARK, 2),
    Stroke("M21 -34 17 -46 43 -46 39 -34 Z", _ROOF, DARK, 2),
    Stroke("M23 -40 37 -40", line="#1595c4", width=3.4),
    *_beacon(30, -52),
    *placed(-8, 6, 1, *_SKIMMER),
)
# A unit is the badge's radius.
PORT_BADGE = (
    Stroke("M0 -100 87 -50 87 50 0 100 -87 50 -87 -50 Z", DARK, _NEON, 14),
    Stroke("M0 -62 46 40 0 18 -46 40 Z", "#ffffff"),
    Stroke("M0 42 0 62", line=_LAMP, width=16),
)


def _ticks(count: int, inner: int, outer: int) -> str:
    angles = (2 * math.pi * at / count for at in range(count))
    return " ".join(
        f"M{inner * x:.1f} {inner * y:.1f} {outer * x:.1f} {outer * y:.1f}"
        for x, y in ((math.sin(angle), math.cos(angle)) for angle in angles)
    )


RETICLE = (
    Stroke(oval(0, 0, 78), f"{_NEON}0f", f"{_NEON}b0", 1.5),
    Stroke(f"{oval(0, 0, 50)} {oval(0, 0, 24)} {_ticks(36, 70, 78)}", None, f"{_NEON}70", 1),
    Stroke(_ticks(4, 10, 90), line=f"{_NEON}b0", width=1.3),
    Stroke("M0 0 30 -72 Q53 -62 66 -42 Z", f"{_NEON}38"),
    Stroke("M0 0 66 -42", line=_NEON, width=1.6),
    Stroke("M0 -102 9 -83 -9 -83 Z", _LAMP),
)
