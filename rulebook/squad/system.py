"""The squad system, as the table sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

from rulebook.armies.system.base import System
from rulebook.armies.units import Unit
from rulebook.schema import Document, parse
from rulebook.squad import choices, mission_sizes, own_units, sentry_rows, squads, stand_ins
from rulebook.squad.catalogue.armoury import Armoury, SquadCatalogueDocument
from rulebook.squad.catalogue.datasheets import DATASHEETS
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.units import SquadEntry, priced_unit
from rulebook.squad.catalogue.weapons import Weapon
from rulebook.squad.odds import SquadCalculator
from rulebook.squad.phases import assault, hazards, morale, moving, shooting, spore_mines
from rulebook.squad.squads import Squad, SquadGame, Trooper
from rulebook.squad.tactics import orders
from rulebook.table.geometry.points import Point
from rulebook.table.missions.mission import Mission
from rulebook.table.sides import BattleSide
from rulebook.table.state.choices import Choices
from rulebook.table.state.orders import Orders, Phase


@dataclass(frozen=True)
class SquadSystem(System):
    """Armies of squads and vehicles (Q1 to Q18)."""

    armoury: Armoury

    title = "Squads"
    summary = "Armies of squads and vehicles, several to a player."
    chapters = ("squad",)
    document_model = SquadCatalogueDocument
    unit_model = SquadEntry
    datasheets = DATASHEETS

    @classmethod
    def from_document(cls, document: SquadCatalogueDocument, field: str) -> Self:
        return cls(document.to_armoury(field))

    @property
    def profiles(self) -> Mapping[str, Profile]:
        return self.armoury.profiles

    @property
    def weapons(self) -> Mapping[str, Weapon]:
        return self.armoury.weapons

    def read_unit(self, document: Document, field: str) -> Unit:
        return parse(SquadEntry, document, field).to_unit(self.profiles, field)

    def check_list(self, units: Sequence[Unit], field: str) -> None:
        """Accept any mix of units."""

    def without_models(self, unit: Unit, lost: int) -> Unit:
        """Remove the plain models first, then those with options, and the leader last."""
        count = unit.count - lost
        leader = self.profiles[unit.leader] if unit.leader else None
        profile = self.profiles[str(unit.profile)]
        return priced_unit(profile, count, leader, unit.options[:count], unit.name, unit.id)

    def stand_in_force(
        self, points: int, *, mounted: bool, scouts: bool | None, faction: str = ""
    ) -> list[Unit]:
        return stand_ins.mixed_force(points, mounted, scouts, self.armoury)

    def table_units(self, unit: Unit) -> list[Squad]:
        if unit.profile is None:
            return own_units.squads_of(unit, self.armoury)
        return squads.squads_of(unit, self.profiles)

    def styles(self) -> Mapping[str, str]:
        return own_units.STYLE_NAMES

    def describe(self, unit: Unit) -> str:
        return own_units.describe(unit)

    def sentries(self, faction: str, units: Sequence[Unit], chosen: str = "") -> list[Squad]:
        row = sentry_rows.choose(self.armoury, faction, units, chosen)
        return [self.table_units(priced_unit(row.profile, 1))[0] for _ in range(row.count)]

    def sentry_choices(self) -> Mapping[str, str]:
        return sentry_rows.names(self.armoury)

    def fit_mission(self, mission: Mission, points: int) -> Mission:
        return mission_sizes.fit(mission, points)

    def tactics(self, game: SquadGame, side: BattleSide, phase: Phase) -> Orders:
        return partial(orders.BY_PHASE[phase], game)

    def choices(self, game: SquadGame, unit: Squad, phase: Phase) -> Choices:
        return choices.BY_PHASE[phase](game, unit)

    def may_enter(self, game: SquadGame, unit: Squad) -> bool:
        return not unit.profile.mine or spore_mines.has_room_for_mine(game, unit.side)

    def move(self, game: SquadGame, side: BattleSide) -> None:
        moving.move_phase(game, side)

    def shoot(self, game: SquadGame, side: BattleSide) -> None:
        shooting.shooting_phase(game, side)

    def fight(self, game: SquadGame, side: BattleSide) -> None:
        assault.assault_phase(game, side)

    def end_turn(self, game: SquadGame, side: BattleSide) -> None:
        for unit in game.units[side]:
            unit.may_charge, unit.shaken = True, max(0, unit.shaken - 1)
            if unit.models:
                morale.recover(game, unit)
        for marker in list(game.on_table[side]):
            if marker.profile.spawns:
                spore_mines.spawn(game, marker, self.profiles[marker.profile.spawns])

    def spring_trap(self, game: SquadGame, unit: Squad, model: Trooper, at: Point) -> None:
        hazards.spring_trap(game, unit, model, at)

    def set_off_mines(self, game: SquadGame, unit: Squad, models: Sequence[Trooper]) -> None:
        hazards.set_off_mines(game, unit, models)

    def bombard(self, game: SquadGame, unit: Squad, wounds: int) -> None:
        hazards.bombard(game, unit, wounds)

    def rule_notes(self) -> Mapping[str, str]:
        return hazards.NOTES

    def calculator(self) -> SquadCalculator:
        return SquadCalculator(self.armoury)


SYSTEM = SquadSystem
