"""Turn an army's list, or its points, into units on the table, with stand-ins where needed (C3)."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rulebook.armies.lists import read_units
from rulebook.armies.units import Unit
from rulebook.battle.document import Battle, BattleArmy
from rulebook.table.kinds import Role
from rulebook.table.sides import BattleSide
from rulebook.table.state.table_units import AnyUnit

# No table holds more stand-ins than this buys, so larger armies are fought in miniature.
MOST_STAND_IN_POINTS = 6_000


@dataclass
class FieldedArmy:
    """The units that fight for one side.

    `fielded` pairs each entry of the list with the unit that fights for it. A side of
    several armies has what each of them fields in `allied`.
    """

    fielded: list[tuple[Unit, Unit]]
    notes: list[str] = field(default_factory=list)
    allied: list["FieldedArmy"] = field(default_factory=list)

    @property
    def points(self) -> int:
        return sum(entry.points for entry, _ in self.fielded)


def field_army(battle: Battle, side: BattleSide) -> FieldedArmy:
    """Choose the units that fight for a side: its own, stand-ins, or the scenario's."""
    leader, *allies = battle.army(side).armies
    force = _field_leader(battle, side, leader)
    if not allies:
        return force
    scale = _scale(battle)
    forces = [force] + [
        _from_list(ally, scale)
        if ally.units
        else _from_points(battle, side, ally, scale, f"{side}-ally-{number}")
        for number, ally in enumerate(allies, 1)
    ]
    fielded = [pair for each in forces for pair in each.fielded]
    return FieldedArmy(fielded, [note for each in forces for note in each.notes], forces)


def _field_leader(battle: Battle, side: BattleSide, army: BattleArmy) -> FieldedArmy:
    """Field a side's first army, which alone is given what the scenario supplies."""
    mission = battle.mission
    scenario = read_units(mission.lists.get(side, []), battle.catalogue, prefix=f"{side}-")
    scale = _scale(battle)
    if army.units:
        force = _from_list(army, scale)
        hunted = [unit for unit in scenario if unit.profile == mission.quarry]
        if (
            side is BattleSide.DEFENDER
            and hunted
            and all(u.profile != mission.quarry for u in battle.army(side).units)
        ):
            force.fielded += [(unit, unit) for unit in hunted]
            force.notes.append(f"{army.name} is given the scenario's {hunted[0].name}.")
    elif scenario:
        note = f"{army.name} has no list, so it fights with the scenario's own force."
        return FieldedArmy([(unit, unit) for unit in scenario], [note])
    else:
        force = _from_points(battle, side, army, scale, side)
    if scale > 1 and any(entry.profile is None for entry, _ in force.fielded):
        force.notes.append(f"To fit the table, its points are divided by {scale:.1f}.")
    return force


def table_units_of(battle: Battle, force: FieldedArmy) -> list[AnyUnit]:
    """Make an army's units for the table.

    Their order does not depend on the list's, so that shuffling a list changes nothing.
    """

    def precedence(pair: tuple[Unit, Unit]) -> tuple[object, ...]:
        entry, unit = pair
        shape = (unit.models, str(unit.profile), str(unit.leader), sorted(unit.options))
        return (
            entry.role is not Role.TROOPS,
            -entry.points,
            entry.role,
            entry.seats,
            shape,
            entry.name,
            entry.kind,
            str(entry.style),
            str(entry.statistics),
        )

    units: list[AnyUnit] = []
    for entry, unit in sorted(force.fielded, key=precedence):
        parts = battle.catalogue.rules.table_units(unit)
        for part, points in zip(
            parts, share_out(entry.points, [p.points for p in parts]), strict=True
        ):
            part.entry, part.points, part.role, part.seats = (
                entry.id,
                points,
                entry.role,
                entry.seats,
            )
        units += parts
    return units


def number_namesakes(units: Sequence[AnyUnit]) -> None:
    """Number the units that share a name, so that the log can be followed."""
    by_name: dict[str, list[AnyUnit]] = {}
    for unit in units:
        by_name.setdefault(unit.name, []).append(unit)
    for namesakes in by_name.values():
        if len(namesakes) > 1:
            for unit in namesakes:
                unit.name = f"{unit.name} {unit.id}"


def share_out(total: int, weights: Sequence[float]) -> list[int]:
    """Split `total` into whole shares, in proportion to `weights`."""
    whole = [max(1, round(weight * 100)) for weight in weights]
    shares, before, running, everything = [], 0, 0, sum(whole)
    for weight in whole:
        running += weight
        shares.append(total * running // everything - before)
        before += shares[-1]
    return shares


def _scale(battle: Battle) -> float:
    """Return how many points each point of stand-ins counts for, to fit the table."""

    def unprofiled(side: BattleSide) -> int:
        army = battle.army(side)
        return army.points - sum(unit.points for unit in army.units if unit.profile is not None)

    return max(1.0, max(unprofiled(side) for side in BattleSide) / MOST_STAND_IN_POINTS)


def _from_list(army: BattleArmy, scale: float) -> FieldedArmy:
    def fitted(unit: Unit) -> Unit:
        return unit if unit.profile else replace(unit, points=round(unit.points / scale))

    force = FieldedArmy([(unit, fitted(unit)) for unit in army.units])
    if names := ", ".join(dict.fromkeys(unit.name for unit in army.units if not unit.profile)):
        force.notes.append(f"These units are as strong as their points: {names} ({army.name}).")
    return force


def _from_points(
    battle: Battle, side: BattleSide, army: BattleArmy, scale: float, prefix: str
) -> FieldedArmy:
    """Make stand-ins, with ids that begin with `prefix` and that no ally's list has."""
    taken = {unit.id for unit in battle.army(side).units}
    ids = (id_ for number in itertools.count(1) if (id_ := f"{prefix}-{number}") not in taken)
    units = battle.catalogue.rules.stand_in_force(
        max(1, round(army.points / scale)),
        mounted=army.mounted,
        scouts=army.scouts,
        faction=army.faction,
    )
    prices = share_out(army.points, [unit.points for unit in units])
    fielded = [
        (replace(unit, id=next(ids), points=points, profile=None), unit)
        for unit, points in zip(units, prices, strict=True)
    ]
    note = f"{army.name} has no list, so {army.points:,} points of stand-ins fight for it."
    return FieldedArmy(fielded, [note])
