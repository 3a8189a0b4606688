"""An army's battle plan, which the computer follows for it (B2)."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rulebook.fields import CheckedAs, Member, Number
from rulebook.schema import Document, Schema, parse
from rulebook.table.kinds import Role
from rulebook.table.state.table_units import AnyUnit

_FOOT_SPEED = 6
_FIRST_CHOICE = 2.0


class Posture(StrEnum):
    """How much an army risks to get at the enemy."""

    AGGRESSIVE = "aggressive"
    BALANCED = "balanced"
    CAUTIOUS = "cautious"

    def __init__(self, value: str) -> None:
        # How much more than usual it fears the enemy's attacks, and wants to close with it.
        self.fear = {"aggressive": 0.2, "cautious": 2.5}.get(value, 1.0)
        self.drive = {"aggressive": 2.5, "cautious": 0.3}.get(value, 1.0)


class ShootFirst(StrEnum):
    """Which enemies an army prefers to attack."""

    BEST = "best"
    INFANTRY = "infantry"
    VEHICLES = "vehicles"
    LEADERS = "leaders"
    FAST = "fast"


class HeldBack(StrEnum):
    """Which of its units an army keeps in reserve, beyond those that the mission does."""

    NONE = "none"
    FAST = "fast"
    VEHICLES = "vehicles"
    LEADERS = "leaders"


class Plan(Schema):
    """How the computer is to fight with an army. It is secret."""

    posture: Member[Posture] = Posture.BALANCED
    shoot_first: Member[ShootFirst] = ShootFirst.BEST
    reserve: Member[HeldBack] = HeldBack.NONE
    withdraw_at: Annotated[float, Number(0.01, 1)] | None = Field(
        None, description="The share of its points lost at which it gives up the battle."
    )

    def preference(self, enemy: AnyUnit) -> float:
        """Rate how much more than usual an enemy is worth attacking."""
        if self.shoot_first is ShootFirst.BEST:
            return 1.0
        return _FIRST_CHOICE if _is_one_of(self.shoot_first, enemy) else 1 / _FIRST_CHOICE

    def holds_back(self, unit: AnyUnit) -> bool:
        return unit.mobile and unit.takes_orders and _is_one_of(self.reserve, unit)


USUAL_PLAN = Plan()
PlanDocument = Annotated[Document, CheckedAs(Plan)]


def stored_plan(given: object, field: str = "") -> Document:
    """Check a plan's document, and return it as it is stored."""
    return parse(Plan, given, field).model_dump(mode="json", exclude_unset=True)


def _is_one_of(group: str, unit: AnyUnit) -> bool:
    match group:
        case "infantry":
            return not unit.kind.is_vehicle
        case "vehicles":
            return unit.kind.is_vehicle
        case "leaders":
            return unit.role is Role.HQ
        case "fast":
            return max(unit.kind.speed, unit.kind.charge) > _FOOT_SPEED
    return False
