"""Whom to shoot."""

from operator import attrgetter

from rulebook.squad import needs
from rulebook.squad.squads import Squad, SquadGame
from rulebook.squad.tactics import charges
from rulebook.squad.tactics.aiming import aim
from rulebook.squad.tactics.charges import TargetChoice
from rulebook.squad.tactics.estimates import demolition_chance, fire_worth, protection
from rulebook.table.special_rules import sentries

_WORTH = attrgetter("worth")
_MINE_DANGER = 4  # Shooting a mine this close would bring its blast down on the firers.


def rank_targets(game: SquadGame, unit: Squad) -> list[TargetChoice]:
    """List what a unit could shoot, best first. Nobody shoots into a melee (Q5)."""
    creeping = sentries.should_stay_hidden(game)
    if creeping and not unit.guns.snipes:
        return []
    guns, still, reach = unit.guns, unit.is_steady(unit.moved), float(unit.longest_range)
    depth = unit.radius * 0.6  # How far a typical firer stands behind the foremost.
    choices = []
    for enemy in game.enemies(unit):
        if enemy.foes or (least := unit.least_gap(enemy)) > reach:
            continue
        if creeping and not _is_a_danger(game, enemy):
            continue
        gap = least + depth if least > -depth else 0.0
        cover, face = protection(game, unit, enemy)
        worth = fire_worth(unit, enemy, gap, still, cover, face)
        if depth and not worth:
            worth = 0.3 * fire_worth(unit, enemy, gap - depth, still, cover, face)
        if worth and (view := 1.0 if guns.indirect else _view(game, unit, enemy)):
            choices.append(TargetChoice(worth * view * _appeal(game, unit, enemy, gap), enemy))
    if not creeping:
        choices += _structures(game, unit)
    return sorted([c for c in choices if c.worth > 0.0], key=_WORTH, reverse=True)


def holds_fire_to_charge(game: SquadGame, unit: Squad, shooting: float) -> bool:
    """Say whether a charge promises more than shooting.

    Most guns cost a unit its charge (Q8).
    """
    costless = unit.kind.is_vehicle or unit.guns.assault
    if costless or not unit.is_free_to_charge:
        return False
    best = charges.best_charge(game, unit)
    return best is not None and best.worth > shooting


def _view(game: SquadGame, unit: Squad, enemy: Squad) -> float:
    """Estimate the share of the unit that can see the enemy."""
    if game.ground.sees(unit.at, enemy.at):
        return 1.0
    front = enemy.nearest(unit.at)
    if enemy.radius and game.ground.sees(unit.at, front):
        return 0.9
    return 0.4 if unit.radius and game.ground.sees(unit.nearest(front), front) else 0.0


def _appeal(game: SquadGame, unit: Squad, enemy: Squad, gap: float) -> float:
    if enemy.profile.mine:
        return 0.0 if gap - unit.radius * 0.6 < _MINE_DANGER else 2.0 if gap < 10 else 0.3
    looming = 1.3 if gap < 14.0 and enemy.takes_orders else 1.0
    return looming * charges.priority(game, unit, enemy)


def _is_a_danger(game: SquadGame, enemy: Squad) -> bool:
    """Say whether a sentry is about to spot somebody, and so is worth a sniper's shot (R7)."""
    return enemy.sentry and any(enemy.least_gap(unit) < 9 for unit in game.enemies(enemy))


def _structures(game: SquadGame, unit: Squad) -> list[TargetChoice]:
    choices = []
    for worth, piece in charges.structures_in_the_way(game, unit):
        share = 0.0
        for shot in aim(game, unit, piece, unit.longest_range):
            hits = needs.chance(needs.shot_need(shot.model.profile, shot.weapon), unrolled=1)
            share += shot.number * hits * demolition_chance(shot.weapon.strength, piece)
        choices.append(TargetChoice(share * worth, piece))
    return choices
