"""Run a pack's rules at one moment of a campaign, each within its budget (P9)."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any

from rulebook.hexmap.grid import Hex
from rulebook.packs import limits
from rulebook.packs.definitions import Kind
from rulebook.packs.document import Pack
from rulebook.packs.facts import CounterChanged, Fact, TagChanged, TagState
from rulebook.packs.parts import Moment, Rule
from rulebook.packs.play.outcomes import DiceSource, Outcome, secrecy
from rulebook.packs.run import OutOfSteps, Part, Result, Run
from rulebook.packs.vocabulary.base import all_hold, apply_all
from rulebook.packs.vocabulary.flow import in_order
from rulebook.packs.world import Key, Thing, World


@dataclass
class Budget:
    """The steps that a moment has left. All the moves or battles of one turn's end share one."""

    steps: int = field(default_factory=lambda: limits.STEPS_A_MOMENT)


def run_moment(
    pack: Pack,
    world: World,
    moment: Moment,
    dice: DiceSource,
    parts: Iterable[Part] | None = None,
    budget: Budget | None = None,
    *,
    late: bool = False,
) -> list[Outcome]:
    """Run the moment's rules on `world`, for the players with `parts` in it, or else for all.

    If they come `late`, the rules that run just once have had their run.
    """
    by_player = {part.me: part for part in (map(Part, world.players) if parts is None else parts)}
    last_to_first = sorted(world.players.values(), key=lambda player: player.rank)[::-1]
    ordered = [by_player[player.id] for player in last_to_first if player.id in by_player]
    outcomes: list[Outcome] = []
    left = budget or Budget()
    for at, rule in enumerate(pack.rules):
        if rule.when is moment and not (late and rule.once):
            allowed = min(left.steps, limits.STEPS_A_RULE)
            of_rule, steps = _run_rule(pack, world, at, ordered, dice, allowed)
            outcomes += of_rule
            left.steps -= steps
    return outcomes


def _run_rule(
    pack: Pack, world: World, at: int, parts: Sequence[Part], dice: DiceSource, budget: int
) -> tuple[list[Outcome], int]:
    """Run one rule for each player, and return the outcomes and the steps that it took."""
    rule, hidden = pack.rules[at], secrecy(pack.analysis.rules[at], world)
    first_turn = max(world.turn, 1) + (rule.when is Moment.TURN_END)
    shared: dict[Hashable, Any] = {}
    runs: list[Run] = []
    outcomes, steps = [], 0
    for part in parts[:1] if rule.once else parts:
        if steps >= budget:
            for run in reversed(runs):
                run.undo()
            return [Outcome(rule.name, None, skipped=True)], steps
        own_dice = dice(f"rule-{at + 1}", secret=hidden.secret)
        run = Run(pack, world, part, own_dice, hidden, first_turn=first_turn, shared=shared)
        runs.append(run)
        try:
            apply_rule(rule, run)
        except OutOfSteps:
            run.undo()
            outcomes.append(Outcome(rule.name, part.me, skipped=True))
        steps += min(run.steps, limits.STEPS_A_PLAYER) + 1
        if facts := run.facts():
            outcomes.append(Outcome(rule.name, part.me, tuple(facts)))
    return outcomes, steps


def apply_rule(rule: Rule, run: Run) -> None:
    things = (
        [Thing(rule.each.kind, key) for key in in_order(rule.each, run)] if rule.each else [None]
    )
    for thing in things:
        run.spend()
        if thing:
            run.names["it"] = thing
        if all_hold(rule.conditions, run):
            apply_all(rule.do, run)


def begin_turn(pack: Pack, world: World) -> list[Outcome]:
    """Reset counters and end the tags that have expired, before the `turn_start` rules (P3)."""
    resets, expiries = tuple(_reset(pack, world)), tuple(_expire(pack, world))
    outcomes = Outcome("A new turn", None, resets), Outcome("Its time is up", None, expiries)
    return [outcome for outcome in outcomes if outcome.facts]


def _reset(pack: Pack, world: World) -> Iterator[Fact]:
    for id_, counter in pack.counters.items():
        for key, value in list(world.counters[id_].items()) if counter.resets else ():
            del world.counters[id_][key]
            if value != counter.start:
                owner, readers = _owner(world, counter.on, key)
                yield CounterChanged(id_, key, owner, value, counter.start, readers=readers)


def _expire(pack: Pack, world: World) -> Iterator[Fact]:
    for id_, tag in pack.tags.items():
        for key, last_turn in list(world.tags[id_].items()):
            if last_turn is not None and last_turn < world.turn:
                del world.tags[id_][key]
                owner, readers = _owner(world, tag.on, key)
                yield TagChanged(id_, key, owner, TagState(last_turn), None, readers=readers)


def _owner(world: World, kind: Kind, key: Key) -> tuple[str | None, frozenset[str]]:
    owner = world.owner_of(kind, key)
    return owner, frozenset(filter(None, [owner]))


def entering(player: str, army: str, place: Hex) -> Part:
    """Return the part of a player whose army has entered a hex. The army must stand there."""
    names = {"here": Thing(Kind.HEX, place), "army": Thing(Kind.ARMY, army)}
    return Part(player, names, {player: army})


def in_battle(
    sides: tuple[Mapping[str, str], Mapping[str, str]],
    place: Hex,
    *,
    settled: bool = False,
    winning_side: int | None = None,
    grade: str | None = None,
    bloodied: Set[str] = frozenset(),
) -> list[Part]:
    """Return the parts in a battle. A side is each of its players' army, with its leader first.

    Allies are each their own side's `winner` or `loser`, and the other side is its leader.
    """
    parts = []
    for side, (own, enemy) in enumerate((sides, sides[::-1])):
        opponent = Thing(Kind.PLAYER, leader := next(iter(enemy)))
        for me, army in own.items():
            names = {
                "here": Thing(Kind.HEX, place),
                "army": Thing(Kind.ARMY, army),
                "opponent": opponent,
                "enemy_army": Thing(Kind.ARMY, enemy[leader]),
            }
            won = side == winning_side
            if winning_side is not None:
                names["winner" if won else "loser"] = Thing(Kind.PLAYER, me)
                names["loser" if won else "winner"] = opponent
            result: Result = "drew" if winning_side is None else "won" if won else "lost"
            parts.append(
                Part(me, names, {**own, **enemy}, result if settled else None, grade, bloodied)
            )
    return parts
