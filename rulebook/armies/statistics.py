"""What a list says of how one of its own units fights: a style, or its roster's numbers (Q19)."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rulebook.fields import AtMost, Many, Name, Whole
from rulebook.schema import Document, Schema

MOST_WEAPONS = 6
MOST_ATTACKS = 10_000
MOST_OF_ANY = 200


class Style(StrEnum):
    """A way of fighting that a player may pick for a unit."""

    BALANCED = "balanced"
    FIREPOWER = "firepower"
    CLOSE_COMBAT = "close-combat"
    TANK_HUNTERS = "tank-hunters"
    TOUGH = "tough"


class WeaponStatistics(Schema):
    """One of a unit's weapons, as its roster gives it."""

    name: Name
    range: Annotated[int, Whole(0, MOST_OF_ANY)] = Field(0, description="Inches; 0 for melee.")
    strength: Annotated[int, Whole(1, MOST_OF_ANY)]
    attacks: Annotated[int, Whole(1, MOST_ATTACKS)] = Field(1, description="Of the whole unit.")
    damage: Annotated[int, Whole(1, MOST_OF_ANY)] = 1

    @property
    def weight(self) -> int:
        """How much it counts among its unit's weapons."""
        return self.attacks * min(self.strength, 10) * min(self.damage, 3)


class Statistics(Schema):
    """The numbers of a unit's usual model, as its roster gives them, and the unit's weapons."""

    toughness: Annotated[int, Whole(1, MOST_OF_ANY)] | None = None
    save: Annotated[int, Whole(2, 7)] | None = Field(None, description="3 for 3+; 7 for none.")
    wounds: Annotated[int, Whole(1, MOST_OF_ANY)] | None = None
    armour: Annotated[int, Whole(1, MOST_OF_ANY)] | None = Field(None, description="The front's.")
    weapons: Annotated[Many[WeaponStatistics], AtMost(MOST_WEAPONS)] = ()

    def document(self) -> Document:
        return self.model_dump(mode="json", exclude_none=True)
