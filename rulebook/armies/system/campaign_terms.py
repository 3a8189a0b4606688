"""What a battle system may change about a campaign. By default it changes nothing."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar

from rulebook import limits
from rulebook.armies.system.hiring_document import HiringDocument
from rulebook.armies.units import Unit


class CampaignTerms:
    """The part of a battle system that a campaign asks about."""

    title: ClassVar[str]
    summary: ClassVar[str]
    """A sentence for the GM who is choosing a system."""

    chapters: ClassVar[Sequence[str]] = ()
    """Its own pages of docs/rules, for the Rules page."""

    default_settings: ClassVar[Mapping[str, object]] = MappingProxyType({})
    """Those that differ from `Settings`."""

    on_foot_by: ClassVar[str | None] = None
    """The id of the rule, if there is one, that lets no army be mounted."""

    changes_anywhere: ClassVar[bool] = False
    """Whether a list may be changed away from its owner's home and holdings (C2)."""

    brings_own_list: ClassVar[bool] = False
    """Whether a player fights a game that is not on the map with their army's list (C23)."""

    def most_points_alone(self) -> int:
        """Return the points past which an army with no list gets no more stand-ins (C3)."""
        return limits.POINTS

    def styles(self) -> Mapping[str, str]:
        """Name the ways of fighting that a player may pick for a free-form unit, by their ids."""
        return {}

    def describe(self, unit: Unit) -> str:
        """Say in a few sentences how a free-form unit fights in a computer battle, if it does."""
        return ""

    def sentry_choices(self) -> Mapping[str, str]:
        """Name the sentries among which a player may choose, by their ids (R7)."""
        return {}

    def hiring(self, units: Sequence[Unit], victories: int) -> HiringDocument | None:
        """Describe the hiring page for this list, or return None to use the list builder."""
        return None

    def check_hiring(
        self, units: Sequence[Unit], before: Sequence[Unit], victories: int | None
    ) -> None:
        """Refuse a list that may not take the place of `before`. The GM's has no `victories`."""

    def carry_over_records(
        self, units: Sequence[Unit], before: Sequence[Unit], new_id: Callable[[], str]
    ) -> Sequence[Unit]:
        """Return the list with what only the server may write, copied from `before`."""
        return units

    def after_battle(
        self, unit: Unit, lost: int, report: Mapping[str, Any] | None, *, won: bool
    ) -> Unit:
        """Note a battle on a unit, before its losses are taken off.

        There is a `report` if a worker fought.
        """
        return unit

    def after_correction(self, unit: Unit, fielded: Sequence[Unit], wins: int) -> Unit:
        """Add `wins` to those of `fielded` in this unit, after the GM changes who won a battle."""
        return unit

    def always_comes_back(self, unit: Unit) -> bool:
        """Say whether the unit recovers from any loss without a roll (C14)."""
        return False

    def points_that_come_back(self) -> int:
        """Return the points that no loss takes from an army with no list (C14)."""
        return 0
