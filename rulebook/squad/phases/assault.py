"""The assault phase: charges (Q8) and melee (Q9)."""

from collections.abc import Mapping, Sequence
from functools import partial

from rulebook.squad import needs
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.damage.armour import hit_structure, land_hits
from rulebook.squad.damage.wounding import AttackInProgress
from rulebook.squad.phases import spore_mines
from rulebook.squad.phases.moving import slow_down
from rulebook.squad.squads import Squad, SquadGame, Trooper
from rulebook.squad.tactics import positions
from rulebook.table.geometry.points import towards
from rulebook.table.movement import contact
from rulebook.table.movement.free_space import any_within
from rulebook.table.movement.moves import apply_move, difficult_piece_on, move_unit, paths
from rulebook.table.sides import BattleSide
from rulebook.table.state.orders import Phase, Step
from rulebook.table.state.table_units import COHERENCY, UnitStatus
from rulebook.table.terrain.ground import Piece
from rulebook.table.wording import counted

CONSOLIDATION = 3
CLOSING_UP = 6
ARMS_LENGTH = 1  # How near a model must be to strike a bunker or a tank trap.

Opponents = Mapping[Squad, list[Squad]]


def assault_phase(game: SquadGame, side: BattleSide) -> None:
    """Make a side's charges, and fight a round of every melee."""
    orders = game.ask(Step(side, Phase.CHARGE))
    for unit in list(game.on_table[side]):
        if unit.status is not UnitStatus.TABLE or not unit.is_free_to_charge:
            continue
        match orders(unit).targets:
            case [Squad() as enemy, *_]:
                charge(game, unit, enemy)
            case [Piece() as piece, *_] if can_storm(unit, piece):
                storm(game, unit, piece)
    for melee in _melees(game, side):
        fight_round(game, melee)
        _regroup(game, melee)
    for unit in game.units[side]:
        unit.charged = False


def charge(game: SquadGame, unit: Squad, target: Squad) -> None:
    """Move a charging unit into contact.

    Each model goes for the enemy nearest to it, whichever unit the charge was meant for.
    """
    allowance = unit.kind.charge
    targets = contact.nearest_enemies(game, unit, allowance)
    plan = contact.plan_charge(game, unit, targets, allowance) if targets else None
    if plan and (piece := difficult_piece_on(game, unit, paths(unit, plan), allowance)):
        allowance = slow_down(game, unit, piece, allowance)
        plan = contact.plan_charge(game, unit, targets, allowance)
        if plan is None:
            game.log.rule("Q8", f"{unit.name} cannot reach {target.name}.", unit=unit)
    if plan:
        apply_move(game, unit, plan, allowance, f"charges {target.name}, moving", "charge")
        unit.charged = True
        _settle_contact(game, unit)


def can_storm(unit: Squad, piece: Piece) -> bool:
    return unit.gap_to(piece.shape.nearest(unit.at)) <= unit.kind.charge


def storm(game: SquadGame, unit: Squad, piece: Piece) -> None:
    """Strike a bunker or a tank trap. Blows at either always hit (Q14)."""
    wall = piece.shape.box.grown(unit.base + 0.2).nearest(unit.at)
    if wall != unit.at:
        slowing = partial(slow_down, game, unit)
        move_unit(
            game, unit, wall, unit.kind.charge, verb=f"storms {piece.name}, moving", slowing=slowing
        )
    strikers = [m for m in unit.models if piece.shape.gap(m.at) - unit.base <= ARMS_LENGTH]
    for profile in dict.fromkeys(model.profile for model in strikers):
        each, strength = needs.blows_at_armour(profile, charged=wall != unit.at)
        blows = each * sum(model.profile is profile for model in strikers)
        if blows and piece in game.ground.pieces:
            opening = f"{unit.name} strikes {counted(blows, 'blow')} at {piece.name}"
            attack = AttackInProgress(needs.blow(strength), unit.at, opening, profile, unit)
            hit_structure(game, attack, piece, blows)


