"""The far-future theme's wild country, lit from the upper left. A unit is a hex's side."""

from campaign.core.drawings.strokes import Drawing, Stroke, dots, oval, placed, several

DARK = "#080c18"


def _parasol(light: str, shade: str, glow: str) -> Drawing:
    """Draw a tall fungus whose cap drips with light."""
    return (
        Stroke(dots((0, -34)), line=f"{glow}1c", width=46),
        Stroke("M-5 0 Q2 -16 -2 -36 L3 -36 Q8 -16 5 0 Z", "#a5cfd0", DARK, 1.5),
        Stroke("M-17 -33 -17 -21 M-9 -32 -9 -25 M12 -32 12 -19 M19 -33 19 -26", None, glow, 1.2),
        Stroke("M-24 -35 Q-20 -53 0 -53 20 -53 24 -35 0 -28 -24 -35 Z", shade, DARK, 2),
        Stroke("M-22 -37 Q-18 -52 0 -52 7 -52 10 -50 -6 -47 -10 -35 Z", light),
        Stroke("M-23 -35 Q0 -28 23 -35", line=glow, width=2.6),
    )


def _pods(glow: str) -> Drawing:
    """Draw curling stalks, each with a lamp at its tip."""
    tips = dots((-17, -33), (3, -47), (19, -26))
    stalks = "M-3 0 Q-2 -24 -17 -33 M0 0 Q-6 -28 3 -47 M3 0 Q4 -20 19 -26"
    return (
        Stroke(stalks, line=DARK, width=5),
        Stroke(stalks, line="#3ba59a", width=2.6),
        Stroke(tips, line=f"{glow}38", width=19),
        Stroke(tips, line=glow, width=9),
        Stroke(tips, line="#ffffff", width=3.6),
    )


_TEAL = _parasol("#43c9b4", "#1f8a88", "#9dffe6")
_BLUE = _parasol("#4aa9d6", "#276c9f", "#a5ecff")
_PINK_PODS, _LIME_PODS = _pods("#ff86dc"), _pods("#b9ff8f")


def _grove(*plants: tuple[Drawing, int, int, float]) -> Drawing:
    return tuple(stroke for plant, x, y, size in plants for stroke in placed(x, y, size, *plant))


FORESTS = (
    _grove(
        (_TEAL, 16, -16, 1),
        (_PINK_PODS, -32, -12, 0.8),
        (_BLUE, 52, 24, 0.8),
        (_TEAL, -44, 36, 1),
        (_TEAL, 8, 66, 1.25),
    ),
    _grove(
        (_BLUE, -20, -16, 0.95),
        (_TEAL, 34, 4, 1.15),
        (_TEAL, -52, 30, 0.75),
        (_PINK_PODS, 38, 58, 0.85),
        (_TEAL, -12, 64, 1.1),
    ),
    _grove(
        (_TEAL, 26, -24, 0.8),
        (_TEAL, -26, 8, 1.3),
        (_LIME_PODS, 16, 26, 0.8),
        (_BLUE, -30, 64, 0.75),
        (_TEAL, 42, 56, 0.95),
    ),
)

_RIDGE = "M-48 0 -36 -9 -31 -22 -16 -25 -11 -34 14 -34 19 -24 30 -21 35 -9 48 0"
_MESA = (
    Stroke(f"{_RIDGE} Q0 14 -48 0 Z", "#a9634a"),
    Stroke("M6 -34 14 -34 19 -24 30 -21 35 -9 48 0 Q30 6 12 7 L16 -8 9 -20 Z", "#6a3a3d"),
    Stroke("M-36 -9 Q0 0 35 -9", line="#3c232c80", width=1.6),
    Stroke("M-30 -21 -14 -20 9 -21 M-10 -32 7 -32", line="#eaa873", width=3.4),
    Stroke(_RIDGE, line="#22141f", width=2.2),
)
_DERRICK = (
    Stroke("M-9 0 0 -40 9 0 M-7 -9 5 -20 -3 -28 M7 -9 -5 -20", line=DARK, width=4.4),
    Stroke("M-9 0 0 -40 9 0 M-7 -9 5 -20 -3 -28 M7 -9 -5 -20", line="#c9d6ea", width=1.8),
    Stroke(dots((0, -42)), line="#ff5d7350", width=12),
    Stroke(dots((0, -42)), line="#ff5d73", width=5),
)
_IMPACT = (
    Stroke("M-36 4 -23 -14 23 -14 36 4 Q0 18 -36 4 Z", "#a9634a"),
    Stroke("M10 -9 23 -14 36 4 Q26 9 14 10 Z", "#6a3a3d"),
    Stroke("M-36 4 -24 -13 M36 4 24 -13", line="#22141f", width=2.2),
    Stroke(oval(0, -14, 23, 8), "#33202c", "#eaa873", 2.6),
)
MESAS = (
    several(_MESA, (16, -10, 0.95), (-14, 50, 1.1)),
    several(_MESA, (-18, -2, 1.1)) + several(_IMPACT, (22, 46, 1.1)),
    several(_IMPACT, (12, -20, 0.9)) + several(_MESA, (-28, 26, 0.9), (26, 56, 0.8)),
    several(_DERRICK, (38, 8, 1)) + several(_MESA, (-22, -4, 0.85), (2, 52, 1.1)),
)


