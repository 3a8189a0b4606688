"""The shooting phase (W4, W5 and W9), with night fighting (R4) and the sentries' alarm (R7)."""

from rulebook.table.sides import BattleSide
from rulebook.table.special_rules import night, sentries
from rulebook.table.state.orders import Orders, Phase, Step
from rulebook.table.wording import counted
from rulebook.warband import needs
from rulebook.warband.catalogue.profiles import Ability, Weapon
from rulebook.warband.phases import wounding
from rulebook.warband.warriors import BandGame, Warrior, in_sights


def shooting_phase(game: BandGame, side: BattleSide) -> None:
    orders = game.ask(Step(side, Phase.SHOOT))
    for unit in list(game.on_table[side]):
        weapon = unit.stats.weapon
        if weapon and unit.can_act and not unit.busy:
            _take_aim(game, unit, weapon, orders)


def fire(game: BandGame, unit: Warrior, weapon: Weapon, target: Warrior) -> None:
    stats = unit.stats
    attack = wounding.roll_attack(game, stats.shots, needs.shot(stats, target.stats))
    if attack.rerolled:
        text = f"{unit.name} takes a second try to {' and to '.join(attack.rerolled)}."
        game.log.rule("W2", text, unit=unit)
    opening = f"{unit.name} fires {counted(stats.shots, f'{weapon.name} shot')} at {target.name}"
    lines = [(unit.at, target.at)]
    wounding.strike(game, attack, unit, target, opening, weapon=weapon.id, lines=lines)
    if needs.is_mishap(weapon, attack.rolls[0].dice):
        roll = game.throw("mishap", 1)
        backfire = wounding.AttackDice([roll], [needs.mishap(roll.total)])
        opening = f"The {weapon.name} of {unit.name} backfires"
        wounding.apply_attack(game, backfire, unit, "rule", opening, rule="W9", unit=unit)
    sentries.hear_shot(game, unit, target, silent=stats.has(Ability.SNIPER))


def _take_aim(game: BandGame, unit: Warrior, weapon: Weapon, orders: Orders) -> None:
    seen = in_sights(game, unit, weapon)
    if not seen:
        return
    if not unit.shoots_after(unit.moved):
        game.log.rule("W2", f"{unit.name} is hurt and has moved, so it cannot shoot.", unit=unit)
        return
    wanted = [enemy for enemy in orders(unit).targets if enemy in seen]
    if not wanted:
        if weapon.mishap_ones and not game.watch.quiet:
            game.log.add("hold", f"{unit.name} will not risk the {weapon.name}.", unit=unit)
        return
    sight = night.roll_sight(game, unit)
    if target := next((enemy for enemy in wanted if unit.least_gap(enemy) <= sight), None):
        fire(game, unit, weapon, target)
