"""A bare table, on which a test stands fighters and loads the dice."""

from rulebook.armies.lists import read_units
from rulebook.battle import read_battle
from rulebook.battle.fielding import field_army
from rulebook.battle.setting_up import set_up_table
from rulebook.table.game import add_unit, place_on_table
from rulebook.table.sides import BattleSide
from rulebook.warband.phases import moving

ATTACKER, DEFENDER = BattleSide


class Scene:
    def __init__(self, seed=0):
        sides = {side.value: {"points": 500} for side in BattleSide}
        battle = read_battle({"system": "warband", "mission": "purge", "seed": seed, **sides})
        self.catalogue, self.rules = battle.catalogue, battle.catalogue.rules
        self.game = set_up_table(
            battle, {side: field_army(battle, side) for side in BattleSide}, log=True
        )
        for piece in list(self.game.ground.pieces):
            self.game.ground.remove(piece)
        self.game.turn, self.game.active = 1, ATTACKER
        self.faces = []

    def stand(self, side, profile, x, y=24, options=()):
        (entry,) = read_units([{"profile": profile, "options": options}], self.catalogue)
        (unit,) = self.rules.table_units(entry)
        add_unit(self.game, unit, side)
        place_on_table(self.game, unit, [(x, y)], (1, 0))
        return unit

    def pair(self, attacker, defender, gap=6):
        """`gap` is between the edges of their bases."""
        return self.stand(ATTACKER, attacker, 2), self.stand(DEFENDER, defender, 3 + gap)

    def melee(self, attacker, defender):
        pair = self.pair(attacker, defender, 2)
        assert moving.engage(self.game, *pair)
        return pair

    def load(self, *faces):
        """Rolling more dice than these is an error."""
        self.faces = list(faces)
        self.game.dice.fraction = lambda: (self.faces.pop(0) - 0.5) / 6

    def play(self, phase, *faces, side=ATTACKER):
        """Every die must be used. Returns what the phase logged."""
        self.load(*faces)
        self.game.active, start = side, len(self.game.log.entries)
        getattr(self.rules, phase)(self.game, side)
        assert not self.faces
        return self.game.log.entries[start:]


def rolls(entry):
    return [(roll["for"], roll["need"], roll["dice"]) for roll in entry["rolls"]]


def attacks(entries):
    return [entry for entry in entries if entry["type"] == "attack"]


def rules_of(entries):
    return [entry["rule"] for entry in entries if entry["type"] == "rule"]
