"""The enemies that a unit takes into account when it chooses where to move."""

from operator import itemgetter

from rulebook.squad.squads import Squad, SquadGame
from rulebook.squad.tactics import charges
from rulebook.squad.tactics.estimates import matchup
from rulebook.table.geometry.points import distance

_ENEMIES_WEIGHED = 5
_SENTRY_LAG = 24.0  # A sentry counts as so much farther off than it is.


class NearbyEnemy:
    """One nearby enemy. Only `gap` and `seen` depend on the spot that is being scored.

    Its middle is `apart` from the unit's, and the gap is `bulk` less than that. `charge` is what
    the unit gains by charging it, and `menace` what it gains by charging from within its `reach`.
    """

    __slots__ = (
        "apart",
        "bulk",
        "charge",
        "enemy",
        "gap",
        "is_target",
        "menace",
        "odds",
        "priority",
        "reach",
        "seen",
    )
    gap: float
    seen: bool | None

    def __init__(
        self, game: SquadGame, unit: Squad, enemy: Squad, apart: float, may_charge: bool
    ) -> None:
        self.enemy, self.apart = enemy, apart
        self.odds = odds = matchup(game, unit, enemy)
        self.priority = priority = charges.priority(game, unit, enemy)
        self.bulk = enemy.radius + enemy.base + unit.base
        self.is_target = not (enemy.foes or enemy.sentry)
        self.charge = self.menace = self.reach = 0.0
        if may_charge and (worth := charges.charge_worth(game, unit, enemy, odds, priority)) > 0.0:
            self.charge = worth
        if odds.menace and enemy.can_charge and not (enemy.foes or enemy.falling_back):
            self.menace, self.reach = odds.menace, enemy.speed + enemy.kind.charge


def nearby_enemies(game: SquadGame, unit: Squad, *, creeping: bool) -> list[NearbyEnemy]:
    """Weigh the nearest enemies, and the one that the unit is sent against."""
    ranked = []
    for enemy in game.enemies(unit):
        if not (enemy.profile.mine or enemy.is_token):
            apart = distance(enemy.at, unit.at)
            ranked.append((apart + _SENTRY_LAG if enemy.sentry else apart, apart, enemy))
    ranked.sort(key=itemgetter(0))
    weighed, goal = ranked[:_ENEMIES_WEIGHED], game.goals.get(unit)
    if goal is not None and goal.quarry is not None:
        weighed += [each for each in ranked[_ENEMIES_WEIGHED:] if each[2] is goal.quarry]
    can_charge = unit.can_charge
    return [
        NearbyEnemy(game, unit, enemy, apart, can_charge and (enemy.sentry or not creeping))
        for _, apart, enemy in weighed
    ]
