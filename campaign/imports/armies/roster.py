"""A roster from BattleScribe or New Recruit: forces, and selections nested in them."""

import math
import re
from collections.abc import Iterator

from campaign.imports.armies.kinds import TRANSPORTS, category, kind_of, role_of
from campaign.imports.armies.listing import Listing
from campaign.imports.trees import children, number, whole, words
from campaign.imports.uploads import tidy_name, too_large
from rulebook.documents import Document
from rulebook.table.kinds import Kind

MOST_SELECTIONS = 20_000
_POINTS = ("pts", "pt", "points", "point")
_MODEL_PROFILES = ("unit", "model")
_SCOUTS = re.compile(r"scouts?( ?\d.*)?", re.IGNORECASE)
_LOADOUT = re.compile(r" (w/|with |\()")


def read_roster(roster: Document) -> Listing:
    listing = Listing(words(roster, "name"))
    if _point_costs(roster):
        listing.declared_points = _points([roster])
    selections = list(_top_selections(roster))
    if sum(1 for selection in selections for _ in _tree(selection)) > MOST_SELECTIONS:
        raise too_large(f"A roster may hold at most {MOST_SELECTIONS:,} selections.")
    seatless = []
    for selection in selections:
        parts, name = list(_tree(selection)), words(selection, "name")
        points = _points(parts)
        if not any(_type(part) in _MODEL_PROFILES or _model_profiles(part) for part in parts):
            if points <= 0:
                continue
            listing.warnings.append(
                f"{tidy_name(name)} costs points but has no models. It was kept as a unit of one."
            )
        categories = {name for part in parts for name in _categories(part)}
        kind = kind_of(categories, name) or (Kind.SCOUTS if _scouts(parts) else Kind.INFANTRY)
        role = role_of(_categories(selection, primary=True)) or role_of(_categories(selection))
        seats = _seats(parts)
        listing.add(name, _models(selection, parts), points, kind, role, seats)
        if not seats and categories & TRANSPORTS:
            seatless.append(name)
    listing.warn_of_seats(seatless)
    if listing.units and not listing.points:
        listing.warnings.append("The roster gives no points. Fill them in for each unit.")
    return listing


def _top_selections(parent: Document) -> Iterator[Document]:
    """Forces may hold forces, and before BattleScribe 2.01 categories held the selections."""
    for force in children(parent, "forces"):
        for holder in (force, *children(force, "categories")):
            yield from children(holder, "selections")
        yield from _top_selections(force)


def _tree(selection: Document) -> Iterator[Document]:
    yield selection
    for child in children(selection, "selections"):
        yield from _tree(child)


def _type(selection: Document) -> str:
    return words(selection, "type").lower()


def _point_costs(part: Document) -> list[Document]:
    return [cost for cost in children(part, "costs") if words(cost, "name").lower() in _POINTS]


def _points(parts: list[Document]) -> float:
    """A cost is already for all `number` of its selection."""
    return math.fsum(number(cost, "value", 0) for part in parts for cost in _point_costs(part))


def _categories(part: Document, *, primary: bool = False) -> set[str]:
    return {
        category(words(each, "name"))
        for each in children(part, "categories")
        if not primary or each.get("primary") in (True, "true")
    }


def _profile_type(profile: Document) -> str:
    return (words(profile, "typeName") or words(profile, "profileTypeName")).lower()


def _model_profiles(part: Document) -> set[str]:
    return {
        words(profile, "name").lower()
        for profile in children(part, "profiles")
        if _profile_type(profile) in _MODEL_PROFILES
    }


def _models(unit: Document, parts: list[Document]) -> int:
    profiles = {name for part in parts for name in _model_profiles(part)}
    return _count(unit, profiles, in_model=False) or max(1, whole(unit, "number", 1))


def _count(selection: Document, profiles: set[str], *, in_model: bool) -> int:
    """`type` misleads both ways: a model may be an `upgrade`, and a `model` may be a wrapper."""
    typed, own = _type(selection) == "model", _model_profiles(selection)
    counts = [
        (child, _count(child, profiles, in_model=in_model or typed))
        for child in children(selection, "selections")
    ]
    number_of_it = max(0, whole(selection, "number", 1))
    if inside := sum(count for _, count in counts):
        # A commander with drones has a profile that none of them shares; a wrapper has not.
        escorts = [_model_profiles(child) for child, count in counts if count]
        escorted = typed and own and all(each and own.isdisjoint(each) for each in escorts)
        return inside + (number_of_it if escorted else 0)
    bare_name = _LOADOUT.split(words(selection, "name").lower(), maxsplit=1)[0]
    is_model = typed or (not in_model and (own or bare_name in profiles))
    return number_of_it if is_model else 0


def _scouts(parts: list[Document]) -> bool:
    abilities = (
        ability
        for part in parts
        for ability in children(part, "rules") + children(part, "profiles")
        if _profile_type(ability) not in _MODEL_PROFILES
        and ability.get("hidden") not in (True, "true")
    )
    return any(_SCOUTS.fullmatch(words(ability, "name")) for ability in abilities)


def _seats(parts: list[Document]) -> int:
    """The one thing taken from the rules text: the first number under Transport."""
    for part in parts:
        for profile in children(part, "profiles"):
            if "transport" in (_profile_type(profile), words(profile, "name").lower()):
                for each in children(profile, "characteristics"):
                    if found := re.search(r"\d{1,4}", words(each, "$text") or words(each, "value")):
                        return int(found[0])
    return 0
