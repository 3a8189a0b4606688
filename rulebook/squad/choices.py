"""What a squad may be ordered to do, in each phase of its turn (B1)."""

import math
from collections.abc import Callable

from rulebook.squad import table_odds
from rulebook.squad.phases.assault import can_storm
from rulebook.squad.squads import CRUISING_SPEED, Squad, SquadGame
from rulebook.squad.tactics.aiming import aim
from rulebook.table.movement import contact, transports
from rulebook.table.state.choices import Action, Choices, TargetDocument, WeaponChoice
from rulebook.table.state.orders import Order, Phase
from rulebook.table.terrain.ground import Piece

_MOST_ON_A_DIE = 6


def _move(game: SquadGame, unit: Squad) -> Choices:
    if unit.carrier is not None:
        may_leave = unit.carrier.is_free and not unit.pinned
        reach = unit.carrier.base + transports.DISEMBARK
        return {"going": "disembark", "reach": reach} if may_leave else {}
    if unit.moved or unit.foes or unit.pinned:
        return {}
    if unit.profile.mine:
        return {"going": "steer", "reach": _MOST_ON_A_DIE}
    if not (unit.is_free and unit.mobile):
        return {}
    choices: Choices = {"going": "move", "reach": unit.speed, "range": unit.longest_range}
    if unit.kind.is_hull and unit.longest_range:
        choices["fires_within"] = CRUISING_SPEED
    return choices


def _shoot(game: SquadGame, unit: Squad) -> Choices:
    choices: Choices = {}
    if unit.carrier is not None or not unit.is_free:
        return choices
    if unit.profile.fleet:
        choices |= {"going": "run", "reach": _MOST_ON_A_DIE}
    near = [e for e in game.enemies(unit) if unit.least_gap(e) <= unit.longest_range]
    targets: list[Squad | Piece] = (
        [*near, *game.fortifications_facing(unit.side)] if unit.may_shoot else []
    )
    if shootable := [each for target in targets if (each := _shot_at(game, unit, target))]:
        choices |= {"range": unit.longest_range, "targets": shootable}
    return choices


def _shot_at(game: SquadGame, unit: Squad, target: Squad | Piece) -> TargetDocument | None:
    shots = aim(game, unit, target, math.inf)
    if not shots:
        return None
    document = _target(unit, target, "shoot")
    document["odds"] = table_odds.of_shots(game, unit, target, shots)
    either = {
        w.id: w for shot in shots for load in unit.loads(shot.model) if load[1:] for w in load
    }
    for weapon in either.values() if isinstance(target, Squad) else ():
        with_it = aim(game, unit, target, math.inf, Order(weapon=weapon.id))
        if any(shot.weapon is weapon for shot in with_it):
            odds = table_odds.of_shots(game, unit, target, with_it)
            choice: WeaponChoice = {"id": weapon.id, "name": weapon.name, "odds": odds}
            document.setdefault("weapons", []).append(choice)
    return document


def _charge(game: SquadGame, unit: Squad) -> Choices:
    if unit.carrier is not None or not unit.is_free_to_charge:
        return {}
    reach = unit.kind.charge
    enemies = contact.nearest_enemies(game, unit, reach)
    if enemies and not contact.plan_charge(game, unit, enemies, reach):
        enemies = []
    walls = [piece for piece in game.fortifications_facing(unit.side) if can_storm(unit, piece)]
    targets = []
    chargeable: list[Squad | Piece] = [*enemies, *walls]
    for target in chargeable:
        targets.append(_target(unit, target, "charge"))
        targets[-1]["odds"] = table_odds.of_blows(game, unit, target, charged=True)
        if isinstance(target, Squad) and target.profile.attacks:
            targets[-1]["reply"] = table_odds.of_blows(game, target, unit, charged=False)
    return {"range": reach, "targets": targets} if targets else {}


def _target(unit: Squad, target: Squad | Piece, action: Action) -> TargetDocument:
    gap = (
        unit.gap(target)
        if isinstance(target, Squad)
        else unit.gap_to(target.shape.nearest(unit.at))
    )
    return {"id": target.id, "name": target.name, "action": action, "gap": round(max(0, gap), 1)}


BY_PHASE: dict[Phase, Callable[[SquadGame, Squad], Choices]] = {
    Phase.MOVE: _move,
    Phase.SHOOT: _shoot,
    Phase.CHARGE: _charge,
}
