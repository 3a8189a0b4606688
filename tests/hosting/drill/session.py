"""One running stack, the games that are played on it, and how they fare under each fault."""

import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass

from tests.hosting.drill.audit import audit
from tests.hosting.drill.club_night import ClubNight
from tests.hosting.drill.commander import Commander
from tests.hosting.drill.faults import Fault
from tests.hosting.drill.game import STEP_SECONDS, Game

MOVE_SECONDS = 2
GIVE_UP_SECONDS = 180


@dataclass(frozen=True)
class Outcome:
    fault: Fault
    # From the mending until every game has had a write and a new turn, and no older battle waits.
    resumed_after: float
    # While Redis was down: the slowest of a move and the writes that gave its battle to a worker.
    slowest_write: float | None

    @property
    def late(self):
        slow = (self.slowest_write or 0) > MOVE_SECONDS
        return slow or self.resumed_after > self.fault.resumes_within


class DrillSession:
    """The games on one stack, which are played while faults strike it."""

    def __init__(self, api, push_service):
        people = [api.register() for _ in range(3)]
        self.games = [Game(kind, people) for kind in ("sealed", "live", "tabletop")]
        self.commander = Commander(people[0])
        self.club_night = ClubNight([api.register() for _ in range(3)], push_service)
        self.players = [*self.games, self.commander, self.club_night]
        # Played on demand, since the others can be waiting for a deadline just when it matters.
        self.probe = Game("untimed", people)

    @contextmanager
    def playing(self):
        stop = threading.Event()
        threads = [
            threading.Thread(target=game.play_until, args=[stop], daemon=True)
            for game in self.players
        ]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            stop.set()
        for thread in threads:
            thread.join()

    def run_fault(self, fault, seconds):
        slowest = None
        with fault.strike():
            struck = time.time()
            if fault.redis_is_down:
                self.probe.hand_a_battle_over()
                writes = [write for write in self.probe.write_log.writes if write.sent > struck]
                slowest = max(write.answered - write.sent for write in writes)
            time.sleep(max(0, struck + seconds - time.time()))
            mended = time.time()
        self.probe.hand_a_battle_over()
        self._wait(self.probe.settle, "a new battle")
        for game in self.players:
            self._wait(lambda game=game: game.has_played_since(mended), f"the {game.kind} game")
        return Outcome(fault, time.time() - mended, slowest)

    def audits(self):
        """Audit every game, once play has stopped."""
        for game in self.games:
            game.stop_the_clock()
            self._wait(game.settle, "a last battle")
        self._wait(self.commander.settle, "the commanded battle")
        self._wait(self.club_night.settle, "a push")
        audits = [self.commander.audit(), self.club_night.audit()]
        return [*map(audit, (*self.games, self.probe)), *audits]

    def _wait(self, condition, what):
        give_up = time.monotonic() + GIVE_UP_SECONDS
        while not condition():
            errors = [text for game in self.players for text in game.write_log.errors]
            assert not errors, errors
            assert time.monotonic() < give_up, f"Play did not resume: {what} is stuck."
            time.sleep(STEP_SECONDS / 2)
