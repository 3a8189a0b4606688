"""Make a battle's table, and give it the two armies and their commanders."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from rulebook.battle.document import Battle
from rulebook.battle.fielding import FieldedArmy, number_namesakes, table_units_of
from rulebook.battle.report_document import TableDocument
from rulebook.dice import Stream, derive
from rulebook.table.computer import COMPUTER
from rulebook.table.game import AnyGame, Commander, TableGame, add_unit
from rulebook.table.missions.layout import lay_out
from rulebook.table.objectives import objective_for
from rulebook.table.sides import BattleSide
from rulebook.table.special_rules import reserves
from rulebook.table.state.log import Log
from rulebook.table.terrain.ground import Ground
from rulebook.table.terrain.scenery import place_scenery

Forces = Mapping[BattleSide, FieldedArmy]


class Streams(NamedTuple):
    """A battle's sources of chance: for its terrain, its dice, and its other choices."""

    terrain: Stream
    dice: Stream
    choices: Stream


def set_up_game(
    battle: Battle,
    forces: Forces,
    commanders: Mapping[BattleSide, Commander],
    *,
    log: bool,
    streams: Streams | None = None,
) -> AnyGame:
    """Make a game that is ready for deployment. The computer has any side with no commander."""
    larger = max(force.points for force in forces.values())
    mission = battle.catalogue.rules.fit_mission(battle.mission, larger)
    game = set_up_table(replace(battle, mission=mission), forces, log=log, streams=streams)
    game.commanders = {**game.commanders, **commanders}
    for side in BattleSide:
        for unit in table_units_of(battle, forces[side]):
            add_unit(game, unit, side)
        reserves.appoint_troops(game.units[side])
    number_namesakes(game.units[BattleSide.ATTACKER] + game.units[BattleSide.DEFENDER])
    return game


def set_up_table(
    battle: Battle, forces: Forces, *, log: bool, streams: Streams | None = None
) -> AnyGame:
    """Make the table with its terrain, before anything is deployed."""
    points = {side: forces[side].points for side in BattleSide}
    layout = lay_out(battle.mission, max(points.values()))
    objective = objective_for(battle.mission, layout)
    ground = Ground(layout.table)
    objective.build(ground)
    keep_clear = [
        site.shape.box.grown(1) for site in objective.sites if objective.keeps_sites_clear
    ]
    purposes = ("terrain", "dice", "whim")
    stream, dice, choices = streams or (Stream(stream_seed(battle, each)) for each in purposes)
    place_scenery(ground, battle.mission, battle.terrain, battle.landing, keep_clear, stream)
    return TableGame(
        system=battle.catalogue.rules,
        mission=battle.mission,
        objective=objective,
        layout=layout,
        ground=ground,
        dice=dice,
        choice_rng=choices,
        log=Log(log),
        names={side: battle.army(side).name for side in BattleSide},
        points=points,
        plans={side: battle.army(side).plan for side in BattleSide},
        commanders=dict.fromkeys(BattleSide, COMPUTER),
    )


def table_document(battle: Battle, game: AnyGame) -> TableDocument:
    """Describe the table for a Report or a briefing."""
    return {
        "width": game.layout.table.width,
        "height": game.layout.table.height,
        "terrain": battle.terrain.value,
        "landing": battle.landing,
        "pieces": [piece.document() for piece in game.ground.pieces],
        "zones": game.layout.zone_documents(),
        "objectives": [site.document() for site in game.objective.sites],
    }


def stream_seed(battle: Battle, purpose: str) -> int:
    return derive(str(battle.seed or 0), purpose, 2**64)
