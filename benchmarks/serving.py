"""Starts a real server for the benchmarks, on the database that this process also opens."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tests.fixtures.programs import HEXFRONT, ROOT, Program


@contextmanager
def embedded_server() -> Iterator[tuple[str, int]]:
    """Run `hexfront serve`, and yield its address and its process id."""
    log = Path(os.environ["HEXFRONT_DATA"]) / "serve.log"
    server = Program([*HEXFRONT, "serve", "--port", 0], log, cwd=ROOT)
    try:
        server.wait_for("Press Ctrl-C")
        yield re.findall(r"running at (http://\S+)/", server.output)[0], server.process.pid
    finally:
        server.stop()


def peak_megabytes(process_id: int, figure: str = "VmHWM") -> float:
    """The most memory that a process has had or, for `VmRSS`, what it has now."""
    status = Path(f"/proc/{process_id}/status").read_text()
    return int(re.findall(rf"{figure}:\s+(\d+)", status)[0]) / 1024


class Connection:
    """One kept-alive connection, as a browser or a bot has."""

    def __init__(self, url: str) -> None:
        self._http = HTTPConnection(urlsplit(url).netloc, timeout=120)
        self.last_answer = b""

    def request(
        self, route: str, token: str, body: Any = None, etag: str = "", since: str = ""
    ) -> HTTPResponse:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        content = None if body is None else json.dumps(body).encode()
        headers |= {"If-None-Match": etag} if etag else {}
        headers |= {"Changes-Since": since} if since else {}
        self._http.request("POST" if content else "GET", f"/api/v1/{route}", content, headers)
        response = self._http.getresponse()
        answer = self.last_answer = response.read()
        assert response.status < 400, (route, response.status, answer[:300])
        return response

    def poll(self, route: str, token: str, version: str = "none") -> str:
        """Ask for the changes since a version of the state, as the map does, and return the new."""
        response = self.request(route, token, since=version)
        return json.loads(self.last_answer)["version"] if response.status == 200 else version