def fight_round(game: SquadGame, melee: Opponents) -> None:
    """Fight one round of a melee.

    Higher Initiative strikes first. Those who strike together are counted before any fall.
    """
    fighters = {unit: _fighters(unit, enemies) for unit, enemies in melee.items()}
    steps = {
        m.profile.initiative for models in fighters.values() for m in models if m.profile.attacks
    }
    for initiative in sorted(steps, reverse=True):
        groups: dict[tuple[Squad, Profile, Squad], list[Trooper]] = {}
        for unit, models in fighters.items():
            enemies = [enemy for enemy in melee[unit] if enemy.models]
            for model in models if enemies else ():
                profile = model.profile
                if profile.initiative == initiative and profile.attacks and model in unit.models:
                    target = enemies[0]
                    if len(enemies) > 1:
                        target = min(enemies, key=lambda enemy: enemy.gap_to(model.at))
                    groups.setdefault((unit, profile, target), []).append(model)
        for (unit, _, target), models in groups.items():
            if target.models:
                strike(game, unit, models, target, fighters[target])


def _fighters(unit: Squad, enemies: Sequence[Squad]) -> list[Trooper]:
    front = [model.at for model in contact.in_contact(unit, enemies)]
    return [m for m in unit.models if any_within(m.at, front, COHERENCY + 2 * unit.base)]


def strike(
    game: SquadGame, unit: Squad, models: Sequence[Trooper], target: Squad, exposed: list[Trooper]
) -> None:
    """Roll the blows of some like models at one enemy unit."""
    profile = models[0].profile
    each, strength = profile.attacks + unit.charged, profile.strength
    if target.kind.is_vehicle:
        each, strength = needs.blows_at_armour(profile, charged=unit.charged)
    blows, rends = each * len(models), 0
    opening = f"{unit.name} strikes {counted(blows, 'blow')} at {target.name}"
    attack = AttackInProgress(needs.blow(strength), models[0].at, opening, profile, unit)
    need = needs.blow_need(profile, target.profile, target_moved=target.moved > 0)
    hits = blows
    if need is not None:
        roll = game.throw("hit", blows, need)
        attack.rolls.append(roll)
        hits, rends = roll.passed, roll.dice.count(needs.RENDS) if profile.rending else 0
    land_hits(game, attack, target, hits, rends=rends, exposed=exposed)
    spore_mines.detonate_slain(game, [target])


def _melees(game: SquadGame, side: BattleSide) -> list[dict[Squad, list[Squad]]]:
    """Find each group of units joined by contact, with whom each of them fights.

    A vehicle or a marker holds nobody, so each round against one takes a fresh charge.
    """
    opponents: dict[Squad, list[Squad]] = {}
    for unit in game.on_table[side]:
        reached = contact.touching(game, unit) if unit.charged else []
        for enemy in dict.fromkeys(unit.foes + reached):
            opponents.setdefault(unit, []).append(enemy)
            opponents.setdefault(enemy, []).append(unit)
    melees = []
    while opponents:
        waiting, melee = [next(iter(opponents))], {}
        while waiting:
            if (unit := waiting.pop()) in opponents:
                melee[unit] = opponents.pop(unit)
                waiting += melee[unit]
        melees.append(melee)
    return melees


def _regroup(game: SquadGame, melee: Opponents) -> None:
    """Close up the survivors of a round, and let a victor consolidate."""
    for unit, enemies in melee.items():
        if unit.status is not UnitStatus.TABLE or not unit.mobile or not unit.binds_in_melee:
            continue
        if unit.foes:
            plan = contact.plan_pile_in(game, unit, CLOSING_UP)
            apply_move(game, unit, plan, CLOSING_UP, "closes up", "close-up")
            _settle_contact(game, unit)
        elif unit.takes_orders and not any(enemy.models for enemy in enemies):
            spot = towards(unit.at, positions.after_victory(game, unit), CONSOLIDATION)
            move_unit(game, unit, spot, CONSOLIDATION, verb="consolidates")


def _settle_contact(game: SquadGame, unit: Squad) -> None:
    if unit.models:
        spore_mines.set_off_touching(game, unit)
    if unit.models:
        contact.engage(game, unit)
