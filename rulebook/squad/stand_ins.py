"""Generic units that fight for an army with no list (C3)."""

from itertools import cycle

from rulebook import limits
from rulebook.armies.lists import mobility
from rulebook.armies.units import Unit
from rulebook.squad.catalogue.armoury import Armoury
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.units import priced_unit
from rulebook.squad.squads import LARGEST_SQUAD
from rulebook.table.kinds import Kind


def mixed_force(points: int, mounted: bool, scouts: bool | None, armoury: Armoury) -> list[Unit]:
    """Buy units down the catalogue's list, again and again, skipping what is too dear.

    What is left over buys infantry, or riders for a mounted army, which stays mounted (M4).
    """
    bundles = _bundles(mounted, scouts, armoury)
    units: list[Unit] = []
    skipped = models = 0
    for bundle in cycle(bundles):
        if skipped == len(bundles):
            break
        price = sum(unit.points for unit in bundle)
        more = sum(unit.models for unit in bundle)
        fits = price <= points and models + more <= limits.MODELS_A_SIDE - LARGEST_SQUAD
        if fits and (not mounted or mobility([*units, *bundle]).mounted):
            units += bundle
            points, models, skipped = points - price, models + more, 0
        else:
            skipped += 1
    spare = [p for p in armoury.stand_ins if p.kind is (Kind.CAVALRY if mounted else Kind.INFANTRY)]
    return units + _spend_remainder(points, min(spare, key=lambda p: p.points), bool(units))


def _spend_remainder(points: int, cheapest: Profile, optional: bool) -> list[Unit]:
    count = min(LARGEST_SQUAD, round(points / cheapest.points))
    if optional and count < 3:
        return []
    return [priced_unit(cheapest, max(1, count))]


def _bundles(mounted: bool, scouts: bool | None, armoury: Armoury) -> list[list[Unit]]:
    """Group the units that are bought together.

    A mounted army buys each squad with its transport. One with scouts buys them early.
    """
    units = [u for u in armoury.mixed_force if scouts is not False or u.kind is not Kind.SCOUTS]
    if scouts:
        units[1:] = sorted(units[1:], key=lambda unit: unit.kind is not Kind.SCOUTS)
    transport = next((unit for unit in units if unit.seats), None)
    if not mounted or transport is None:
        return [[unit] for unit in units]
    return [
        [unit, transport] if unit.kind is Kind.INFANTRY and unit.models > 1 else [unit]
        for unit in units
        if not unit.seats
    ]
