"""Whom to shoot, strike and heal."""

from collections.abc import Sequence

from rulebook.table.geometry.points import distance
from rulebook.table.sides import BattleSide
from rulebook.table.special_rules import sentries
from rulebook.table.state.table_units import UnitStatus
from rulebook.warband.tactics.estimates import blows_worth, mishap_cost, volley_worth
from rulebook.warband.warriors import BandGame, Warrior

_QUARRY = 3.0
_OUTMATCHED = 1.5
_IN_PLAY = (UnitStatus.TABLE, UnitStatus.RESERVE, UnitStatus.ESCAPED)


def priority(game: BandGame, unit: Warrior, enemy: Warrior) -> float:
    """Rate how much more than its price the mission and the plan make an enemy worth attacking."""
    goal, wish = game.goals.get(unit), game.plans[unit.side].preference(enemy)
    if goal is None:
        return wish
    if goal.quarry is enemy:
        return _QUARRY
    return wish + 2 * min(1.0, goal.urgency) * (distance(enemy.at, goal.point) < goal.radius + 6)


def keeps_quiet(game: BandGame, unit: Warrior) -> bool:
    """Say whether an attacker holds its fire, so as not to alert the sentries.

    Even a sniper's shot seldom kills, so any shot is likely to raise the alarm (R7). A band cannot
    destroy a bunker, so it needs every turn to clear one.
    """
    storming = any(goal.structure for goal in game.goals.values())
    return unit.side is BattleSide.ATTACKER and not storming and sentries.should_stay_hidden(game)


def risk(game: BandGame, unit: Warrior) -> float:
    """Estimate what firing costs in backfires.

    A side that is badly outmatched has little left to lose (W9).
    """
    cost = mishap_cost(unit)
    if cost and _strength(game, unit.side) * _OUTMATCHED < _strength(game, unit.side.enemy):
        return 0.0
    return cost


def worth_the_risk(game: BandGame, unit: Warrior, seen: Sequence[Warrior]) -> list[Warrior]:
    """List the enemies worth risking a backfire for, best first.

    A plasma pistol is usually more of a danger to a Lord than to his target.
    """
    worth = {enemy: volley_worth(unit, enemy) * priority(game, unit, enemy) for enemy in seen}
    cost = risk(game, unit)
    return sorted((enemy for enemy in seen if worth[enemy] > cost), key=lambda e: -worth[e])


def best_foe(unit: Warrior, foes: Sequence[Warrior]) -> Warrior:
    return max(foes, key=lambda foe: blows_worth(unit, foe) * (0.7 if foe.pinned else 1))


def best_patient(game: BandGame, medic: Warrior, patients: Sequence[Warrior]) -> Warrior | None:
    """Choose whom to heal. A medic that must be elsewhere by the end of this turn does not stop."""
    goal = game.goals.get(medic)
    if goal is not None and game.turns_left == 1 and goal.distance_left(medic.at) > 0:
        return None
    return max(
        patients, key=lambda patient: patient.stats.points * (1 + patient.is_hurt), default=None
    )


def _strength(game: BandGame, side: BattleSide) -> int:
    return sum(unit.stats.points for unit in game.units[side] if unit.status in _IN_PLAY)
