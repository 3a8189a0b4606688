"""The turn loop, from the first turn to the verdict."""

from rulebook.table import scoring
from rulebook.table.game import AnyGame, remove_casualties
from rulebook.table.missions.mission import SpecialRule
from rulebook.table.objectives import Verdict
from rulebook.table.sides import BattleSide
from rulebook.table.special_rules import hidden_markers, night, reserves, sentries
from rulebook.table.state.table_units import AnyUnit, UnitStatus

ATTACKER_FIRST_NEED = 4
_STILL_FIGHTING = (UnitStatus.TABLE, UnitStatus.ABOARD, UnitStatus.RESERVE)


def play(game: AnyGame) -> Verdict:
    """Fight a deployed game to its end, and score it."""
    return conclude(game, _play_turns(game))


def conclude(game: AnyGame, early: Verdict | None = None) -> Verdict:
    """Score every unit, and log the verdict.

    `early` is one that ended the game before its last turn.
    """
    for side in BattleSide:
        for unit in game.units[side]:
            scoring.score_unit(game, unit)
            if (feat := game.objective.feat(side)) and game.objective.has_done_feat(unit):
                points = game.objective.feat_points(unit.points, unit.strength)
                scoring.add_score(game, side, unit, points, feat)
    verdict = _wipe_out(game, at_end=True) or early or game.objective.verdict(game)
    outcome = f"{game.names[verdict.winner]} wins." if verdict.winner else "It is a draw."
    game.log.add(
        "end", f"{verdict.reason} {outcome}", winner=verdict.winner and verdict.winner.value
    )
    return verdict


def is_wiped_out(game: AnyGame, side: BattleSide, *, at_end: bool = True) -> bool:
    """Say whether none of a side's list is on the table, in reserve, or safely off an edge."""
    comes_back = not at_end and game.turn < game.mission.turns
    return not any(
        unit.status in _STILL_FIGHTING
        or unit.status is UnitStatus.ESCAPED
        or (comes_back and reserves.may_return(game, unit))
        for unit in game.units[side]
        if not unit.is_unlisted
    )


def _play_turns(game: AnyGame) -> Verdict | None:
    first = _first_side(game)
    for turn in range(1, game.mission.turns + 1):
        game.turn = turn
        for side in (first, first.enemy):
            if early := _wipe_out(game):
                return early
            if game.commanders[side].withdraws(game, side):
                return _withdraw(game, side)
            _take_turn(game, side)
            if early := game.objective.after_turn(game, side):
                return early
            attackers = game.units[BattleSide.ATTACKER]
            gone = all(unit.status not in _STILL_FIGHTING for unit in attackers)
            if gone and any(unit.status is UnitStatus.ESCAPED for unit in attackers):
                return None
    return None


def _first_side(game: AnyGame) -> BattleSide:
    if game.uses(SpecialRule.SENTRIES) and not game.watch.quiet:
        return BattleSide.DEFENDER  # The alarm has sounded already (R7).
    if game.mission.first != "roll":
        return BattleSide(game.mission.first)
    roll = game.throw("first turn", 1, ATTACKER_FIRST_NEED)
    first = BattleSide.ATTACKER if roll.passed else BattleSide.DEFENDER
    game.log.add("first", f"The {first} wins the roll to go first.", rolls=[roll], side=first.value)
    return first


def _wipe_out(game: AnyGame, *, at_end: bool = False) -> Verdict | None:
    gone = [side for side in BattleSide if is_wiped_out(game, side, at_end=at_end)]
    if len(gone) == 2:
        return Verdict(None, "Neither side has anything left.")
    return Verdict(gone[0].enemy, f"The {gone[0]} has nothing left.") if gone else None


def _withdraw(game: AnyGame, side: BattleSide) -> Verdict:
    """Give up the battle. Whatever is in a melee or cannot move is left behind, and lost (B3)."""
    game.log.rule("B3", f"{game.names[side]} withdraws.")
    for unit in list(game.on_table[side]):
        if not unit.is_unlisted and (unit.foes or not unit.mobile):
            for lost in (*unit.passengers, unit):
                game.log.rule("B3", f"{lost.name} is left behind.", unit=lost, remove=lost.models)
                remove_casualties(game, lost, list(lost.models))
    return Verdict(side.enemy, f"The {side} has withdrawn.")


def _take_turn(game: AnyGame, side: BattleSide) -> None:
    if game.watch.quiet and side is BattleSide.DEFENDER:
        _announce(game, side, "the sentries")
        sentries.take_sentry_turn(game)
        sentries.roll_to_spot(game)
        if game.watch.quiet:
            return
    _announce(game, side, game.names[side])
    game.active = side
    for unit in game.units[side]:
        unit.moved = 0.0
    reserves.bring_on(game, side)
    game.goals = game.objective.goals(game, side, _movers(game, side))
    _play_phases(game, side)
    game.system.end_turn(game, side)


def _announce(game: AnyGame, side: BattleSide, who: str) -> None:
    text = f"Turn {game.turn}: {who}."
    game.log.add("turn", text, turn=game.turn, side=side.value, night=night.is_night(game))


def _movers(game: AnyGame, side: BattleSide) -> list[AnyUnit]:
    """List the units that may be given goals.

    Artillery is left to its work until the end is near, if others can do the walking.
    """
    able = [u for u in game.on_table[side] if u.takes_orders and u.mobile and not u.falling_back]
    if game.turns_left <= 2 or game.objective.needs_everyone:
        return able
    return [unit for unit in able if not unit.hangs_back] or able


def _play_phases(game: AnyGame, side: BattleSide) -> None:
    """Play a side's move, shooting and fighting.

    The alarm ends the attacker's turn with the phase in which it sounds (R7).
    """
    was_quiet = game.watch.quiet
    game.system.move(game, side)
    if side is BattleSide.ATTACKER:
        hidden_markers.spring_traps(game)
    game.system.shoot(game, side)
    if was_quiet and not game.watch.quiet:
        return
    bodies = len(game.watch.bodies)
    game.system.fight(game, side)
    if game.watch.quiet:
        sentries.hear_fighting(game, len(game.watch.bodies) - bodies)
