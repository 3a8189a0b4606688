"""The move phase: walking, running and engaging (W4), and the medic (W2)."""

from functools import partial

from rulebook.table.geometry.points import Point, centre_of, distance, towards
from rulebook.table.missions.layout import Edge
from rulebook.table.movement import contact
from rulebook.table.movement.moves import apply_move, difficult_piece_on, move_unit, paths
from rulebook.table.sides import BattleSide
from rulebook.table.state.orders import Phase, Step
from rulebook.table.state.table_units import CONTACT
from rulebook.table.terrain.ground import Feature, Piece
from rulebook.warband.catalogue.profiles import Ability
from rulebook.warband.phases import wounding
from rulebook.warband.warriors import RUN, WALK, BandGame, Warrior, patients


def move_phase(game: BandGame, side: BattleSide) -> None:
    """Move a side's warriors.

    Medics go first, so that those whom they stand up can act; then the foremost.
    """
    enemies = game.on_table[side.enemy]
    front = centre_of([enemy.at for enemy in enemies]) if enemies else game.ground.bounds.centre
    orders = game.ask(Step(side, Phase.MOVE))

    def turn_to_move(unit: Warrior) -> tuple[bool, float]:
        return not unit.stats.has(Ability.HEALS), distance(unit.at, front)

    for unit in sorted(game.on_table[side], key=turn_to_move):
        if unit.moved or not unit.can_act:
            continue
        order = orders(unit)
        for target in order.targets:
            if target in patients(game, unit):
                heal(game, unit, target)
                break
            if target in enemies and engage(game, unit, target):
                break
        else:
            if order.to is not None:
                advance(game, unit, order.to, order.exit)


def advance(game: BandGame, unit: Warrior, to: Point, exit_by: Edge | None = None) -> None:
    """Walk a warrior, or run it if `to` is farther off than a walk.

    One that sees wire ahead walks. One that meets it on a detour has its run cut short.
    """
    slowing = partial(_slow_for_wire, game, unit)
    allowance: float = RUN if distance(unit.at, to) > WALK + CONTACT else WALK
    line = unit.at, towards(unit.at, to, allowance)
    if piece := difficult_piece_on(game, unit, [line], allowance):
        allowance = slowing(piece, allowance)
    unit.busy = allowance > WALK
    verb = "runs" if unit.busy else "walks"
    move_unit(game, unit, to, allowance, verb=verb, slowing=slowing, exit_by=exit_by)


def way_in(game: BandGame, unit: Warrior, foe: Warrior) -> list[Point] | None:
    """Find where a warrior would stand to engage a foe, if it can get there."""
    plan = contact.plan_charge(game, unit, [foe], RUN)
    return None if plan is None or _runs_across_wire(game, unit, plan) else plan


def engage(game: BandGame, unit: Warrior, foe: Warrior) -> bool:
    """Move a warrior into contact. Return False, with nothing done, if there is no way in."""
    plan = way_in(game, unit, foe)
    if plan is None:
        return False
    unit.busy = True
    apply_move(game, unit, plan, RUN, f"closes with {foe.name}, moving", "charge")
    if unit.models:
        contact.engage(game, unit)
        game.log.rule("W4", f"{unit.name} engages {foe.name}.", unit=unit)
    return True


def heal(game: BandGame, medic: Warrior, patient: Warrior) -> None:
    """Heal one wound, or else stand the patient up (W2). A wound lasts, so it comes first."""
    medic.busy = True
    if patient.is_hurt:
        patient.model.wounds += 1
        text = f"{medic.name} heals a wound of {patient.name}."
        game.log.rule("W2", text, unit=medic, wounds=[patient.model])
    else:
        text = f"{medic.name} stands {patient.name} up."
        wounding.stand_up(game, patient, "W2", text, by=medic)


def _runs_across_wire(game: BandGame, unit: Warrior, plan: list[Point]) -> bool:
    piece = difficult_piece_on(game, unit, paths(unit, plan), distance(unit.at, plan[0]))
    return _is_wire(piece) and distance(unit.at, plan[0]) > WALK


def _slow_for_wire(game: BandGame, unit: Warrior, piece: Piece, allowance: float) -> float:
    """Cut a run across razorwire to a walk. No other ground slows a band (R5)."""
    if allowance <= WALK or not _is_wire(piece):
        return allowance
    game.log.rule("R5", f"{unit.name} cannot run across the wire.", unit=unit)
    return WALK


def _is_wire(piece: Piece | None) -> bool:
    return piece is not None and piece.feature is Feature.RAZORWIRE
