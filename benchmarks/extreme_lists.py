"""Lists of a player's own units that try to buy more than their points."""

from collections.abc import Iterator

from rulebook.armies.statistics import Style
from rulebook.schema import Document
from rulebook.table.kinds import Kind


def units(
    number: int, count: int, points: int, kind: str = "infantry", **more: object
) -> list[Document]:
    unit = {"name": "Unit", "count": count, "points": points, "kind": kind, **more}
    return [unit] * number


def _claiming(**numbers: object) -> Document:
    gun = {"name": "Doom gun", "range": 120, "strength": 20, "attacks": 99, "damage": 9}
    return {"statistics": {"weapons": [gun], **numbers}}


def extreme_lists() -> Iterator[tuple[str, list[Document]]]:
    yield "mobs-of-twenty", units(6, 20, 170)
    yield "heroes-of-340", units(3, 1, 340, role="hq")
    yield "one-giant-of-500", units(1, 1, 500)
    yield "one-giant-of-1000", units(1, 1, 1000)
    yield "one-giant-of-2000", units(1, 1, 2000)
    yield "one-titan", units(1, 1, 1000, "walker")
    yield "one-great-tank", units(1, 1, 1000, "vehicle")
    yield "knights-of-420", units(3, 1, 420, "walker")
    yield "twelve-cheap-skimmers", units(12, 1, 20, "skimmer")
    yield "cheap-walkers", units(4, 5, 125, "walker")
    yield "one-point-models", units(10, 30, 30)
    yield "two-point-models", units(10, 25, 50)
    yield "one-horde", units(1, 150, 600)
    yield "lone-models-of-10", units(50, 1, 10)
    yield "lone-models-of-25", units(30, 1, 25)
    yield "free-mobs", units(5, 10, 100) + units(10, 20, 0)
    yield "free-tanks", units(5, 10, 100) + units(10, 1, 0, "vehicle", seats=12)
    yield "elite-squads", units(4, 5, 250)
    yield "squads-in-transports", units(5, 10, 120) + units(5, 1, 80, "vehicle", seats=12)
    yield (
        "claims-to-be-invincible",
        units(10, 10, 100, **_claiming(toughness=14, save=2, wounds=30)),
    )
    yield "claims-heavy-armour", units(10, 1, 100, "vehicle", **_claiming(armour=14, wounds=1))
    yield "claims-to-be-frail", units(5, 5, 200, **_claiming(toughness=1, save=7, wounds=1))
    for kind in Kind:
        yield f"all-{kind}", units(8, 1 if kind.is_vehicle else 5, 125, kind)
    for style in Style:
        yield f"{style}-squads", units(8, 10, 125, style=style)
        yield f"{style}-walkers", units(6, 1, 160, "walker", style=style)
