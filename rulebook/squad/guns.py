"""A unit's weapons and models taken together, as its tactics see them."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import Fire, Weapon


class FiringGroup(NamedTuple):
    """So many models that each fire one of these weapons."""

    profile: Profile
    weapons: tuple[Weapon, ...]
    number: int


class Guns:
    """All the weapons of a unit.

    Never changed, and shared by units that are armed alike, so that estimates can be cached.
    `bands` are the gaps, in order, beyond which some weapon fires fewer shots.
    Guns that are `mobile` fire as many after a move.
    """

    def __init__(self, firing_groups: list[FiringGroup]) -> None:
        self.firing_groups = firing_groups
        weapons = [weapon for group in firing_groups for weapon in group.weapons]
        halves = {weapon.range / 2 for weapon in weapons if weapon.fire is Fire.RAPID}
        self.bands = sorted(halves | {float(weapon.range) for weapon in weapons})
        self.mobile = all(weapon.fire is Fire.MOBILE for weapon in weapons)
        self.longest_range = max((weapon.range for weapon in weapons), default=0)
        self.indirect = any(weapon.guess for weapon in weapons)
        self.snipes = any(weapon.sniper for weapon in weapons)
        self.has_area = any(weapon.area for weapon in weapons)
        self.assault = all(weapon.assault for weapon in weapons)


@lru_cache(maxsize=2048)
def guns_of(loads: tuple[tuple[Profile, tuple[Weapon, ...]], ...]) -> Guns:
    """Return the shared `Guns` for these loads.

    A load is a firer and the weapons of which it fires one.
    """
    return Guns([FiringGroup(*load, number) for load, number in Counter(loads).items()])


UNARMED = guns_of(())


@dataclass(frozen=True, slots=True, eq=False)
class Fighters:
    """All that an estimate of a fight needs to know of a unit. Units that are alike share one."""

    profile: Profile
    guns: Guns
    models: int
    price: float


fighters_of = lru_cache(maxsize=2048)(Fighters)
