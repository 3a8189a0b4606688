"""A band's slots and what it could hire next, in words."""

from collections.abc import Sequence

from rulebook.armies.system.hiring_document import (
    HiredDocument,
    HiringDocument,
    OfferDocument,
    OptionDocument,
    SlotDocument,
    StatDocument,
)
from rulebook.armies.units import Unit
from rulebook.table.wording import counted
from rulebook.warband.band.hiring import SLOT_NAMES, slots_used
from rulebook.warband.band.units import BandUnit, band_units
from rulebook.warband.catalogue.armoury import Armoury
from rulebook.warband.catalogue.profiles import Ability, Profile, Rank

_NOTES = {
    Ability.NO_SAVES: "Its blows allow no save.",
    Ability.FIST: "Fist: strikes last, wounds on 2+, and adds 1 to injury rolls.",
    Ability.ALONE: "Alone in its group.",
    Ability.FALTERS: "Once hurt, it moves or shoots, not both.",
    Ability.SNIPER: "Its shot re-rolls a miss and a failed wound roll.",
    Ability.HEALS: "Instead of acting, heals a wound or stands up a friend within 6″.",
}
_REMINDERS = {
    "W4": "Move, shoot, then fight. Walk 6″, or run 12″ and do not shoot. Move into contact to "
    "engage. Nobody leaves a melee, or shoots into or out of one. Terrain gives no save.",
    "W5": "Hit on 3+, wound on 3+, then the victim saves. Each failed save rolls for injury: "
    "1 nothing, 2-3 knocked down, 4-5 loses a wound, 6 taken out.",
    "W6": "A model that is knocked down does nothing until the end of its owner's next turn.",
    "W7": "All in contact fight in both sides' turns: leaders, then heroes, then men, then fists.",
    "W9": "A backfire rolls d6: 1 nothing, 2-3 the firer is knocked down, 4-6 it is taken out.",
}


def hiring_document(units: Sequence[Unit], victories: int, armoury: Armoury) -> HiringDocument:
    """Describe a band's slots and offers.

    An empty band is offered every force, and any other only its own.
    """
    band = band_units(units)
    force = band[0].stats.force if band else None
    for_hire = sorted(
        (profile for profile in armoury.profiles.values() if force in (None, profile.force)),
        key=lambda p: (
            not armoury.forces[p.force].default,
            p.force,
            p.wins,
            p.rank.order,
            p.points,
        ),
    )
    return {
        "force": armoury.forces[force].name if force else None,
        "slots": [_slot(rank, band, armoury) for rank in Rank],
        "offers": [_offer(profile, band, victories, armoury) for profile in for_hire],
        "reminders": dict(_REMINDERS),
    }


def in_words(stats: Profile) -> str:
    """Give a fighter's numbers and special rules as sentences."""
    numbers = ", ".join(f"{each['name'].lower()} {each['text']}" for each in _stats(stats))
    return " ".join([f"Each: {numbers}.", *_notes(stats)])


def _slot(rank: Rank, band: Sequence[BandUnit], armoury: Armoury) -> SlotDocument:
    most = armoury.slots[rank]
    hired = [_hired(unit, armoury) for unit in band if unit.stats.rank is rank]
    id_, name = SLOT_NAMES[rank][0], SLOT_NAMES[rank][most > 1].title()
    return {"id": id_, "name": name, "most": most, "free": most - len(hired), "hired": hired}


def _hired(unit: BandUnit, armoury: Armoury) -> HiredDocument:
    plain = armoury.profiles[unit.stats.id]
    options: list[OptionDocument] = [
        {
            "id": key,
            "name": option.name,
            "points": option.points,
            "text": counted(plain.equipped([key]).blows, "blow"),
            "taken": key in unit.options,
        }
        for key, option in plain.options.items()
    ]
    return {
        "unit": unit.id,
        "profile_name": plain.name,
        "points_each": unit.stats.points,
        "room": armoury.most_models(plain) - unit.models,
        "stats": _stats(unit.stats),
        "notes": _notes(unit.stats),
        "options": options,
    }


def _offer(
    profile: Profile, band: Sequence[BandUnit], victories: int, armoury: Armoury
) -> OfferDocument:
    """Describe hiring one more of a profile.

    A man joins a group of his own kind that has room, before he takes up another slot.
    """
    slot, slots = SLOT_NAMES[profile.rank]
    has_free_slot = slots_used(band)[profile.rank] < armoury.slots[profile.rank]
    groups = [
        u for u in band if u.profile == profile.id and u.models < armoury.most_models(profile)
    ]
    group = min(
        (u for u in groups if not (u.options and has_free_slot)), key=_points_each, default=None
    )
    barred = None
    if profile.wins > victories:
        needed = counted(profile.wins, "victory", "victories")
        barred = f"Unlocks at {needed}; you have {victories}."
    elif not (has_free_slot or group):
        only_one = armoury.slots[profile.rank] == 1
        barred = f"The band has its {slot}." if only_one else f"No room for more {slots}."
    return {
        "profile": profile.id,
        "name": profile.name,
        "force": armoury.forces[profile.force].name,
        "slot": SLOT_NAMES[profile.rank][0],
        "points": _points_each(group) if group else profile.points,
        "stats": _stats(profile),
        "notes": _notes(profile),
        "wins": profile.wins,
        "locked": profile.wins > victories,
        "barred": barred,
        "joins": group.id if group else None,
    }


def _points_each(unit: BandUnit) -> int:
    return unit.stats.points


def _stats(stats: Profile) -> list[StatDocument]:
    shots = f"{stats.shots} {stats.weapon.name} {stats.weapon.range}″" if stats.weapon else "none"
    texts = {"Shots": shots, "Blows": stats.blows, "Wounds": stats.wounds, "Save": f"{stats.save}+"}
    return [{"name": name, "text": str(text)} for name, text in texts.items()]


def _notes(stats: Profile) -> list[str]:
    notes = [note for ability, note in _NOTES.items() if stats.has(ability)]
    if stats.weapon and (ones := stats.weapon.mishap_ones):
        notes.append(f"Backfires on {'-'.join('1' * ones)} to hit.")
    return notes
