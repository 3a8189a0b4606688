"""The warband system, as the table and a campaign see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Self

from rulebook import limits
from rulebook.armies.system.base import System
from rulebook.armies.system.hiring_document import HiringDocument
from rulebook.armies.units import Unit
from rulebook.schema import Document, parse
from rulebook.table.geometry.points import Point
from rulebook.table.sides import BattleSide
from rulebook.table.state.choices import Choices
from rulebook.table.state.orders import Orders, Phase
from rulebook.table.state.table_units import Model
from rulebook.warband import choices, warriors
from rulebook.warband.band import hiring, offers, records, stand_ins
from rulebook.warband.band.unit_entry import BandUnitEntry
from rulebook.warband.band.units import BandUnit, band_units, make_band_unit
from rulebook.warband.catalogue.armoury import Armoury, WarbandCatalogueDocument
from rulebook.warband.catalogue.datasheets import DATASHEETS
from rulebook.warband.catalogue.profiles import Profile, Rank, Weapon
from rulebook.warband.odds import WarbandCalculator
from rulebook.warband.phases import hazards, melee, moving, shooting, wounding
from rulebook.warband.tactics import orders
from rulebook.warband.warriors import BandGame, Warrior

SENTRIES = 4  # R7


@dataclass(frozen=True)
class WarbandSystem(System):
    """One small band of named fighters for each player (W1 to W9)."""

    armoury: Armoury

    document_model = WarbandCatalogueDocument
    unit_model = BandUnitEntry
    datasheets = DATASHEETS
    default_settings = MappingProxyType(
        {
            "starting_credits": 500,
            "min_army": 0,
            "max_armies": 1,
            "holding_income": 0,
            "victory_score": 5,
            "game_points": 500,
        }
    )
    title = "Warbands"
    summary = "One small band of heroes each, which grows as it wins."
    chapters = ("warband", "squad")
    on_foot_by = "W1"
    changes_anywhere = True
    brings_own_list = True

    @classmethod
    def from_document(cls, document: WarbandCatalogueDocument, field: str) -> Self:
        return cls(document.to_armoury(field))

    @property
    def profiles(self) -> Mapping[str, Profile]:
        return self.armoury.profiles

    @property
    def weapons(self) -> Mapping[str, Weapon]:
        return self.armoury.weapons

    def read_unit(self, document: Document, field: str) -> Unit:
        return parse(BandUnitEntry, document, field).to_unit(self.armoury, field)

    def check_list(self, units: Sequence[Unit], field: str) -> None:
        hiring.check_slots(units, self.armoury, field)

    def without_models(self, unit: Unit, lost: int) -> Unit:
        assert isinstance(unit, BandUnit)
        return records.without_fallen(unit, lost)

    def stand_in_force(
        self, points: int, *, mounted: bool, scouts: bool | None, faction: str = ""
    ) -> list[Unit]:
        return [*stand_ins.band_for(points, self.armoury.force_for_faction(faction), self.armoury)]

    def table_units(self, unit: Unit) -> list[Warrior]:
        if isinstance(unit, BandUnit):
            return warriors.warriors_of(unit)
        return warriors.warriors_of(stand_ins.own_fighters(unit, self.armoury))

    def describe(self, unit: Unit) -> str:
        return offers.in_words(stand_ins.own_fighters(unit, self.armoury).stats)

    def sentries(self, faction: str, units: Sequence[Unit], chosen: str = "") -> list[Warrior]:
        band = band_units(units)
        force = band[0].stats.force if band else self.armoury.force_for_faction(faction)
        return warriors.warriors_of(
            make_band_unit(self.armoury.recruits(force, Rank.MAN)[0], SENTRIES)
        )

    def tactics(self, game: BandGame, side: BattleSide, phase: Phase) -> Orders:
        return orders.for_phase(game, side, phase)

    def choices(self, game: BandGame, unit: Warrior, phase: Phase) -> Choices:
        return choices.of(game, unit, phase)

    def move(self, game: BandGame, side: BattleSide) -> None:
        moving.move_phase(game, side)

    def shoot(self, game: BandGame, side: BattleSide) -> None:
        shooting.shooting_phase(game, side)

    def fight(self, game: BandGame, side: BattleSide) -> None:
        melee.fight_phase(game)

    def end_turn(self, game: BandGame, side: BattleSide) -> None:
        for unit in game.on_table[side]:
            unit.busy = False
            wounding.count_down(game, unit)

    def spring_trap(self, game: BandGame, unit: Warrior, model: Model, at: Point) -> None:
        hazards.spring_trap(game, unit)

    def set_off_mines(self, game: BandGame, unit: Warrior, models: Sequence[Model]) -> None:
        hazards.set_off_mine(game, unit)

    def bombard(self, game: BandGame, unit: Warrior, wounds: int) -> None:
        hazards.bombard(game, unit, wounds)

    def rule_notes(self) -> Mapping[str, str]:
        return hazards.NOTES

    def calculator(self) -> WarbandCalculator:
        return WarbandCalculator(self.armoury)

    def most_points_alone(self) -> int:
        bands = (stand_ins.band_for(limits.POINTS, f, self.armoury) for f in self.armoury.forces)
        return max(sum(unit.points for unit in band) for band in bands)

    def hiring(self, units: Sequence[Unit], victories: int) -> HiringDocument:
        return offers.hiring_document(units, victories, self.armoury)

    def check_hiring(
        self, units: Sequence[Unit], before: Sequence[Unit], victories: int | None
    ) -> None:
        """Refuse locked fighters, and a band with no leader.

        Any free-form unit of the GM's may be what leads the band.
        """
        if victories is not None:
            hiring.check_unlocks(units, before, victories)
        if all(isinstance(unit, BandUnit) for unit in units):
            hiring.check_leader(units)

    def carry_over_records(
        self, units: Sequence[Unit], before: Sequence[Unit], new_id: Callable[[], str]
    ) -> Sequence[Unit]:
        return records.carry_over_records(units, before, new_id)

    def after_battle(
        self, unit: Unit, lost: int, report: Mapping[str, Any] | None, *, won: bool
    ) -> Unit:
        return (
            records.after_battle(unit, lost, report, won=won)
            if isinstance(unit, BandUnit)
            else unit
        )

    def after_correction(self, unit: Unit, fielded: Sequence[Unit], wins: int) -> Unit:
        return records.with_wins(unit, fielded, wins) if isinstance(unit, BandUnit) else unit

    def always_comes_back(self, unit: Unit) -> bool:
        return isinstance(unit, BandUnit) and unit.stats.rank is Rank.LEADER

    def points_that_come_back(self) -> int:
        return min(self.armoury.recruits(f, Rank.LEADER)[0].points for f in self.armoury.forces)


SYSTEM = WarbandSystem
