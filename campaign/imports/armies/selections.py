"""Read the parts of one selection of a roster: its costs, categories, profiles and seats."""

import math
import re
from collections.abc import Iterator

from campaign.imports.armies.imported_list import POINTS_WORD
from campaign.imports.armies.kinds import normalise_category
from campaign.imports.files.xml_and_json import get_number, get_objects, get_text
from rulebook.schema import Document

_POINTS = re.compile(rf"{POINTS_WORD}(\(s\)|\.)?( cost)?", re.IGNORECASE)
_MODEL_PROFILES = ("unit", "model", "profile", "vehicle", "walker", "knights and titans")
# Horus Heresy writes "Vehicle:", "Cavalry Unit-type:" and "Transport Model Sub-Type".
_CATEGORY_ENDING = re.compile(r"( (unit|model))?( ?-?(sub-?)?type)?:?$", re.IGNORECASE)
_SCOUTS = re.compile(r"scouts?( ?\d.*)?", re.IGNORECASE)


def children(selection: Document) -> list[Document]:
    return get_objects(selection, "selections")


def with_descendants(selection: Document) -> Iterator[Document]:
    """Yield a selection and all that is nested in it."""
    yield selection
    for child in children(selection):
        yield from with_descendants(child)


def name_of(part: Document) -> str:
    return get_text(part, "name")


def type_of(selection: Document) -> str:
    return get_text(selection, "type").lower()


def point_costs(part: Document) -> list[Document]:
    return [cost for cost in get_objects(part, "costs") if _POINTS.fullmatch(name_of(cost))]


def own_points(part: Document) -> float:
    """Return a part's cost in points, which is already for all `number` of it."""
    return math.fsum(get_number(cost, "value", 0) for cost in point_costs(part))


def points_of(selection: Document) -> float:
    return math.fsum(map(own_points, with_descendants(selection)))


def own_categories(part: Document, *, primary: bool = False) -> set[str]:
    return {
        normalise_category(_CATEGORY_ENDING.sub("", name_of(each)[:60], count=1))
        for each in get_objects(part, "categories")
        if not primary or each.get("primary") in (True, "true")
    }


def categories_of(selection: Document) -> set[str]:
    """Return the categories of all its parts, and the types that its models' profiles give."""
    found = set()
    for part in with_descendants(selection):
        found |= own_categories(part)
        for profile in model_profiles(part):
            found |= {profile_type(profile)} & {"vehicle", "walker"}
            for each in get_objects(profile, "characteristics"):
                if name_of(each).lower() in ("type", "unit type"):
                    found |= set(map(normalise_category, re.split("[(),]", _value(each)[:200])))
    return found


def model_profiles(part: Document) -> list[Document]:
    return [each for each in get_objects(part, "profiles") if profile_type(each) in _MODEL_PROFILES]


def is_weapon(part: Document) -> bool:
    return any("weapon" in profile_type(each) for each in get_objects(part, "profiles"))


def has_scouts_ability(selection: Document) -> bool:
    abilities = (
        ability
        for part in with_descendants(selection)
        for ability in get_objects(part, "rules") + get_objects(part, "profiles")
        if profile_type(ability) not in _MODEL_PROFILES
        and ability.get("hidden") not in (True, "true")
    )
    return any(_SCOUTS.fullmatch(name_of(ability)) for ability in abilities)


def seats_of(selection: Document) -> int:
    """Return the first number under Transport, the one thing taken from the rules text."""
    for part in with_descendants(selection):
        for profile in get_objects(part, "profiles"):
            is_transport = "transport" in (profile_type(profile), name_of(profile).lower())
            for each in get_objects(profile, "characteristics"):
                is_capacity = name_of(each).lower() in ("transport capacity", "transport")
                if (is_transport or is_capacity) and (found := re.search(r"\d{1,4}", _value(each))):
                    return int(found[0])
    return 0


def profile_type(profile: Document) -> str:
    return (get_text(profile, "typeName") or get_text(profile, "profileTypeName")).lower()


def characteristics(profile: Document) -> dict[str, str]:
    """Return the start of each of a profile's values, by name, all in small letters."""
    return {
        name_of(each).strip().lower(): _value(each)[:40].strip().lower()
        for each in get_objects(profile, "characteristics")
    }


def _value(characteristic: Document) -> str:
    return get_text(characteristic, "$text") or get_text(characteristic, "value")
