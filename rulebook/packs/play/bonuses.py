"""What a pack's bonuses come to in a battle (P8)."""

from collections.abc import Iterable, Sequence

from rulebook import limits
from rulebook.schema import Document


def points_after(points: int, bonuses: Iterable[tuple[int, int]]) -> int:
    """Return a player's points in a battle, after bonuses of so many points and so many percent.

    Each percentage is of the points that they came with, and they keep at least 1 point.
    """
    extra, percent = (sum(column) for column in zip((0, 0), *bonuses, strict=True))
    return max(1, min(points * (100 + percent) // 100 + extra, limits.POINTS))


def bonus_terms(points: int, percent: int, words: str) -> str:
    """Say what a bonus is, as "150 more points. Set up a wall"."""
    amounts = " and ".join(
        f"{abs(amount):,}{unit} {'more' if amount > 0 else 'fewer'} {noun}"
        for amount, unit, noun in (
            (points, "", "point" if abs(points) == 1 else "points"),
            (percent, "%", "points"),
        )
        if amount
    )
    return f"{amounts}. {words}".strip() if amounts else words


def with_points(side: Document, points: Sequence[int]) -> Document:
    """Return a side of a Battle document in which its armies, leader first, have these `points`.

    An army of points alone grows or shrinks. A list keeps, from the top, each unit that fits.
    Stand-ins make up what the lists fall short by, as a last ally.
    """
    leader = {key: value for key, value in side.items() if key != "allies"}
    armies, short = [], 0
    for army, left in zip([leader, *side.get("allies", ())], points, strict=True):
        kept = []
        for unit in army.get("units", ()):
            if unit["points"] <= left:
                kept.append(unit)
                left -= unit["points"]
        rest = {key: value for key, value in army.items() if key != "units"}
        armies.append(rest | ({"units": kept} if kept else {"points": left}))
        short += left if kept else 0
    if short and len(armies) <= limits.ALLIES:
        faction = {"faction": side["faction"]} if side.get("faction") else {}
        armies.append({"name": "Reinforcements", "points": min(short, limits.POINTS), **faction})
    return {**armies[0], "allies": armies[1:]} if armies[1:] else armies[0]
