"""The arithmetic of victory points, for fought and tabletop games alike (R9)."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.table.sides import BattleSide

TABLETOP_DRAW = 10
COMPUTER_DRAW = 25


@dataclass(frozen=True)
class UnitEnding:
    """How one unit ended the battle. Wounds matter only for an individual."""

    is_vehicle: bool
    models: int
    lost: int = 0
    fled: bool = False
    damaged: bool = False
    wounds: int = 1
    wounds_left: int = 1

    @property
    def wiped_out(self) -> bool:
        return self.lost >= self.models


def share_scored(ending: UnitEnding, wipe_out_factor: int = 1) -> tuple[float, str]:
    """Return the share of its cost that the enemy scores, and why."""
    if ending.wiped_out:
        return wipe_out_factor, "was destroyed"
    if ending.fled:
        return 1, "fell back off the table"
    if ending.is_vehicle:
        return (0.5, "is damaged") if ending.damaged else (0, "")
    if ending.models == 1 and ending.wounds_left * 2 < ending.wounds:
        return 0.5, "has fewer than half its wounds left"
    if ending.lost * 2 > ending.models:
        return 0.5, "lost more than half its models"
    return 0, ""


def side_ahead(
    scores: Mapping[BattleSide, float],
    army_points: Mapping[BattleSide, int],
    parts: int = TABLETOP_DRAW,
) -> BattleSide | None:
    """Return the side that is winning, if either is.

    A lead of less than one of so many `parts` of the smaller army's points is a draw.
    """
    lead = scores[BattleSide.ATTACKER] - scores[BattleSide.DEFENDER]
    if lead == 0 or abs(lead) * parts < min(army_points.values()):
        return None
    return BattleSide.ATTACKER if lead > 0 else BattleSide.DEFENDER


def display_points(points: float) -> float:
    """Round points for showing. Half points are kept, and a whole number is shown as one."""
    return int(points) if points == int(points) else round(points, 2)
