"""One campaign, its GM and two players, and a log of all that the server has told them."""

import time
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from tests.hosting.drill.client import Client

# Each army is always within the other's reach. Nobody can take the island, so nobody conquers.
MAP = {"layout": "odd-r", "rows": ["c..~c", "..c~~"], "homes": ["A1", "C2"]}
SETTINGS = {"turn_limit": None, "fog": "off", "end_when_ready": False}
EVERY_FEW_SECONDS = {"every_hours": 0.001}
KINDS = {
    "sealed": {"turn_mode": "sealed", "battles": "auto", "schedule": EVERY_FEW_SECONDS},
    "live": {"battles": "auto", "schedule": EVERY_FEW_SECONDS},
    "tabletop": {},
    "untimed": {"battles": "auto"},
}
STEP_SECONDS = 0.5


@dataclass
class WriteLog:
    writes: list = field(default_factory=list)
    errors: list = field(default_factory=list)
    retries: int = 0


class Player:
    """What has a `kind` and a `write_log`, and plays on a thread of its own."""

    def play_until(self, stop):
        try:
            while not stop.wait(STEP_SECONDS):
                self.step()
        except Exception as error:
            self.write_log.errors.append(f"The {self.kind} game could not go on: {error!r}")


class Game(Player):
    def __init__(self, kind, people):
        self.kind, self.write_log, self.settings = kind, WriteLog(), SETTINGS | KINDS[kind]
        self.gm, *players = (Client(person, self.write_log) for person in people)
        made = self.gm.write("campaigns/", name=kind, map=MAP, settings=self.settings)
        self.route = f"campaigns/{made['id']}/"
        self.players, self.armies = {}, []
        for player, home in zip(players, MAP["homes"], strict=True):
            seat = player.write(f"invites/{made['invite']}/accept/")["id"]
            army = {"name": home, "hex": home, "points": 300, "stance": "stand"}
            self.armies.append(player.write(f"{self.route}armies/", **army)["id"])
            self.players[seat] = player
        self.gm.write(f"{self.route}start/")
        self.turn = self.turn_played = 0
        self.turn_began = 0.0
        # By engagement, when it was first seen to wait for a worker.
        self.with_workers = {}
        self._messages = count(1)

    def step(self):
        state = self.look()
        if state["campaign"]["status"] == "paused":  # nobody could act during an outage
            self.gm.write(f"{self.route}resume/")
        elif state["engagements"]:
            self.answer(state["engagements"][0])
        elif self.turn_played < self.turn:
            self.turn_played = self.turn
            self._attack(state)
            self.gm.write(
                f"{self.route}messages/", to="all", text=f"Dispatch {next(self._messages)}"
            )
        elif "schedule" not in self.settings:
            self.gm.write(f"{self.route}end-turn/", turn=self.turn)

    def look(self):
        state = self.gm.read(f"{self.route}state/")
        turn = state["campaign"]["turn"]
        if turn < self.turn:
            self.write_log.errors.append(f"Turn {self.turn} went back to turn {turn}.")
        if turn != self.turn:
            news = self.gm.read(f"{self.route}events/?order=newest&limit=20")["results"]
            begun = (event["at"] for event in news if event["type"] == "turn.begun")
            self.turn_began = max(
                (datetime.fromisoformat(at).timestamp() for at in begun), default=0
            )
        self.turn = turn
        waiting = [each["id"] for each in state["engagements"] if each["stage"] == "resolving"]
        self.with_workers = {id_: self.with_workers.get(id_, time.time()) for id_ in waiting}
        return state

    def answer(self, engagement):
        route, stage = f"engagements/{engagement['id']}/", engagement["stage"]
        player = self.players.get(next(iter(engagement["waiting_for"]), None))
        if stage == "resolving":
            return
        if self.kind != "tabletop":
            self.gm.write(f"{route}auto-resolve/")
        elif stage == "mission":
            choice = {"mission": engagement["choices"][0], "role": engagement["roles"][0]}
            player.write(f"{route}mission/", **choice)
        elif stage == "battle":
            player.write(f"{route}report/", winner=engagement["mover"])
        else:
            player.write(f"{route}confirm/")

    def hand_a_battle_over(self):
        """For a game that no thread plays. It includes a move."""
        moves = len(self.writes("moves"))
        while not (self.with_workers or self._settled_since(moves)):
            self.step()

    def settle(self):
        """True once no engagement is open."""
        engagements = self.look()["engagements"]
        if engagements:
            self.answer(engagements[0])
        return not engagements

    def stop_the_clock(self):
        answer = self.gm.api.request("PATCH", self.route, {"settings": {"schedule": None}})
        assert answer.status_code == 200, answer.content
        self.gm.write(f"{self.route}resume/")

    def has_played_since(self, moment):
        return (
            self.write_log.writes[-1].sent > moment
            and self.turn_began > moment
            and all(since > moment for since in self.with_workers.values())
        )

    def writes(self, action):
        return [write for write in self.write_log.writes if write.action == action]

    def _settled_since(self, moves):
        return len(self.writes("moves")) > moves and not self.look()["engagements"]

    def _attack(self, state):
        """One army a turn, so that nothing can keep a sealed order from being carried out."""
        armies = {army["id"]: army for army in state["armies"]}
        mover, target = (armies[self.armies[(self.turn + side) % 2]] for side in (0, 1))
        if mover["hex"] and target["hex"] and not mover["moved"]:
            player = self.players[mover["player"]]
            player.write(f"armies/{mover['id']}/moves/", to=target["hex"], turn=self.turn)
