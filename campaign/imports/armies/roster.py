"""Read a roster from BattleScribe or New Recruit: forces, and the selections nested in them."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.imports.armies.imported_list import ImportedList, share_out, too_many_units
from campaign.imports.armies.kinds import TRANSPORTS, kind_of, role_of
from campaign.imports.armies.roster_sizes import UnitSize
from campaign.imports.armies.roster_statistics import statistics_of
from campaign.imports.armies.selections import (
    categories_of,
    children,
    has_scouts_ability,
    model_profiles,
    name_of,
    own_categories,
    own_points,
    point_costs,
    points_of,
    seats_of,
    type_of,
    with_descendants,
)
from campaign.imports.files.xml_and_json import get_int, get_objects
from campaign.imports.uploads import tidy_name, too_large
from rulebook import limits
from rulebook.schema import Document
from rulebook.table.kinds import Kind

MOST_SELECTIONS = 20_000
# The categories of what an army chooses or brings, but does not march with.
_NOT_UNITS = {"configuration", "army composition", "army configuration", "game option"}
_NOT_UNITS |= {"allegiance", "faction terrain", "scenery", "manifestation"}


@dataclass
class _Bought:
    """A selection that is to be a unit, and its price with any share of its regiment's."""

    selection: Document
    points: float
    has_models: bool = True


def read_roster(roster: Document) -> ImportedList:
    army_list = ImportedList(name_of(roster), states_kinds=True)
    if point_costs(roster):
        army_list.declared_points = [own_points(roster)]
    forces = list(_forces(roster))
    parts = [part for _, held in forces for each in held for part in with_descendants(each)]
    if len(parts) > MOST_SELECTIONS:
        raise too_large(f"A roster may hold at most {MOST_SELECTIONS:,} selections.")
    is_priced = any(map(own_points, parts))
    for force, selections in forces:
        for bought in _read_force(force, selections, army_list, is_priced=is_priced):
            _add(bought, army_list)
    army_list.warn_of_guesses()
    if army_list.units and not army_list.points:
        army_list.warnings.append("The roster gives no points. Fill them in for each unit.")
    return army_list


def _forces(parent: Document) -> Iterator[tuple[Document, list[Document]]]:
    """Yield each force with its own selections, which are its units and options.

    Forces may hold forces, and before BattleScribe 2.01 categories held the selections.
    """
    for force in get_objects(parent, "forces"):
        holders = (force, *get_objects(force, "categories"))
        yield force, [selection for holder in holders for selection in children(holder)]
        yield from _forces(force)


def _read_force(
    force: Document, selections: list[Document], army_list: ImportedList, *, is_priced: bool
) -> list[_Bought]:
    bought: list[_Bought] = []
    for selection in selections:
        points = points_of(selection)
        if _has_models(selection, is_free=is_priced and points <= 0):
            bought += _units_in(selection, army_list)
        elif points > 0:
            bought.append(_Bought(selection, points, has_models=False))
        else:
            army_list.leave_out(name_of(selection))
        if len(bought) > limits.UNITS_IN_ARMY:
            raise too_many_units()
    # A regiment bought whole is a force of free units. Its price is on the force or on an option.
    members = [each for each in bought if each.has_models]
    price = own_points(force) or sum(each.points for each in bought)
    if members and price > 0 and not any(each.points for each in members):
        priced = [each.selection for each in bought if each.points]
        _share_price(name_of(priced[0] if priced else force), price, members, army_list)
        return members
    return bought


def _has_models(selection: Document, *, is_free: bool) -> bool:
    """Tell a unit from an option. Being typed `unit` is not enough for one that costs nothing."""
    parts = list(with_descendants(selection))
    is_choice = not _NOT_UNITS.isdisjoint(own_categories(selection))
    if any(type_of(part) == "model" or model_profiles(part) for part in parts):
        return not (is_choice and is_free)
    return not is_choice and not is_free and any(type_of(part) == "unit" for part in parts)


def _units_in(selection: Document, army_list: ImportedList) -> list[_Bought]:
    """Split a selection into itself and the units that it holds: transports, retinues, members."""
    whole = [_Bought(selection, points_of(selection))]
    held: list[Document] = []
    rest = _without_held_units(selection, held)
    if not held or ((kind := kind_of(categories_of(rest), "")) and kind.is_vehicle):
        return whole
    members = [_Bought(each, points_of(each)) for each in held]
    if UnitSize(rest).models:
        return [_Bought(rest, points_of(rest)), *members]
    if len(set(map(name_of, held))) == 1:
        return whole
    if (price := points_of(rest)) > 0:
        _share_price(name_of(selection), price, members, army_list)
    return members


def _without_held_units(selection: Document, held: list[Document]) -> Document:
    """Copy a selection without the units nested in it, which are added to `held`."""
    kept = []
    for child in children(selection):
        if _is_unit_of_its_own(child):
            held.append(child)
        else:
            kept.append(_without_held_units(child, held))
    return {**selection, "selections": kept}


def _is_unit_of_its_own(part: Document) -> bool:
    is_described = bool(model_profiles(part)) or any(
        type_of(child) == "model" for child in children(part)
    )
    if type_of(part) == "unit" and is_described:
        return bool(own_categories(part)) or not points_of(part)
    alone = {**part, "selections": []}
    carries = seats_of(alone) or not TRANSPORTS.isdisjoint(categories_of(alone))
    return bool(carries) and (is_described or type_of(part) != "upgrade")


def _share_price(name: str, price: float, members: list[_Bought], army_list: ImportedList) -> None:
    army_list.warn_of_shared_price(name, price)
    for member, share in zip(members, share_out(price, len(members)), strict=True):
        member.points += share


def _add(bought: _Bought, army_list: ImportedList) -> None:
    selection, name = bought.selection, name_of(bought.selection)
    if not bought.has_models:
        army_list.warnings.append(
            f"{tidy_name(name)} costs points but has no models. It was kept as a unit of one."
        )
    categories, size = categories_of(selection), UnitSize(selection)
    kind = kind_of(categories, name) or (
        Kind.SCOUTS if has_scouts_ability(selection) else Kind.INFANTRY
    )
    models = size.models or max(1, get_int(selection, "number", 1))
    army_list.add(
        name,
        models,
        bought.points,
        kind,
        role_of(own_categories(selection, primary=True)) or role_of(own_categories(selection)),
        seats_of(selection),
        is_guess=size.is_guess,
        is_transport=not TRANSPORTS.isdisjoint(categories),
        statistics=statistics_of(selection, models),
    )
