"""What a battle system supplies. docs/battles.md says how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Protocol, Self

from rulebook.documents import Document
from rulebook.table.units import Unit


class Named(Protocol):
    @property
    def name(self) -> str: ...


class System(ABC):
    """One catalogue's profiles and weapons, with the rules that use them. It never changes."""

    sections: ClassVar[tuple[str, ...]]
    """The keys that its catalogue has beside `format`, `system` and `missions`."""

    @classmethod
    @abstractmethod
    def read(cls, catalogue: Document, field: str) -> Self:
        """Refuse anything that could not be fought."""

    @property
    @abstractmethod
    def profiles(self) -> Mapping[str, Named]: ...

    @property
    @abstractmethod
    def weapons(self) -> Mapping[str, Named]: ...

    @abstractmethod
    def read_unit(self, document: Document, field: str) -> Unit:
        """Check and price a unit that names a `profile`. The caller gives it its id."""

    @abstractmethod
    def check_list(self, units: Sequence[Unit], field: str) -> None:
        """Refuse a list that breaks a rule about the whole army."""

    @abstractmethod
    def without_models(self, unit: Unit, lost: int) -> Unit:
        """C14: a catalogue unit, repriced after losing some of its models but not all."""
