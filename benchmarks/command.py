"""Measures whether skill and plans count: `python -m benchmarks.command [--runs N] [NAME...]`.

Simple commanders play the computer with equal armies, taking each role in turn. docs/command.md
gives the targets and the latest figures. Exits with 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

from benchmarks.balance import MARINE_SQUAD, URBAN, tyranids
from rulebook.armies.catalogue import built_in_catalogue
from rulebook.battle import read_battle
from rulebook.battle.fielding import field_army
from rulebook.battle.report import play_out
from rulebook.battle.setting_up import set_up_game
from rulebook.command import prompts
from rulebook.command.answers import StepOrders
from rulebook.command.people import People
from rulebook.dice import Stream
from rulebook.hexmap.terrain import Terrain
from rulebook.schema import Document, parse
from rulebook.table.game import AnyGame
from rulebook.table.geometry.points import COMPASS, along, distance, towards
from rulebook.table.geometry.shapes import shape_from
from rulebook.table.sides import BattleSide
from rulebook.table.state.choices import Choices
from rulebook.table.state.orders import Orders, Phase, Step
from rulebook.table.state.plan import Posture
from rulebook.table.state.table_units import AnyUnit

HOLD = {"hold": True}
MISSIONS = tuple(built_in_catalogue("warband").missions)
# Those in which the attacker, at least, must take ground.
GROUND = ("cleanse", "night-fight", "take-and-hold", "dawn-raid", "sabotage", "breakout", *URBAN)
POINTS = {"squad": 750, "warband": 500}


class Scene(NamedTuple):
    """What a recipe has before it, as it orders one unit."""

    game: AnyGame
    phase: Phase
    unit: AnyUnit
    may: Choices
    stream: Stream


Recipe = Callable[[Scene], Document | None]


def at_random(scene: Scene) -> Document:
    may, stream = scene.may, scene.stream
    if scene.phase is Phase.DEPLOY:
        zone = shape_from(stream.pick(may["areas"])).box
        return {"to": list(zone.point(stream.fraction(), stream.fraction()))}
    orders: list[Document] = [HOLD, *({"target": each["id"]} for each in may.get("targets", ()))]
    if "going" in may:
        start = (scene.unit.carrier or scene.unit).at
        spot = along(start, stream.pick(COMPASS), stream.fraction() * may["reach"])
        orders += [{"to": list(scene.game.ground.bounds.nearest(spot))}] * 3
    return stream.pick(orders)


def only_hold(scene: Scene) -> Document | None:
    return None if scene.phase is Phase.DEPLOY else HOLD


def stand_and_shoot(scene: Scene) -> Document | None:
    return HOLD if scene.phase is Phase.MOVE and scene.unit.carrier is None else None


def rush(scene: Scene) -> Document | None:
    """Run at the nearest enemy, and charge whatever is in reach."""
    unit, enemies = scene.unit, scene.game.enemies(scene.unit)
    if charges := [each for each in scene.may.get("targets", ()) if each["action"] == "charge"]:
        return {"target": charges[0]["id"]}
    if scene.may.get("going") != "move" or not enemies:
        return None
    nearest = min(enemies, key=lambda enemy: distance(enemy.at, unit.at))
    return {"to": list(towards(unit.at, nearest.at, scene.may["reach"]))}


def keep_away(scene: Scene) -> Document | None:
    """Back away from any enemy that is near, shooting, and otherwise stand."""
    unit, enemies = scene.unit, scene.game.enemies(scene.unit)
    if scene.may.get("going") != "move" or not enemies:
        return None
    nearest = min(enemies, key=unit.least_gap)
    if unit.least_gap(nearest) > 14:
        return HOLD
    spot = towards(unit.at, nearest.at, -scene.may.get("fires_within", scene.may["reach"]))
    return {"to": list(scene.game.ground.bounds.nearest(spot))}


def castle(scene: Scene) -> Document | None:
    """Deploy everything in one back corner, and stay there."""
    if scene.may.get("going") != "deploy":
        return None if scene.phase is not Phase.MOVE else HOLD
    zone, centre = shape_from(scene.may["areas"][0]).box, scene.game.ground.bounds.centre
    corners = [zone.point(x, y) for x in (0, 1) for y in (0, 1)]
    return {"to": list(max(corners, key=partial(distance, centre)))}


def best_odds(scene: Scene) -> Document | None:
    """Let the computer move, and shoot whatever would lose the largest share of its models."""
    targets = scene.may.get("targets") if scene.phase is Phase.SHOOT else None
    best = targets and max(targets, key=lambda t: t["odds"]["mean"] / len(t["odds"]["removed"]))
    return {"target": best["id"]} if best else None


class Following(People):
    """Answers each step on the spot, by a recipe. The computer orders any unit that it skips."""

    def __init__(self, side: BattleSide, recipe: Recipe, stream: Stream) -> None:
        super().__init__([side], [])
        self.recipe, self.stream = recipe, stream

    def ask(self, game: AnyGame, step: Step, computer: Orders) -> StepOrders | None:
        orders = {
            unit.id: self.recipe(Scene(game, step.phase, unit, may, self.stream))
            for unit, may in prompts.choices_in(game, step).items()
        }
        given = {id_: order for id_, order in orders.items() if order}
        return parse(StepOrders, {"step": self.steps, "orders": given})


class Row(NamedTuple):
    """Battles in which the first side must win at most `most` percent of those decided."""

    name: str
    missions: tuple[str, ...]
    first: Document
    second: Document
    recipe: Recipe | None = None
    most: int = 100
    system: str = "squad"
    attacks: bool = False


def rows() -> Iterator[Row]:
    for system, points in POINTS.items():
        army = {"points": points}
        row = partial(Row, first=army, second=army, system=system)
        yield row(f"{system}-random", MISSIONS, recipe=at_random, most=10)
        yield row(f"{system}-holds", GROUND, recipe=only_hold, most=20, attacks=True)
        for recipe in (stand_and_shoot, rush, keep_away, castle, best_odds):
            name = f"{system}-{recipe.__name__.replace('_', '-')}"
            yield row(f"{name}-any", MISSIONS, recipe=recipe, most=55)
            yield row(f"{name}-purge", ("purge",), recipe=recipe, most=65)
    marines, swarm, mixed = {"units": [MARINE_SQUAD] * 3}, tyranids(513), {"points": 500}
    for name, missions, first, second in (
        ("mixed-cleanse", ("cleanse",), mixed, mixed),
        ("swarm-mixed", ("purge",), swarm, mixed),
        ("marines-swarm", ("purge",), marines, swarm),
    ):
        for posture in Posture:
            planned = {**first, "plan": {"posture": posture.value}}
            yield Row(f"posture-{name}-{posture}", missions, planned, second)


def run(runs: int, row: Row) -> Counter[str]:
    tally: Counter[str] = Counter()
    for seed in range(runs):
        mission = row.missions[seed // 2 % len(row.missions)]
        side = BattleSide.ATTACKER if row.attacks or seed % 2 else BattleSide.DEFENDER
        sides = {side.value: row.first, side.enemy.value: row.second}
        battle = read_battle({"system": row.system, "mission": mission, "seed": seed, **sides})
        battle = replace(battle, terrain=Terrain("city" if mission in URBAN else "hills"))
        forces = {each: field_army(battle, each) for each in BattleSide}
        commanders = {side: Following(side, row.recipe, Stream(seed))} if row.recipe else {}
        winner = play_out(battle, forces, set_up_game(battle, forces, commanders, log=False))[
            "winner"
        ]
        tally["draw" if winner is None else "first" if winner == side else "second"] += 1
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300, help="battles for each row")
    parser.add_argument("names", nargs="*", help="only the rows whose names start like this")
    options = parser.parse_args()
    wanted = [row for row in rows() if row.name.startswith(tuple(options.names) or "")]
    missed = False
    with Pool() as pool:
        for row, tally in zip(wanted, pool.imap(partial(run, options.runs), wanted), strict=True):
            share = 100 * tally["first"] / max(1, tally["first"] + tally["second"])
            missed |= share > row.most
            verdict = f"  at most {row.most}" * (row.most < 100) + "  MISSED" * (share > row.most)
            print(
                f"{row.name:40}{share:4.0f}% of decided, {tally['draw']:3} drawn{verdict}",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
