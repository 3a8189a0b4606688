"""A band for an army that is points alone, and fighters for a free-form unit (C3)."""

from dataclasses import replace

from rulebook.armies.units import Unit
from rulebook.warband.band.units import BandUnit, make_band_unit
from rulebook.warband.catalogue.armoury import Armoury
from rulebook.warband.catalogue.profiles import Rank

_MOST = 30
_HERO_SHARE = 0.4  # No hero takes more of what is left than this.
_REPEAT_WEIGHT = 0.8  # A kind that the band already has is worth this much of its price.


def band_for(points: int, force: str, armoury: Armoury) -> list[BandUnit]:
    """Buy a band within its slots (W1), with nothing that is locked (W2).

    Too few points for a leader buy only men.
    """
    leader = make_band_unit(armoury.recruits(force, Rank.LEADER)[0])
    band = [leader] if leader.points <= points else []

    def buy(choices: list[BandUnit], share: float) -> None:
        budget = share * (points - sum(unit.points for unit in band))
        kinds = {(unit.profile, unit.options) for unit in band}

        def appeal(unit: BandUnit) -> tuple[float, int]:
            repeated = (unit.profile, unit.options) in kinds
            return unit.points * (_REPEAT_WEIGHT if repeated else 1), unit.models

        if affordable := [unit for unit in choices if unit.points <= budget]:
            band.append(max(affordable, key=appeal))

    heroes = [make_band_unit(profile) for profile in armoury.recruits(force, Rank.HERO)]
    for _ in range(armoury.slots[Rank.HERO] if band else 0):
        buy(heroes, _HERO_SHARE)
    groups = _groups(force, armoury)
    for groups_left in range(armoury.slots[Rank.MAN], 0, -1):
        buy(groups, 1 / groups_left)
    return band or groups[:1]


def own_fighters(unit: Unit, armoury: Armoury) -> BandUnit:
    """Make each model of a free-form unit a fighter under the unit's name.

    It is the recruit that is nearest in price, with its dice and wounds scaled to its own price.
    """
    each = max(0.5, unit.points / unit.models)
    recruits = [p for rank in Rank for p in armoury.recruits(armoury.force_for_faction(""), rank)]
    like = min(recruits, key=lambda p: max(each / p.points, p.points / each))
    scale = each / like.points
    wounds = min(_MOST, max(1, round(like.wounds * scale)))
    dice = min(_MOST, scale * scale * like.wounds / wounds)
    shots = round(like.shots * dice)
    stats = replace(
        like,
        name=unit.name,
        points=max(1, round(each)),
        wounds=wounds,
        shots=shots,
        weapon=like.weapon if shots else None,
        blows=round(like.blows * dice + 0.25),
    )
    return replace(make_band_unit(stats, unit.models), role=unit.role)


def _groups(force: str, armoury: Armoury) -> list[BandUnit]:
    """List every group that the force could hire, cheapest man first."""
    return [
        make_band_unit(profile, count, options)
        for profile in armoury.recruits(force, Rank.MAN)
        for options in [(), *((option,) for option in profile.options)]
        for count in range(1, armoury.most_models(profile) + 1)
    ]
