"""Fighting a battle, and the Report that comes of it."""

from rulebook.battle.document import Battle
from rulebook.battle.fielding import FieldedArmy, field_army
from rulebook.battle.report_document import Report, RosterUnit, SideDocument
from rulebook.battle.setting_up import Forces, set_up_game, table_document
from rulebook.table.deployment import deploy
from rulebook.table.game import AnyGame
from rulebook.table.missions.mission import SpecialRule
from rulebook.table.scoring import share_lost
from rulebook.table.sides import BattleSide
from rulebook.table.state.table_units import AnyUnit
from rulebook.table.turns import is_wiped_out, play
from rulebook.table.victory_points import display_points

FORMAT = 1
ENGINE = 3  # Raise it with any change that gives some seed a different battle.


def fight(battle: Battle, *, log: bool = True) -> Report:
    """Fight a battle to its end, and return its Report.

    A battle with no seed is fought with seed 0. With no log it is the same battle.
    """
    forces = {side: field_army(battle, side) for side in BattleSide}
    return play_out(battle, forces, set_up_game(battle, forces, {}, log=log))


def play_out(battle: Battle, forces: Forces, game: AnyGame) -> Report:
    """Deploy a game that has been set up, play it to its end, and return its Report."""
    table = table_document(battle, game)
    if battle.landing:
        text = "The attacker lands from the sea, into obstacles, after a bombardment."
        game.log.rule("M15", text)
    deploy(game, battle.sentries() if game.uses(SpecialRule.SENTRIES) else ())
    verdict = play(game)
    return {
        "format": FORMAT,
        "engine": ENGINE,
        "system": battle.catalogue.system,
        "mission": {"id": battle.mission.id, "name": battle.mission.name},
        "objective": game.objective.describe(),
        "seed": battle.seed or 0,
        "sides": {side.value: _side(battle, game, side, forces[side]) for side in BattleSide},
        "winner": verdict.winner.value if verdict.winner else None,
        "reason": verdict.reason,
        "turns": game.turn,
        "victory_points": {side.value: display_points(game.scores[side]) for side in BattleSide},
        "losses": {k: v for side in BattleSide for k, v in _losses(battle, game, side).items()},
        "share_lost": {s.value: share_lost(game.units[s], game.points[s]) for s in BattleSide},
        "wiped_out": {side.value: is_wiped_out(game, side) for side in BattleSide},
        "notes": [note for side in BattleSide for note in forces[side].notes],
        "table": table,
        "roster": [
            roster_line(unit, forces[side]) for side in BattleSide for unit in game.units[side]
        ],
        "log": game.log.entries,
    }


def _losses(battle: Battle, game: AnyGame, side: BattleSide) -> dict[str, int]:
    """Count the models lost by each entry of the list."""
    return {
        entry.id: sum(unit.dead for unit in game.units[side] if unit.entry == entry.id)
        for entry in battle.army(side).units
    }


def _side(battle: Battle, game: AnyGame, side: BattleSide, force: FieldedArmy) -> SideDocument:
    document: SideDocument = {"name": game.names[side], "points": game.points[side]}
    for army, own in zip(battle.army(side).allied, force.allied, strict=True):
        entries = [entry.id for entry, _ in own.fielded]
        units = [unit for unit in game.units[side] if unit.entry in entries]
        document.setdefault("armies", []).append(
            {
                "name": army.name,
                "points": own.points,
                "share_lost": share_lost(units, own.points),
                "entries": entries,
            }
        )
    return document


def roster_line(unit: AnyUnit, force: FieldedArmy) -> RosterUnit:
    return {
        "id": unit.id,
        "entry": unit.entry,
        "side": unit.side.value,
        "name": unit.name,
        "kind": unit.kind.value,
        "role": unit.role.value,
        "points": 0 if unit.is_unlisted else unit.points,
        "stand_in": any(e.id == unit.entry and e.profile is None for e, _ in force.fielded),
        "fate": unit.status.value,
        "lost": unit.dead,
        "models": [
            {
                "id": model.id,
                "profile": model.profile_id,
                "name": model.name,
                "gear": model.gear,
                "radius": unit.base,
                "wounds": model.full_wounds,
            }
            for model in unit.starting_models
        ],
    }
