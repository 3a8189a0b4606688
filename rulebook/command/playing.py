"""Plays a commanded battle as far as its answers go.

Its whole state is its Battle document and those answers: each step fights it again from the seed.
"""

from collections.abc import Collection
from typing import NamedTuple

from rulebook.battle.document import Battle
from rulebook.battle.fielding import field_army
from rulebook.battle.report import play_out
from rulebook.battle.report_document import Report
from rulebook.battle.setting_up import set_up_game, table_document
from rulebook.command.answers import StepOrders
from rulebook.command.past_dice import PastDice, Recorder
from rulebook.command.people import OrdersNeeded, People
from rulebook.command.position import Position, position_of
from rulebook.command.prompt_document import Prompt
from rulebook.table.sides import BattleSide


class Waiting(NamedTuple):
    """A battle that has stopped for orders."""

    prompt: Prompt
    position: Position
    past_dice: PastDice


def play_on(
    battle: Battle,
    commanded: Collection[BattleSide],
    answers: Collection[StepOrders],
    past_dice: PastDice | None = None,
    *,
    to_the_end: bool = False,
) -> Report | Waiting:
    """Fight until a commanded side has something new to decide, or else `to_the_end`."""
    forces = {side: field_army(battle, side) for side in BattleSide}
    people = dict.fromkeys(BattleSide, People(commanded, answers, asks=not to_the_end))
    recorder = Recorder(battle, past_dice)
    game = set_up_game(battle, forces, people, log=True, streams=recorder.streams)
    table = table_document(battle, game)
    try:
        return play_out(battle, forces, game)
    except OrdersNeeded as stop:
        position = position_of(game, battle.catalogue.system, table, forces)
        return Waiting(stop.write_prompt(), position, recorder.so_far())
