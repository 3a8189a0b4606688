"""The sentries, and each way to raise the alarm (R7)."""

from collections.abc import Sequence

from rulebook.table.game import AnyGame, add_unit, place_on_table, remove_from_table
from rulebook.table.geometry.points import COMPASS, Point, along, distance, heading
from rulebook.table.movement.free_space import find_places
from rulebook.table.movement.moves import move_unit
from rulebook.table.sides import BattleSide
from rulebook.table.state.orders import Phase, Step
from rulebook.table.state.table_units import CONTACT, AnyUnit, UnitStatus, units_within
from rulebook.table.wording import inches

FARTHEST_SPOTTING = 12
CRY_NEED = 4
PACE = 6  # The most that a die lets one walk.
_CLOSE = 6
_PATROL = 2.5  # How much nearer a sentry is likely to be when it next looks.
CORDON = 1  # How far outside its zone the defender posts them.


def post_sentries(game: AnyGame, sentries: Sequence[AnyUnit]) -> None:
    """Place the sentries in a ring round the defender's zone, kept to the table."""
    zones = game.layout.zones[BattleSide.DEFENDER]
    game.watch.quiet = True
    for number, sentry in enumerate(sentries):
        sentry.sentry, sentry.takes_orders, sentry.points = True, False, 0
        sentry.name = f"Sentry {number + 1}"
        add_unit(game, sentry, BattleSide.DEFENDER)
        ring = zones[number % len(zones)].shape.grown(CORDON)
        across, down = COMPASS[(6 + number * len(COMPASS) // len(sentries)) % len(COMPASS)]
        post = ring.point(0.5 + across / 2, 0.5 + down / 2)
        if points := find_places(game, sentry, post, game.ground.bounds):
            place_on_table(game, sentry, points, (across, down))
        else:
            sentry.status = UnitStatus.DISMISSED
    posted = on_watch(game)
    text = f"The defender posts {len(posted)} sentries: {sentries[0].models[0].name}."
    game.log.rule("R7", text, place=[sentry.models[0] for sentry in posted])


def on_watch(game: AnyGame) -> list[AnyUnit]:
    """List the sentries on the table."""
    return [unit for unit in game.on_table[BattleSide.DEFENDER] if unit.sentry]


def raise_alarm(game: AnyGame, cause: str) -> None:
    """Sound the alarm and remove the sentries, unless it has sounded already."""
    if not game.watch.quiet:
        return
    game.watch.quiet = False
    sentries = on_watch(game)
    for sentry in sentries:
        remove_from_table(game, sentry, UnitStatus.DISMISSED)
    gone = [model for sentry in sentries for model in sentry.models]
    game.log.rule("R7", f"{cause} The alarm sounds.", remove=gone, alarm=True)


def hear_shot(game: AnyGame, firer: AnyUnit, target: AnyUnit | None, *, silent: bool) -> None:
    """Raise the alarm if a shot is heard.

    A system calls this once a unit has fired, with `silent` for a sniper's weapon.
    """
    if not silent:
        raise_alarm(game, f"{firer.name} has opened fire.")
    elif target is not None and target.models:
        raise_alarm(game, f"{target.name} survives a sniper's shot.")


def hear_fighting(game: AnyGame, killed: int) -> None:
    """Roll for the alarm after an assault phase in which so many sentries died."""
    for unit in game.on_table[BattleSide.DEFENDER]:
        if unit.foes:
            raise_alarm(game, f"{unit.name} survives an assault.")
            return
    for _ in range(killed):
        if game.watch.quiet:
            roll = game.throw("alarm", 1, CRY_NEED)
            text = "A dying sentry cries out." if roll.passed else "A sentry dies without a sound."
            game.log.rule("R7", text, rolls=[roll])
            if roll.passed:
                raise_alarm(game, "The cry is heard.")


def take_sentry_turn(game: AnyGame) -> None:
    """Roll for who moves each sentry, and move it.

    The defender walks it as ordered. The attacker, whose turn it is not, walks it away.
    """
    enemies = game.on_table[BattleSide.ATTACKER]
    walkers = [sentry for sentry in on_watch(game) if enemies and not sentry.pinned]
    if not walkers:
        return
    orders = game.ask(Step(BattleSide.DEFENDER, Phase.MOVE, walkers))
    for sentry in walkers:
        attacker, defender = game.throw("attacker", 1), game.throw("defender", 1)
        winner = BattleSide.DEFENDER if defender.total >= attacker.total else BattleSide.ATTACKER
        text = f"The {winner} moves {sentry.name}."
        game.log.rule("R7", text, unit=sentry, rolls=[attacker, defender], mover=winner.value)
        steps = max(attacker.total, defender.total)
        away = along(sentry.at, heading(min(enemies, key=sentry.least_gap).at, sentry.at), steps)
        if to := (orders(sentry).to if winner is BattleSide.DEFENDER else away):
            move_unit(game, sentry, to, steps)


def roll_to_spot(game: AnyGame) -> None:
    """Roll for each defender to spot an enemy or a body, once the sentries have moved.

    Nobody rolls who could not spot anything on any roll.
    """
    for unit in list(game.on_table[BattleSide.DEFENDER]):
        if not game.watch.quiet:
            return
        if not (unit.sentry or unit.takes_orders) or not (seen := _in_view(game, unit)):
            continue
        gap, what = min(seen)
        roll = game.throw("spot", 2)
        spotted = gap <= roll.total
        outcome = "spots" if spotted else "does not notice"
        text = f"{unit.name} {outcome} {what}, {inches(gap)} away."
        game.log.rule("R7", text, unit=unit, rolls=[roll])
        if spotted:
            raise_alarm(game, f"{unit.name} shouts.")


def should_stay_hidden(game: AnyGame) -> bool:
    """Say whether the attacker still gains by holding its fire, with time left and nobody close."""
    if not game.watch.quiet or game.turns_left <= 3:
        return False
    attackers = game.on_table[BattleSide.ATTACKER]
    for guard in game.on_table[BattleSide.DEFENDER]:
        if not guard.sentry:
            near = units_within(attackers, guard.at, guard.radius + guard.base + _CLOSE + CONTACT)
            if any(unit.gap(guard) <= _CLOSE for unit in near):
                return False
    return True


def chance_of_notice(game: AnyGame, unit: AnyUnit, at: Point) -> float:
    """Estimate how likely a defender is to spot the unit if it stood at `at`."""
    unnoticed = 1.0
    for guard in game.on_table[BattleSide.DEFENDER]:
        gap = distance(guard.at, at) - unit.radius - (_PATROL if guard.sentry else guard.radius + 1)
        if gap < FARTHEST_SPOTTING and game.ground.sees(guard.at, at):
            unnoticed *= max(0.0, gap - 2) / (FARTHEST_SPOTTING - 2)
    return 1 - unnoticed


def _in_view(game: AnyGame, unit: AnyUnit) -> list[tuple[float, str]]:
    sights = [(body, 0.5, "a dead sentry") for body in game.watch.bodies] + [
        (model.at, enemy.base, enemy.name)
        for enemy in game.enemies(unit)
        if unit.least_gap(enemy) <= FARTHEST_SPOTTING
        for model in enemy.models
    ]
    return [
        (gap, what)
        for at, base, what in sights
        if (gap := unit.gap_to(at) - base) <= FARTHEST_SPOTTING
        and game.ground.sees(unit.nearest(at), at)
    ]
