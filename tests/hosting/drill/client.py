"""A client that behaves as a careful bot does: it repeats a request until it has an answer."""

import json
import secrets
import time
from dataclasses import dataclass
from http.client import HTTPException

from tests.fixtures.http import LiveApi, multipart

GIVE_UP_SECONDS = 300
# Stands in for answers lost on their way back, which a kill brings about only rarely.
REPEAT_ONE_IN = 5


@dataclass(frozen=True)
class Write:
    """One that the server acknowledged."""

    action: str
    body: dict
    answer: dict
    subject: str
    sent: float
    answered: float


class Client:
    def __init__(self, api: LiveApi, write_log):
        self.api, self.write_log = api, write_log

    def read(self, route):
        answer = self._ask("GET", route)
        assert answer.status_code == 200, (route, answer.content)
        return answer.json()

    def read_all(self, route):
        rows = []
        while route:
            page = self.read(route)
            rows += page["results"]
            route = page["next"] and page["next"].partition("/api/v1/")[2]
        return rows

    def write(self, route, **body):
        """Its answer, or None if the game has moved on and refuses it."""
        key, sent = {"Idempotency-Key": secrets.token_hex(8)}, time.time()
        answer = self._ask("POST", route, body, key)
        if answer.status_code == 409:
            return None
        assert answer.status_code < 300, (route, body, answer.content)
        *_, subject, action = ["", *route.strip("/").split("/")]
        self.write_log.writes.append(Write(action, body, answer.json(), subject, sent, time.time()))
        if len(self.write_log.writes) % REPEAT_ONE_IN == 0:
            again = self._ask("POST", route, body, key)
            if json.loads(again.content) != answer.json():
                self.write_log.errors.append(f"A repeat of {route} had another answer.")
        return answer.json()

    def upload(self, route, **fields):
        answer = self._ask("POST", route, *multipart(**fields))
        assert answer.status_code == 201, (route, answer.content)
        return answer.json()

    def _ask(self, *request):
        give_up = time.monotonic() + GIVE_UP_SECONDS
        while True:
            try:
                if (answer := self.api.request(*request)).status_code < 500:
                    return answer
            except (OSError, HTTPException):
                pass
            assert time.monotonic() < give_up, f"{request[:2]} was never answered."
            self.write_log.retries += 1
            time.sleep(0.3)
