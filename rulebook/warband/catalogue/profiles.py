"""The kinds of fighter, and their weapons (W1, W2 and W5)."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field

from rulebook.fields import AtMost, Distinct, Many, Member, Name, Whole
from rulebook.references import Reference, Section, by_id, look_up, require_choice
from rulebook.refusal import Malformed
from rulebook.schema import Schema, path
from rulebook.table.kinds import Role

MELEE = "melee"
SHOOTING = "shooting"
MOST_OPTIONS = 5
MOST_DICE = 10
MOST_PRICE = 10_000


class Rank(StrEnum):
    """A fighter's rank. Ranks are in the order that they strike (W7)."""

    LEADER = "leader"
    HERO = "hero"
    MAN = "man"

    @property
    def role(self) -> Role:
        return {Rank.LEADER: Role.HQ, Rank.HERO: Role.OTHER, Rank.MAN: Role.TROOPS}[self]

    @property
    def order(self) -> int:
        return list(Rank).index(self)


class Ability(StrEnum):
    """A special rule that a fighter may have."""

    NO_SAVES = "no-saves"
    FIST = "fist"
    ALONE = "alone"
    FALTERS = "falters"
    SNIPER = "sniper"
    HEALS = "heals"


@dataclass(frozen=True)
class Weapon:
    """A gun. `mishap_ones` 1s to hit make it backfire, and with 0 nothing does (W9)."""

    id: str
    name: str
    range: int
    mishap_ones: int


@dataclass(frozen=True)
class Option:
    """An upgrade for a whole group.

    `points` is for each model. `blows` and `weapon` take the place of the profile's.
    """

    name: str
    points: int
    blows: int | None
    weapon: Weapon | None


@dataclass(frozen=True, eq=False)
class Profile:
    """A kind of fighter, with its weapon looked up. `wins` is how many victories unlock it."""

    id: str
    name: str
    force: str
    rank: Rank
    weapon: Weapon | None
    shots: int
    blows: int
    wounds: int
    save: int
    points: int
    wins: int
    abilities: frozenset[Ability]
    options: Mapping[str, Option]

    def has(self, ability: Ability) -> bool:
        return ability in self.abilities

    def equipped(self, options: Iterable[str]) -> "Profile":
        """Return one model as it fights, and is priced, with these options."""
        stats = self
        for option in (self.options[key] for key in sorted(options)):
            stats = replace(
                stats,
                points=stats.points + option.points,
                blows=stats.blows if option.blows is None else option.blows,
                weapon=option.weapon or stats.weapon,
            )
        return stats


class WarbandWeaponEntry(Schema):
    """A weapon as a catalogue gives it."""

    name: Name
    range: Annotated[int, Whole(1, 120)]
    mishap_ones: Annotated[int, Whole(0, MOST_DICE)] = 0


class WarbandOptionEntry(Schema):
    """An option as a catalogue gives it. Only that of an armed fighter may have a `weapon`."""

    name: Name
    points: Annotated[int, Whole(0, MOST_PRICE)]
    blows: Annotated[int, Whole(0, MOST_DICE)] | None = None
    weapon: Reference | None = None


class WarbandProfileEntry(Schema):
    """A profile as a catalogue gives it."""

    name: Name
    force: Reference
    rank: Member[Rank]
    weapon: Reference | None = None
    shots: Annotated[int, Whole(0, MOST_DICE)] = Field(
        default_factory=lambda given: int(given["weapon"] is not None)
    )
    blows: Annotated[int, Whole(0, MOST_DICE)]
    wounds: Annotated[int, Whole(1, 10)]
    save: Annotated[int, Whole(2, 6)]
    points: Annotated[int, Whole(1, MOST_PRICE)]
    wins: Annotated[int, Whole(0, 100)] = 0
    abilities: Annotated[Many[Member[Ability]], AtMost(20), Distinct] = ()
    options: Annotated[Section[WarbandOptionEntry], AtMost(MOST_OPTIONS)] = {}

    def to_profile(
        self, profile_id: str, weapons: Mapping[str, Weapon], forces: Collection[str], field: str
    ) -> Profile:
        """Look up its force and weapons, and refuse shots or options that do not suit them."""
        weapon = _weapon_named(self.weapon, weapons, field)
        if bool(self.shots) != bool(weapon):
            raise Malformed(path(field, "shots"), "A fighter has a weapon and shots, or neither.")

        def to_option(id_: str, entry: WarbandOptionEntry) -> Option:
            owner = path(path(field, "options"), id_)
            if weapon is None and "weapon" in entry.model_fields_set:
                problem = "A fighter with no weapon has none to trade."
                raise Malformed(path(owner, "weapon"), problem, code="unknown_field")
            traded_for = _weapon_named(entry.weapon, weapons, owner)
            return Option(entry.name, entry.points, entry.blows, traded_for)

        linked: dict[str, Any] = {
            "force": require_choice(self.force, forces, path(field, "force")),
            "weapon": weapon,
            "abilities": frozenset(self.abilities),
            "options": by_id(self.options, to_option),
        }
        return Profile(id=profile_id, **dict(self, **linked))


def _weapon_named(id_: str | None, weapons: Mapping[str, Weapon], owner: str) -> Weapon | None:
    return None if id_ is None else look_up(id_, weapons, path(owner, "weapon"))
