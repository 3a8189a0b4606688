"""The squad system, as the table sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from rulebook.documents import Document
from rulebook.squad.armoury import SECTIONS, Armoury, priced, read_armoury, read_unit
from rulebook.squad.profiles import Profile
from rulebook.squad.weapons import Weapon
from rulebook.table.seam import System
from rulebook.table.units import Unit


@dataclass(frozen=True)
class SquadSystem(System):
    armoury: Armoury

    sections = SECTIONS

    @classmethod
    def read(cls, catalogue: Document, field: str) -> Self:
        return cls(read_armoury(catalogue, field))

    @property
    def profiles(self) -> Mapping[str, Profile]:
        return self.armoury.profiles

    @property
    def weapons(self) -> Mapping[str, Weapon]:
        return self.armoury.weapons

    def read_unit(self, document: Document, field: str) -> Unit:
        return read_unit(document, field, self.profiles)

    def check_list(self, units: Sequence[Unit], field: str) -> None:
        """Any mix of units is an army."""

    def without_models(self, unit: Unit, lost: int) -> Unit:
        """The plain models go first, then those with options, and the leader last."""
        count = unit.count - lost
        leader = self.profiles[unit.leader] if unit.leader else None
        profile = self.profiles[str(unit.profile)]
        return replace(priced(profile, count, leader, unit.options[:count], unit.name), id=unit.id)


SYSTEM = SquadSystem
