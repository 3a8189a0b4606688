"""Squads and their models on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import cycle

from rulebook.armies.units import Unit
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import Area, Weapon
from rulebook.squad.guns import UNARMED, Fighters, Guns, fighters_of, guns_of
from rulebook.table.game import TableGame
from rulebook.table.state.table_units import Model, TableUnit

LARGEST_SQUAD = 30
_LEAST_PRICE = 0.1  # So that the tactics still count a model that was free.
CRUISING_SPEED = 6  # A vehicle that moves no farther than this may fire (Q13).


@dataclass(slots=True, eq=False, kw_only=True)
class Trooper(Model):
    """A model of the squad system. `weapons` are what it has left of those `issued`."""

    profile: Profile
    issued: tuple[Weapon, ...]
    weapons: tuple[Weapon, ...] = ()


@dataclass(slots=True, eq=False, kw_only=True)
class Squad(TableUnit[Trooper]):
    """A unit of the squad system on the table.

    `profile` is that of its rank and file. `shaken` counts its turns without shooting (Q14).
    `worth` is what is left of it, at catalogue prices.
    """

    profile: Profile
    price: float
    guns: Guns = UNARMED
    longest_range: int = 0
    worth: float = 0.0
    fighters: Fighters = field(init=False, repr=False)
    shaken: int = 0
    may_charge: bool = True
    charged: bool = False
    spent: bool = False

    @property
    def is_free(self) -> bool:
        """Whether it can follow orders: not in a melee, pinned or falling back."""
        return self.takes_orders and not (self.foes or self.pinned or self.falling_back)

    @property
    def may_shoot(self) -> bool:
        too_fast = self.kind.is_hull and not self.is_steady(self.moved)
        return bool(self.guns.firing_groups) and not (self.shaken or too_fast)

    @property
    def can_charge(self) -> bool:
        """Whether it is the kind of unit that could ever charge."""
        return (
            self.takes_orders and self.mobile and not self.kind.is_hull and self.profile.attacks > 0
        )

    @property
    def is_free_to_charge(self) -> bool:
        return self.may_charge and self.is_free and self.can_charge

    def is_steady(self, moved: float) -> bool:
        """Say whether it fires as if standing still after such a move."""
        return moved <= (CRUISING_SPEED if self.kind.is_vehicle else 0)

    def restore(self) -> None:
        TableUnit.restore(self)
        for model in self.models:
            model.weapons = model.issued
        self.rearm()

    def rearm(self) -> None:
        """Work out `guns`, `worth` and `fighters` again, after it has lost a model or a weapon."""
        self.guns = guns_of(tuple([(m.profile, w) for m in self.models for w in self.loads(m)]))
        self.longest_range = self.guns.longest_range
        self.worth = self.price * len(self.models)
        self.fighters = fighters_of(self.profile, self.guns, len(self.models), self.price)

    def loads(self, model: Trooper) -> list[tuple[Weapon, ...]]:
        """Group a model's weapons into sets, from each of which it fires one.

        A vehicle fires every weapon, and any other model its choice of one.
        """
        if self.profile.mine or not model.weapons:
            return []
        return [(weapon,) for weapon in model.weapons] if self.kind.is_vehicle else [model.weapons]


SquadGame = TableGame[Squad]


def make_trooper(profile: Profile, weapons: tuple[Weapon, ...], gear: str = "") -> Trooper:
    return Trooper(
        profile_id=profile.id,
        name=profile.name,
        full_wounds=profile.wounds,
        gear=gear,
        leads=not profile.acts_alone and any(weapon.area is Area.TEMPLATE for weapon in weapons),
        profile=profile,
        issued=weapons,
    )


def make_squad(name: str, models: list[Trooper], points: float) -> Squad:
    profile = models[-1].profile
    return Squad(
        name=name,
        kind=profile.kind,
        role=profile.role,
        points=points,
        models=models,
        seats=profile.seats,
        mobile=not profile.inert,
        takes_orders=not (profile.mine or profile.inert),
        binds_in_melee=not (profile.mine or profile.inert or profile.kind.is_hull),
        hangs_back=any(weapon.guess for weapon in profile.weapons),
        profile=profile,
        price=max(_LEAST_PRICE, points / len(models)),
    )


def squads_of(unit: Unit, profiles: Mapping[str, Profile]) -> list[Squad]:
    """Make the squads that a catalogue unit is on the table.

    Vehicles, mines and markers act singly, and a very large unit is split evenly.
    """
    profile = profiles[str(unit.profile)]
    options = [profile.options[option] for option in sorted(unit.options)]
    if profile.mine:
        chosen = [weapon for option in options for weapon in option.weapons] or profile.weapons
        charges = zip(range(unit.count), cycle(chosen), strict=False)
        models = [make_trooper(profile, (weapon,), weapon.name) for _, weapon in charges]
    else:
        leaders = [profiles[unit.leader]] if unit.leader else []
        models = [make_trooper(leader, leader.weapons, "leader") for leader in leaders]
        models += [make_trooper(profile, option.weapons, option.name.lower()) for option in options]
        models += [make_trooper(profile, profile.weapons) for _ in range(unit.count - len(options))]
    parts = len(models) if profile.acts_alone else -(-len(models) // LARGEST_SQUAD)
    groups = [models[start::parts] for start in range(parts)]
    return [
        make_squad(unit.name, group, unit.points * len(group) / len(models)) for group in groups
    ]
