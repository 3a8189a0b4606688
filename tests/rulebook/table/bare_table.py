"""A bare table on which a test stands its own models and loads its own dice."""

from itertools import chain, repeat

from rulebook.armies.catalogue import built_in_catalogue
from rulebook.armies.lists import read_units
from rulebook.battle import fight, read_battle
from rulebook.dice import Stream
from rulebook.table.computer import COMPUTER
from rulebook.table.game import TableGame, add_unit, place_on_table
from rulebook.table.missions.layout import lay_out
from rulebook.table.objectives import objective_for
from rulebook.table.sides import BattleSide
from rulebook.table.state.log import Log
from rulebook.table.state.table_units import UnitStatus
from rulebook.table.terrain.ground import Ground

ATTACKER, DEFENDER = BattleSide
CATALOGUE = built_in_catalogue("squad")
MARINES = {
    "profile": "marine",
    "count": 9,
    "leader": "marine-sergeant",
    "options": ["flamer", "missile-launcher"],
}


def bare_table(mission="patrol", turn=1, **changes):
    """72 by 48, with only the terrain that the objective itself needs."""
    chosen = CATALOGUE.missions[mission].model_copy(update=changes)
    layout = lay_out(chosen, 1000)
    objective, ground = objective_for(chosen, layout), Ground(layout.table)
    objective.build(ground)
    names, points = {side: side.title() for side in BattleSide}, dict.fromkeys(BattleSide, 1000)
    return TableGame(
        system=CATALOGUE.rules,
        mission=chosen,
        objective=objective,
        layout=layout,
        ground=ground,
        dice=Stream(1),
        choice_rng=Stream(2),
        log=Log(True),
        names=names,
        points=points,
        turn=turn,
        commanders=dict.fromkeys(BattleSide, COMPUTER),
    )


def add_reserve(game, side, profile, count=1, **fields):
    """A unit in reserve."""
    (entry,) = read_units([{"profile": profile, "count": count, **fields}], CATALOGUE)
    (unit,) = CATALOGUE.rules.table_units(entry)
    add_unit(game, unit, side)
    unit.entry = unit.id
    return unit


def place_unit(game, side, profile, *points, **fields):
    """One model on each point, in the unit's order: leader, options, and then the rest."""
    unit = add_reserve(game, side, profile, len(points) - ("leader" in fields), **fields)
    place_on_table(game, unit, points, (0.0, -1.0 if side is ATTACKER else 1.0))
    for model, point in zip(unit.models, points, strict=True):
        model.at = point
    unit.update_position()
    return unit


def board(transport, unit):
    transport.passengers.append(unit)
    unit.carrier, unit.status = transport, UnitStatus.ABOARD
    return unit


def row(x, y, count, apart=1.5):
    return [(x + apart * number, y) for number in range(count)]


def load_dice(game, *faces, then=None):
    """A face is of a d6, or (face, sides). With no `then`, one die too many fails the test."""
    pairs = [face if isinstance(face, tuple) else (face, 6) for face in faces]
    rest = repeat((then, 6)) if then else ()
    game.dice.fraction = ((face - 0.5) / sides for face, sides in chain(pairs, rest)).__next__


def entries(source, wanted):
    """Log entries of a type, or of a rule's id, from a game or a Report."""
    log = source["log"] if isinstance(source, dict) else source.log.entries
    return [entry for entry in log if wanted in (entry["type"], entry.get("rule"))]


def dice_of(entry, purpose):
    return [
        die for roll in entry.get("rolls", ()) if roll["for"] == purpose for die in roll["dice"]
    ]


def battle(mission, seed=0, attacker=None, defender=None, **fields):
    """A whole battle's Report, by default between mixed forces of 750 points."""
    sides = {
        name: {"units": side} if isinstance(side, list) else side or {"points": 750}
        for name, side in (("attacker", attacker), ("defender", defender))
    }
    return fight(read_battle({"mission": mission, "seed": seed, **sides, **fields}))
