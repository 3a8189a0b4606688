"""Steps through a commanded battle, as the worker does."""

from rulebook.battle import read_battle
from rulebook.command.answers import StepOrders
from rulebook.command.checking import check_answer
from rulebook.command.playing import Waiting, play_on
from rulebook.schema import parse
from rulebook.table.sides import BattleSide


class Commanded:
    def __init__(self, document, sides=("attacker",)):
        self.battle, self.sides = read_battle(document), [BattleSide(side) for side in sides]
        self.answers = []
        self.now = play_on(self.battle, self.sides, [])

    @property
    def prompt(self):
        return self.now.prompt if isinstance(self.now, Waiting) else None

    @property
    def log(self):
        return (self.now.position if self.prompt else self.now)["log"]

    def unit(self, name=""):
        return next(unit for unit in self.prompt["units"] if unit["name"].startswith(name))

    def send(self, orders=None, **more):
        """Returns what the log gained."""
        before = len(self.log)
        answer = parse(StepOrders, {"step": self.prompt["step"], "orders": orders or {}, **more})
        check_answer(answer, self.prompt)
        self.answers.append(answer)
        self.now = play_on(self.battle, self.sides, self.answers)
        return self.log[before:]

    def until(self, is_wanted):
        """Leave steps to the computer until one is wanted."""
        while not is_wanted(self.prompt):
            self.send()
        return self

    def until_phase(self, phase):
        return self.until(lambda prompt: prompt["phase"] == phase)

    def finish(self, order_for=None):
        while self.prompt:
            self.send(order_for and {u["id"]: order_for(u) for u in self.prompt["units"]})
        return self.now
