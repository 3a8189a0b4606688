"""A person whose armies can be told apart in any text, and who brings about many meetings."""

from campaign.armies.selectors.mustering import muster
from campaign.armies.services import own_armies
from campaign.engagements.services import results
from campaign.movement.selectors import reach
from campaign.movement.services import sealed_orders
from campaign.movement.services.moves import send_army
from campaign.state.visible import VisibleState
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Illegal
from tests.campaign.simulation.fog_map import HEX
from tests.campaign.simulation.people import Person
from tests.campaign.simulation.sighting_log import is_distinctive

_SIZES = [points for points in range(1100, 1400) if is_distinctive(points)]


def new_name(chance):
    return "Q" + "".join(chance.choices("bcdfghjklmnpqrstvwxz", k=7))


def new_size(chance):
    return chance.choice(_SIZES)


class Hunter(Person):
    """It is told where its enemies are, so it runs into armies that it has not seen."""

    def muster_steps(self):
        pick, mine = self.chance.choice, self.look()
        for _ in range(self.viewer.game.settings.max_armies - len(mine)):
            free = list(filter(HEX.fullmatch, muster(self.viewer)["hexes"]))
            if not free:
                return
            army = {
                "name": new_name(self.chance),
                "points": new_size(self.chance),
                "hex": pick(free),
                "stance": pick(["ask", "stand", "evade", "evade"]),
                "scouts": pick([True, False, False]),
            }
            try:
                own_armies.raise_army(self.caller, self.campaign.id, **army)
            except Illegal as refusal:
                if refusal.code not in ("hex_taken", "not_enough_credits", "over_spending_limit"):
                    raise
            yield

    def move_steps(self):
        """Each step yields the hex that it aimed at, and the move's answer."""
        for army in [army["id"] for army in self.look()]:
            if army not in [each["id"] for each in self.look()] or self.chance.random() < 0.2:
                continue
            ways = reach.reach(self.viewer, army)["hexes"]
            ways = {end: way for end, way in ways.items() if all(map(HEX.fullmatch, way["path"]))}
            if ways:
                end = self._destination(ways)
                yield end, send_army(self.caller, army, self._goal(end, ways[end]))

    def _answer(self, engagement):
        # A random request may have moved it on since its player looked.
        self.look()
        engagement = VisibleState(self.viewer).engagement(engagement["id"])
        if self.viewer.seat.id not in engagement["waiting_for"]:
            return
        is_for_a_table = engagement["stage"] == "battle" and not engagement.get("awaits_choice")
        if not is_for_a_table or self.chance.random() < 0.5:
            super()._answer(engagement)
            return
        # R9: a side that destroys every unit scores the enemy's whole size.
        winner, loser = self.chance.sample([engagement["mover"], engagement["target"]], 2)
        scored = {winner: engagement["forces"][loser]["points"], loser: 0}
        results.report(self.caller, engagement["id"], winner=winner, victory_points=scored)

    def _destination(self, ways):
        pieces = self.campaign.armies.pieces()
        enemies = {str(each.place) for each in pieces if each.side != self.viewer.side}
        meetings = [end for end, way in ways.items() if enemies.intersection(way["path"])]
        return self.chance.choice(meetings if meetings and self.chance.random() < 0.8 else [*ways])

    def _goal(self, end, way):
        goals = [Hex.named(end), [Hex.named(step) for step in way["path"]]]
        if self.viewer.game.settings.turn_mode == "sealed" and way["engages"]:
            goals.append(sealed_orders.Pursuit(way["engages"]))
        return self.chance.choice(goals)
