"""Read a unit's numbers from a roster's profiles: its defence and weapons, but no rules text."""

import re
from collections import Counter
from collections.abc import Mapping
from operator import attrgetter

from campaign.imports.armies.selections import (
    characteristics,
    model_profiles,
    name_of,
    profile_type,
    with_descendants,
)
from campaign.imports.files.xml_and_json import get_int, get_objects
from campaign.imports.uploads import tidy_name
from rulebook.armies.statistics import (
    MOST_ATTACKS,
    MOST_OF_ANY,
    MOST_WEAPONS,
    Statistics,
    WeaponStatistics,
)
from rulebook.schema import Document

Row = Mapping[str, str]

_DICE = re.compile(r"(\d{0,3})d([36])(?: ?\+ ?(\d{1,3}))?|(\d{1,4})")
_USUAL_STRENGTH = 4
_LONGEST_BLOW = 3  # Age of Sigmar gives a blow a range of up to so many inches.
_NO_SAVE = 7
_weight = attrgetter("weight")


def statistics_of(selection: Document, models: int) -> Statistics | None:
    """Return the numbers of a unit's commonest model and its heaviest weapons, if it has any."""
    parts = list(with_descendants(selection))
    model = _commonest_model(parts)
    found: dict[str, WeaponStatistics] = {}
    for part in parts:
        modes = [
            weapon
            for profile in get_objects(part, "profiles")
            if (weapon := _weapon(profile, model, _carriers(part, selection, models)))
        ]
        # Several profiles of one weapon are ways to use it: keep its best shot and its best blow.
        for weapon in {bool(each.range): each for each in sorted(modes, key=_weight)}.values():
            key = f"{weapon.name}/{weapon.range}"
            attacks = weapon.attacks + (found[key].attacks if key in found else 0)
            found[key] = weapon.model_copy(update={"attacks": min(attacks, MOST_ATTACKS)})
    save = _number(model, "sv", "save", "sav")
    statistics = Statistics(
        toughness=_number(model, "t", "toughness"),
        save=save and min(_NO_SAVE, max(2, save)),
        wounds=_number(model, "w", "wounds", "health", "hp"),
        armour=_number(model, "front", "front armour"),
        weapons=tuple(sorted(found.values(), key=_weight, reverse=True)[:MOST_WEAPONS]),
    )
    return statistics if statistics != Statistics() else None


def _commonest_model(parts: list[Document]) -> Row:
    """Find the profile that most models have: by who holds it, or by whose name is in its own."""
    profiles = {name_of(each): each for part in reversed(parts) for each in model_profiles(part)}
    votes: Counter[str] = Counter()
    for part in parts:
        own = [name_of(each) for each in model_profiles(part)] or [name_of(part)]
        votes.update({name: get_int(part, "number", 1) for name in own if name in profiles})
    return characteristics(profiles[votes.most_common(1)[0][0]]) if votes else {}


def _carriers(part: Document, unit: Document, models: int) -> int:
    """Count who has a part's weapons. Those listed on the unit itself are every model's."""
    return models if part is unit else max(1, get_int(part, "number", 1))


def _weapon(profile: Document, model: Row, carriers: int) -> WeaponStatistics | None:
    kind, name = profile_type(profile), tidy_name(name_of(profile).lstrip("➤>*- "))
    row = characteristics(profile)
    use = row.get("type", "")
    if "weapon" not in kind or not name or "grenade" in use or name.lower().endswith("grenades"):
        return None
    reach = _number(row, "range", "rng", "r") or 0
    is_blow = "melee" in kind or "melee" in use or reach <= _LONGEST_BLOW
    attacks = _number(row, "a", "attacks", "atk", "fp")
    attacks = attacks or _number(model if is_blow else row, "a" if is_blow else "type")
    return WeaponStatistics(
        name=name,
        range=0 if is_blow else reach,
        strength=_strength(row, _number(model, "s") or _USUAL_STRENGTH),
        attacks=min(MOST_ATTACKS, (attacks or 1) * carriers),
        damage=_number(row, "d", "damage", "dmg") or 1,
    )


def _strength(row: Row, bearer: int) -> int:
    """Read a strength that may be its bearer's, or work one out from a fixed roll to wound."""
    if to_wound := _number(row, "to wound", "wnd"):
        return max(2, 7 - to_wound) + min(3, _number(row, "rend", "rnd") or 0)
    given = next((row[key] for key in ("s", "strength", "rs", "sm") if key in row), "")
    number = _number({"": given}, "") or 0
    if given.startswith(("x", "\u00d7")):
        number *= bearer
    elif given.startswith("+"):
        number += bearer
    return min(MOST_OF_ANY, bearer if given.startswith("-") else number or bearer)


def _number(row: Row, *names: str) -> int | None:
    """Read the first number under any of these names. Dice count as their average, rounded up."""
    found = next((match for name in names if (match := _DICE.search(row.get(name, "")))), None)
    if found is None:
        return None
    count, sides, plus, plain = found.groups()
    number = int(plain) if plain else (int(count or 1) * (int(sides) + 1) + 1) // 2 + int(plus or 0)
    return min(MOST_OF_ANY, number) or None
