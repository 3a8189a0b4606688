"""Club nights: a draw, a game with its photo, a pack's rules and action, and a pushed message."""

import time
from collections import Counter

from tests.campaign.maps.pictures import picture
from tests.hosting.drill.audit import Audit, mismatches
from tests.hosting.drill.client import Client
from tests.hosting.drill.game import MAP, SETTINGS, Player, WriteLog

COUNTERS = ("turns", "games", "drills")
PACK = {
    "format": 1,
    "name": "Counting",
    "armies": "absent",
    "land": "claim",
    "counters": {name: {"name": name, "on": "player"} for name in COUNTERS},
    "actions": {"drill": {"name": "Drill", "do": [{"change": "drills", "by": 1}]}},
    "rules": [
        {"name": "A turn", "when": "turn_start", "do": [{"change": "turns", "by": 1}]},
        {"name": "A game", "when": "battle_settled", "do": [{"change": "games", "by": 1}]},
    ],
}


class ClubNight(Player):
    kind = "club night"

    def __init__(self, people, push_service):
        self.write_log, self.push_service = WriteLog(), push_service
        self.gm, self.blue, self.red = (Client(person, self.write_log) for person in people)
        settings = SETTINGS | {"pairing": True}
        made = self.gm.write("campaigns/", name=self.kind, map=MAP, settings=settings, pack=PACK)
        self.route, accept = f"campaigns/{made['id']}/", f"invites/{made['invite']}/accept/"
        self.seats = [player.write(accept)["id"] for player in (self.blue, self.red)]
        self.red.write("notices/push/", **push_service.subscription())
        self.gm.write(f"{self.route}start/")
        self.weeks, self.week_began, self.photos = 0, 0.0, []

    def step(self):
        """Play a whole week."""
        began, turn = time.time(), self.weeks + 1
        (game,) = self.gm.write(f"{self.route}pairings/")["games"]
        route = f"engagements/{game['engagement']}/"
        self.blue.write(f"{route}report/", winner=None)
        photo = {"file": picture(size=(40, 30)), "engagement": game["engagement"]}
        self.photos.append(self.blue.upload(f"{self.route}photos/", **photo)["id"])
        self.red.write(f"{route}confirm/")
        self.blue.write(f"{self.route}actions/drill/")
        self.blue.write(
            f"{self.route}messages/", to="player", player=self.seats[1], text=f"Week {turn}"
        )
        self.gm.write(f"{self.route}end-turn/", turn=turn)
        self.weeks, self.week_began = turn, began

    def has_played_since(self, moment):
        return self.week_began > moment

    def settle(self):
        """True once each message has been pushed. A killed sender's claim takes two minutes."""
        return len(self._pushed()) == self.weeks

    def audit(self):
        weeks, players = self.weeks, self.gm.read(f"{self.route}state/")["players"]
        games = self.gm.read_all(f"{self.route}engagements/")
        photos = self.gm.read_all(f"{self.route}photos/")
        expected_and_found = {
            "drawn games": (range(1, weeks + 1), [game["turn"] for game in games]),
            "photos": (self.photos, [photo["id"] for photo in photos]),
            "counters": (
                Counter(turns=2 * (weeks + 1), games=2 * weeks, drills=weeks),
                sum((Counter(player["counters"]) for player in players), Counter()),
            ),
            # A device shows one message for each tag, so a push that was sent again is no double.
            "pushes": (
                [f"Week {turn}" for turn in range(1, weeks + 1)],
                list(self._pushed().values()),
            ),
        }
        return Audit(weeks, 0, [*self.write_log.errors, *mismatches(expected_and_found, self.kind)])

    def _pushed(self):
        pushes = self.push_service.pushes
        return {push["tag"]: push["text"] for push in pushes if push["text"].startswith("Week")}
