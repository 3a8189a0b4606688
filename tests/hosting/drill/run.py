"""The whole drill: the hosted stack and the embedded server, side by side."""

import random
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import islice
from threading import Event

from tests.fixtures.programs import free_port
from tests.fixtures.push_service import PushService
from tests.fixtures.stacks import Hosted, Server
from tests.hosting.drill import faults
from tests.hosting.drill.session import DrillSession

EMBEDDED_SHARE = 0.2
PAUSE_SECONDS = (0, 2)
OUTAGE_SECONDS = (0.2, 4)


@dataclass
class Findings:
    outcomes: list = field(default_factory=list)
    audits: list = field(default_factory=list)
    write_logs: list = field(default_factory=list)
    battles_cut_short: int = 0

    @property
    def failures(self):
        return [failure for audit in self.audits for failure in audit.failures]


def drill(folder, count, seed, tell, embedded_share=EMBEDDED_SHARE):
    """`seed` fixes the order and the lengths of the faults. `tell` hears each one's outcome."""
    findings, on_embedded = Findings(), round(count * embedded_share)
    shares = {_hosted: count - on_embedded, _embedded: on_embedded}
    broken_off = Event()

    def run_on(start):
        chance = random.Random(seed)
        with ExitStack() as cleanup:
            pushes = cleanup.enter_context(PushService())
            api, kinds = start(folder, cleanup, HEXFRONT_PUSH_HOSTS=pushes.origin)
            session = DrillSession(api, pushes)
            with session.playing():
                for fault in islice(_shuffled_rounds(kinds, chance), shares[start]):
                    if broken_off.wait(chance.uniform(*PAUSE_SECONDS)):
                        return
                    outcome = session.run_fault(fault, chance.uniform(*OUTAGE_SECONDS))
                    findings.outcomes.append(outcome)
                    tell(outcome)
            findings.audits += session.audits()
            findings.write_logs += [game.write_log for game in (*session.players, session.probe)]

    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(run_on, start) for start, share in shares.items() if share]
        try:
            wait(runs, return_when=FIRST_EXCEPTION)
        finally:
            broken_off.set()
    for run in runs:
        run.result()
    logs = (log.read_text() for kind in ("log", "earlier") for log in folder.glob(f"*.{kind}"))
    findings.battles_cut_short = sum(log.count("lost its worker") for log in logs)
    return findings


def _hosted(folder, cleanup, **variables):
    stack = Hosted(folder, cleanup, **variables)
    return stack.api, faults.of_hosted(stack)


def _embedded(folder, cleanup, **variables):
    server = Server(folder, "--port", free_port(), HEXFRONT_THROTTLE="off", **variables)
    cleanup.callback(server.stop)
    return server.api, faults.of_embedded(server)


def _shuffled_rounds(kinds, chance):
    while True:
        yield from chance.sample(kinds, len(kinds))
