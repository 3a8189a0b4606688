"""What a battle system supplies. docs/battles.md says how to add one."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self

from rulebook.armies.datasheets import Datasheet
from rulebook.armies.system.calculator import Calculator
from rulebook.armies.system.campaign_terms import CampaignTerms
from rulebook.armies.system.catalogue_document import CatalogueDocument
from rulebook.armies.units import ProfiledEntry, Unit
from rulebook.schema import Document
from rulebook.table.game import TableRules
from rulebook.table.missions.mission import Mission
from rulebook.table.state.table_units import AnyUnit


class Named(Protocol):
    """Anything with a name to show: a profile or a weapon of any system."""

    @property
    def name(self) -> str: ...


class System(TableRules, CampaignTerms):
    """A battle system: one catalogue's profiles and weapons, with the rules that use them.

    It never changes.
    """

    document_model: ClassVar[type[CatalogueDocument]]
    """The model of its catalogue's document."""
    unit_model: ClassVar[type[ProfiledEntry]] = ProfiledEntry
    """The model of a list's entry that names a profile, for the OpenAPI schema."""
    datasheets: ClassVar[Mapping[str, Datasheet]]
    """How the editor shows each section of its catalogue."""

    @classmethod
    @abstractmethod
    def from_document(cls, document: Any, field: str) -> Self:
        """Make the system from its `document_model`, refusing anything that could not be fought."""

    @property
    @abstractmethod
    def profiles(self) -> Mapping[str, Named]: ...

    @property
    @abstractmethod
    def weapons(self) -> Mapping[str, Named]: ...

    @abstractmethod
    def read_unit(self, document: Document, field: str) -> Unit:
        """Check and price a unit that names a `profile`. Its id is empty if none was given."""

    @abstractmethod
    def check_list(self, units: Sequence[Unit], field: str) -> None:
        """Refuse a list that breaks a rule about the whole army."""

    @abstractmethod
    def without_models(self, unit: Unit, lost: int) -> Unit:
        """Reprice a catalogue unit that has lost some of its models, but not all (C14)."""

    @abstractmethod
    def stand_in_force(
        self, points: int, *, mounted: bool, scouts: bool | None, faction: str = ""
    ) -> list[Unit]:
        """Choose catalogue units worth about `points`, and always at least one (C3)."""

    @abstractmethod
    def table_units(self, unit: Unit) -> Sequence[AnyUnit]:
        """Make the units that a list's entry is on the table, the plainest models last in each.

        A free-form entry has its own name and number of models, and is as strong as its points.
        """

    @abstractmethod
    def sentries(self, faction: str, units: Sequence[Unit], chosen: str = "") -> Sequence[AnyUnit]:
        """Make one unit of one model for each of an army's sentries (R7).

        They are the `chosen` ones if there are such, and else guessed from its faction and list.
        """

    def fit_mission(self, mission: Mission, points: int) -> Mission:
        """Return a mission with the numbers that make it fair for a computer battle this large."""
        return mission

    @abstractmethod
    def rule_notes(self) -> Mapping[str, str]:
        """Return this system's own sentences for the briefing, by rule id, such as "R2"."""

    @abstractmethod
    def calculator(self) -> Calculator:
        """Return its calculator of exact odds, which uses the same needs as its battles."""
