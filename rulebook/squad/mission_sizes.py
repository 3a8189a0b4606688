"""The numbers that keep each mission fair in a computer battle of any size (Q20)."""

import math
import tomllib
from functools import cache
from pathlib import Path

from rulebook.armies.catalogue import built_in_catalogue
from rulebook.schema import Document
from rulebook.table.missions.mission import Mission, StartingUnits

_DATA = Path(__file__).parents[1] / "data" / "mission_sizes.toml"
_SIZES = {"tiny": 350, "small": 500, "medium": 850, "large": 1250, "huge": math.inf}


def fit(mission: Mission, points: int) -> Mission:
    """Give a mission its numbers for this size, unless a GM has changed its own."""
    size = next(name for name, most in _SIZES.items() if points <= most)
    changes = _changes().get(mission.id, {}).get(size)
    if changes is None:
        return mission
    shipped = built_in_catalogue("squad").missions[mission.id]
    # A landing adds special rules (M15).
    if dict(mission) | {"name": shipped.name, "rules": shipped.rules} != dict(shipped):
        return mission
    starts = {key: StartingUnits(value) for key, value in changes.items() if "starts" in key}
    return mission.model_copy(update=changes | starts)


@cache
def _changes() -> Document:
    return tomllib.loads(_DATA.read_text("utf-8"))
