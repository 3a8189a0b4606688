"""The Battle document: two sides, a mission and the hex's terrain."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field, PlainValidator, WithJsonSchema

from rulebook import limits
from rulebook.armies.any_system import UnitEntry
from rulebook.armies.catalogue import Catalogue, CatalogueChoice
from rulebook.armies.list_document import check_size
from rulebook.armies.lists import read_units
from rulebook.armies.units import Unit
from rulebook.dice import LARGEST_SEED
from rulebook.fields import AtMost, Format, Many, Name, Points, Whole, check_choice
from rulebook.hexmap.terrain import Terrain
from rulebook.references import Reference, look_up, require_choice
from rulebook.refusal import Illegal, Malformed
from rulebook.schema import Schema, parse, path, quoted
from rulebook.table.missions.mission import Mission, SpecialRule
from rulebook.table.sides import BattleSide
from rulebook.table.state.plan import USUAL_PLAN, Plan
from rulebook.table.state.table_units import AnyUnit

FORMAT = 1
LAND_TERRAINS = tuple(terrain for terrain in Terrain if terrain.is_land)


@dataclass(frozen=True)
class BattleArmy:
    """One side's army.

    `units` is empty for points alone, and `scouts` is None where that is not stated. A side of
    several `allied` armies has all their points and units, and is otherwise the first of them.
    """

    name: str
    points: int
    units: tuple[Unit, ...] = ()
    faction: str = ""
    mounted: bool = False
    scouts: bool | None = None
    allied: tuple["BattleArmy", ...] = ()
    sentries: str = ""
    plan: Plan = USUAL_PLAN

    @property
    def armies(self) -> tuple["BattleArmy", ...]:
        return self.allied or (self,)

    @property
    def title(self) -> str:
        return " and ".join(army.name for army in self.armies)

    @property
    def is_listed(self) -> bool:
        """Whether all of it has a list."""
        return all(army.units for army in self.armies)


@dataclass(frozen=True)
class Battle:
    """A battle that is ready to fight. `mission` already has what a landing adds to it (M15)."""

    catalogue: Catalogue
    mission: Mission
    terrain: Terrain
    attacker: BattleArmy
    defender: BattleArmy
    landing: bool = False
    seed: int | None = None

    def army(self, side: BattleSide) -> BattleArmy:
        return self.attacker if side is BattleSide.ATTACKER else self.defender

    def sentries(self) -> Sequence[AnyUnit]:
        """Make the defender's sentries (R7)."""
        army = self.defender
        return self.catalogue.rules.sentries(army.faction, army.units, army.sentries)


class ArmyEntry(Schema):
    """One army of a Battle document: its units, or else its points."""

    units: Many[UnitEntry] = ()
    points: Points = Field(0, description="For stand-ins.")
    name: Name = Field(default_factory=str)
    faction: Name | Literal[""] | None = None
    mobility: Literal["foot", "mounted"] = "foot"
    scouts: bool | None = None

    def chosen_ids(self) -> list[str]:
        ids = (unit.get("id") for unit in self.units if isinstance(unit, dict))
        return [id_ for id_ in ids if isinstance(id_, str)]

    def to_army(
        self, side: BattleSide, catalogue: Catalogue, field: str, taken: Collection[str] = ()
    ) -> BattleArmy:
        """Price its units, giving none of them an id that is `taken`."""
        units = read_units(self.units, catalogue, path(field, "units"), prefix=side[0], taken=taken)
        if units and "points" in self.model_fields_set:
            raise Malformed(path(field, "points"), "Give a side its units or its points, not both.")
        if not units and not self.points:
            detail = f"The {side} is empty: give it some units, or some points."
            raise Illegal("empty_side", detail, rule="C3", field=field)
        return BattleArmy(
            name=self.name or side.title(),
            points=self.points or sum(unit.points for unit in units),
            units=units,
            faction=self.faction or "",
            mounted=self.mobility == "mounted",
            scouts=self.scouts,
        )


