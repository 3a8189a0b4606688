"""A band on the table, where each model is a unit (W3)."""

from dataclasses import dataclass

from rulebook.table.game import TableGame
from rulebook.table.state.table_units import Model, TableUnit
from rulebook.warband.band.units import BandUnit
from rulebook.warband.catalogue.profiles import Ability, Profile, Rank, Weapon

WALK = 6  # W4
RUN = 12  # W4
HEALING_REACH = 6  # W2


@dataclass(slots=True, eq=False, kw_only=True)
class Warrior(TableUnit[Model]):
    """One fighter on the table.

    One that is knocked down is `pinned`, until `down_for` of its own side's turns have ended. One
    that is `busy` has run, engaged or healed this turn, so it does not shoot.
    """

    stats: Profile
    down_for: int = 0
    busy: bool = False

    @property
    def speed(self) -> float:
        return RUN

    @property
    def model(self) -> Model:
        return self.starting_models[0]

    @property
    def is_hurt(self) -> bool:
        return self.model.wounds < self.model.full_wounds

    @property
    def falters(self) -> bool:
        """Whether it may move or shoot, but not both (W2)."""
        return self.is_hurt and self.stats.has(Ability.FALTERS)

    @property
    def can_act(self) -> bool:
        """Whether it is on its feet, and not in a melee (W4, W6)."""
        return bool(self.models) and not (self.pinned or self.foes)

    def shoots_after(self, moved: float) -> bool:
        return self.stats.weapon is not None and moved <= (0 if self.falters else WALK)

    def restore(self) -> None:
        TableUnit.restore(self)
        self.down_for, self.busy = 0, False


BandGame = TableGame[Warrior]


def in_sights(game: BandGame, unit: Warrior, weapon: Weapon) -> list[Warrior]:
    """List the enemies that are in range, in sight, and not in a melee (W4, W5)."""
    return [
        enemy
        for enemy in game.enemies(unit)
        if not enemy.foes
        and unit.least_gap(enemy) <= weapon.range
        and game.ground.sees(unit.at, enemy.at)
    ]


def patients(game: BandGame, medic: Warrior) -> list[Warrior]:
    """List the friends that a medic could heal from where it stands."""
    if not medic.stats.has(Ability.HEALS):
        return []
    return [
        friend
        for friend in game.on_table[medic.side]
        if friend is not medic
        and (friend.pinned or friend.is_hurt)
        and medic.least_gap(friend) <= HEALING_REACH
    ]


def warriors_of(unit: BandUnit) -> list[Warrior]:
    """Make a warrior of each of a unit's fighters.

    They keep their order, which is how their records are found in a Report.
    """
    stats = unit.stats
    options = ", ".join(stats.options[key].name.lower() for key in sorted(unit.options))
    gear = options if stats.rank is Rank.MAN else stats.rank.value
    return [
        Warrior(
            name=fighter.name or unit.name,
            kind=unit.kind,
            role=unit.role,
            points=stats.points,
            models=[
                Model(profile_id=stats.id, name=stats.name, full_wounds=stats.wounds, gear=gear)
            ],
            hangs_back=stats.has(Ability.SNIPER),
            stats=stats,
        )
        for fighter in unit.fighters
    ]
