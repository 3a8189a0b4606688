"""One player who commands battle after battle, step by step, and what must come of them."""

import time
from collections import Counter

from rulebook.battle import fight, read_battle
from tests.hosting.drill.audit import Audit
from tests.hosting.drill.client import Client
from tests.hosting.drill.game import Player, WriteLog

BATTLE = {"mission": "purge", "attacker": {"points": 200}, "defender": {"points": 200}}


class Commander(Player):
    """It leaves every order to the computer, so each battle must be the one that its seed gives."""

    kind = "commanded"

    def __init__(self, person):
        self.write_log, self.reports, self.route = WriteLog(), [], None
        self.player, self.moved_on = Client(person, self.write_log), 0.0

    def step(self, **more):
        if self.route is None:
            both = ["attacker", "defender"]
            made = self.player.write("battles/", **BATTLE, seed=len(self.reports), command=both)
            self.route = f"battles/{made['id']}/"
        battle = self.player.read(self.route)
        assert battle["status"] != "failed"
        if battle["report"]:
            self.reports.append(battle["report"])
            self.route, self.moved_on = None, time.time()
        elif battle["prompt"]:
            self.moved_on = time.time()
            self.player.write(f"{self.route}orders/", step=battle["prompt"]["step"], **more)

    def has_played_since(self, moment):
        return self.moved_on > moment

    def settle(self):
        """True once no battle is in progress."""
        if self.route:
            self.step(hand_over=True)
        return self.route is None

    def audit(self):
        failures = [*self.write_log.errors]
        orders = (write for write in self.write_log.writes if write.action == "orders")
        taken = Counter((write.subject, write.body["step"]) for write in orders)
        failures += [f"Step {step} was taken twice." for step, times in taken.items() if times > 1]
        for seed, report in enumerate(self.reports):
            if report["log"] != fight(read_battle(BATTLE | {"seed": seed}))["log"]:
                failures.append(f"The commanded battle of seed {seed} went astray.")
        return Audit(0, len(self.reports), failures)