class SideEntry(ArmyEntry):
    """One side of a Battle document: its leading army, and any that fight beside it."""

    allies: Annotated[Many[ArmyEntry], AtMost(limits.ALLIES)] = ()
    sentries: Reference | None = Field(None, description="A profile in R7's table; else a guess.")
    plan: Plan | None = None

    def to_side(
        self, side: BattleSide, catalogue: Catalogue, field: str, taken: Collection[str] = ()
    ) -> BattleArmy:
        """Read each army as a list of its own, and join them (C28)."""
        entries = {field: self} | {
            path(path(field, "allies"), at): ally for at, ally in enumerate(self.allies)
        }
        # A unit with no id must not be given one that a later army has chosen.
        chosen = {id_ for entry in entries.values() for id_ in entry.chosen_ids()}
        armies: list[BattleArmy] = []
        for name, entry in entries.items():
            ids = {unit.id for army in armies for unit in army.units}
            armies.append(entry.to_army(side, catalogue, name, {*taken, *chosen, *ids}))
            _check_ids(armies[-1], ids, name, "An ally")
        if self.sentries is not None:
            require_choice(self.sentries, catalogue.rules.sentry_choices(), path(field, "sentries"))
        leader = replace(armies[0], sentries=self.sentries or "", plan=self.plan or USUAL_PLAN)
        if not self.allies:
            return leader
        units = tuple(unit for army in armies for unit in army.units)
        check_size(units, field)
        points = sum(army.points for army in armies)
        return replace(leader, points=points, units=units, allied=tuple(armies))


class BattleDocument(CatalogueChoice):
    """A battle to be fought. docs/battles.md explains each field."""

    format: Annotated[int, Format(FORMAT)] = FORMAT
    mission: Reference
    landing: bool = Field(False, description="An amphibious assault (M15).")
    terrain: Annotated[
        Terrain,
        PlainValidator(lambda name: Terrain(check_choice(name, LAND_TERRAINS))),
        WithJsonSchema({"type": "string", "enum": [each.value for each in LAND_TERRAINS]}),
    ] = Terrain.CLEAR
    seed: Annotated[int, Whole(0, LARGEST_SEED)] | None = None
    attacker: SideEntry
    defender: SideEntry


def read_battle(document: object, field: str = "", *, catalogue: Catalogue | None = None) -> Battle:
    """Check a Battle document, and return the battle that it describes.

    `catalogue` is the document's own, from a caller that has read it already.
    """
    given = parse(BattleDocument, document, field)
    catalogue = catalogue or given.chosen_catalogue(field)
    mission = look_up(given.mission, catalogue.missions, path(field, "mission"))
    if given.landing:
        rules = dict.fromkeys([*mission.rules, SpecialRule.OBSTACLES, SpecialRule.BOMBARDMENT])
        mission = mission.model_copy(update={"rules": tuple(rules)})
    attacker, defender = _armies(given, catalogue, field)
    return Battle(catalogue, mission, given.terrain, attacker, defender, given.landing, given.seed)


def _armies(
    given: BattleDocument, catalogue: Catalogue, field: str
) -> tuple[BattleArmy, BattleArmy]:
    """Read both armies, so that no unit of one has the id of a unit of the other."""

    def army(side: BattleSide, taken: Collection[str] = ()) -> BattleArmy:
        entry = given.attacker if side is BattleSide.ATTACKER else given.defender
        return entry.to_side(side, catalogue, path(field, side), taken)

    attacker = army(BattleSide.ATTACKER, [unit.id for unit in army(BattleSide.DEFENDER).units])
    ids = [unit.id for unit in attacker.units]
    defender = army(BattleSide.DEFENDER, ids)
    for at, each in enumerate(defender.armies):
        name = path(field, f"defender.allies[{at - 1}]" if at else "defender")
        _check_ids(each, ids, name, "The attacker")
    return attacker, defender


def _check_ids(army: BattleArmy, taken: Collection[str], field: str, by_whom: str) -> None:
    for at, unit in enumerate(army.units):
        if unit.id in taken:
            problem = f"{by_whom} also has a unit with the id {quoted(unit.id)}."
            raise Malformed(path(field, f"units[{at}].id"), problem)
