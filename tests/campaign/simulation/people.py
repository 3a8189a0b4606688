"""A person who plays at random, and sometimes forgets to answer."""

from campaign.armies.selectors.mustering import muster
from campaign.armies.services import own_armies
from campaign.core.locking import Caller
from campaign.core.viewer import viewer_of
from campaign.engagements.services import consents, results, start
from campaign.engagements.services.missions import pick_mission
from campaign.movement.selectors import reach
from campaign.movement.services import sealed_orders
from campaign.movement.services.moves import send_army
from campaign.state.visible import VisibleState
from campaign.turns.services import progress
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Illegal

SQUAD = {"profile": "marine", "count": 9, "leader": "marine-sergeant"}


class Person:
    """Each method that ends in `_steps` yields after each write, for the checks between them."""

    def __init__(self, user, campaign, chance, *, warlike=True):
        self.user, self.campaign, self.chance, self.warlike = user, campaign, chance, warlike
        self.caller = Caller(user)

    def look(self):
        self.viewer = viewer_of(self.user, self.campaign.id)
        self.state = VisibleState(self.viewer).state()
        seat = self.viewer.seat
        return [a for a in self.state["armies"] if a["player"] == seat.id and a["status"] != "gone"]

    def muster_steps(self):
        while True:
            mine, settings = self.look(), self.viewer.game.settings
            share = settings.starting_credits // settings.max_armies
            free = muster(self.viewer)["hexes"]
            if len(mine) >= settings.max_armies or self.viewer.seat.credits < share or not free:
                return
            listed = settings.system == "squad" and self.chance.random() < 0.5
            force = {"units": [SQUAD] * 3} if listed else {"points": share}
            stance = self.chance.choice(["ask", "stand", "evade"])
            army = {"name": "Army", "hex": self.chance.choice(free), "stance": stance, **force}
            try:
                own_armies.raise_army(self.caller, self.campaign.id, **army)
            except Illegal as refusal:
                if refusal.code != "hex_taken":  # which full fog may have hidden
                    raise
            yield

    def move_steps(self):
        for army in self.look():
            hexes = reach.reach(self.viewer, army["id"])["hexes"]
            attacks = [place for place, way in hexes.items() if way["engages"] and self.warlike]
            if hexes:
                goal = Hex.named(self.chance.choice(attacks or list(hexes)))
                quarry = (
                    self.viewer.game.settings.turn_mode == "sealed" and hexes[str(goal)]["engages"]
                )
                send_army(
                    self.caller, army["id"], sealed_orders.Pursuit(quarry) if quarry else goal
                )
                yield
                self.look()

    def answer_steps(self, diligence=0.7):
        self.look()
        for engagement in self.state["engagements"]:
            if (
                self.viewer.seat.id in engagement["waiting_for"]
                and self.chance.random() < diligence
            ):
                self._answer(engagement)
                yield

    def say_ready(self):
        progress.set_ready(self.caller, self.campaign.id)

    def _answer(self, engagement):
        id_, pick = engagement["id"], self.chance.choice
        report = "auto" if engagement.get("awaits_choice") else "report"
        match engagement["stage"], pick([report, report, "auto", "concede"]):
            case "disengage", _:
                start.answer_attack(self.caller, id_, attempt=pick([True, False]))
            case "mission", _:
                mission, role = pick(engagement["choices"]), pick(engagement["roles"])
                pick_mission(self.caller, id_, mission=mission, role=role)
            case "confirm", _:
                results.confirm(self.caller, id_)
            case _, "auto":
                consents.agree_to_auto_resolve(self.caller, id_)
            case _, "concede":
                results.concede(self.caller, id_)
            case _:
                strength = {}
                for army, force in engagement["forces"].items():
                    models = {unit["id"]: unit["models"] for unit in force["units"]}
                    strength |= models or {army: force["points"]}
                losses = {key: pick([0, most // 2, most]) for key, most in strength.items()}
                winner = pick([engagement["mover"], engagement["target"], None])
                results.report(self.caller, id_, winner=winner, losses=losses)