def _shard(x: int, y: int, half: int, height: int, lean: int) -> Drawing:
    """Draw a crystal that stands on a point, with its tip `lean` to the right."""
    over, shoulder = 0.75 * lean, -0.74 * height
    left, right = f"{over - half:g} {shoulder:.0f}", f"{over + half:g} {shoulder:.0f}"
    tip, ridge = f"{lean} {-height}", f"{over + 1:g} {shoulder + 6:.0f}"
    west, east = f"{-0.7 * half:.0f} -2", f"{0.7 * half:.0f} -2"
    return placed(
        x,
        y,
        1,
        Stroke(f"M{west} {left} {tip} {right} {east} 1 4 Z", "#5545ad", DARK, 2.6),
        Stroke(f"M{west} {left} {ridge} 1 4 Z", "#9a88ee"),
        Stroke(f"M{left} {tip} {ridge} Z", "#efeaff"),
        Stroke(f"M{right} {tip} {ridge} Z", "#86b9f7"),
        Stroke(f"M{ridge} 1 3", line="#d9f4ffb0", width=1.3),
    )


def _cluster(*shards: tuple[int, int, int, int, int]) -> Drawing:
    glow = (Stroke(oval(0, 42, *radii), "#9d7bff22") for radii in ((68, 30), (50, 20)))
    return (*glow, *(stroke for shard in shards for stroke in _shard(*shard)))


CRYSTALS = (
    _cluster(
        (30, 26, 13, 78, 18),
        (-30, 38, 13, 72, -24),
        (-2, 46, 19, 126, -4),
        (34, 56, 11, 50, 26),
        (-22, 62, 9, 38, -14),
    ),
    _cluster(
        (-26, 28, 15, 94, -14),
        (12, 42, 18, 116, 12),
        (-38, 54, 10, 46, -24),
        (38, 52, 10, 54, 26),
        (-6, 64, 11, 48, -4),
    ),
    _cluster(
        (4, 18, 14, 96, 4),
        (-26, 48, 16, 88, -22),
        (26, 52, 16, 80, 22),
        (0, 66, 9, 38, 2),
    ),
)
PASSES = (
    _shard(-6, -22, 12, 58, -4)
    + _shard(12, -18, 8, 36, 12)
    + _shard(-48, 42, 12, 62, -10)
    + _shard(48, 50, 12, 64, 8),
)

_CRATER = (
    Stroke(oval(0, 0, 20, 10), "#2c3247", "#6a7592", 1.8),
    Stroke("M-11 5 Q4 9 15 1", line="#4f5873", width=2.4),
)
_CRACK = Stroke("M-34 10 -16 4 -8 12 10 2 18 6 34 -4 M10 2 12 -10", line="#262b3e", width=2.2)
_SURVEY_MARK = Stroke("M-7 0 7 0 M0 -7 0 7", line="#8fd8f566", width=1.6)
WASTES = (
    several(_CRATER, (-20, 8, 1), (26, 38, 0.5)),
    (_SURVEY_MARK,),
    (*placed(4, 22, 1, _CRACK), Stroke(dots((-24, -14), (30, 44)), line="#6a7592", width=3.5)),
    several(_CRATER, (24, -4, 0.7)),
)
SOUNDINGS = (
    (Stroke("M-30 -4 2 -4 M10 -4 16 -4 M-12 10 -6 10 M2 10 30 10", line="#3fa9dc59", width=2.2),),
    (Stroke("M-7 0 7 0 M0 -7 0 7", line="#3fa9dc66", width=1.8),),
)
