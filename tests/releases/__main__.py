"""Keeps a small club as this release stores it: its database, its backup and an export."""

import gzip
import json
import signal
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.fixtures.http import done
from tests.fixtures.programs import hexfront
from tests.fixtures.stacks import Server
from tests.hosting.clubs import found

kept = Path(__file__).parent / sys.argv[1]
kept.mkdir()


def keep(name, content):
    (kept / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


with tempfile.TemporaryDirectory() as folder:
    server = Server(Path(folder))
    try:
        club = found(server.api)
        club.attack("C3", "D3")
        done(club.blue.post(f"{club.route}messages/", {"to": "all", "text": "Thursday? ⚔"}))
        done(club.gm.post(f"{club.route}pause/"))  # or its clocks would run out in the repository
        keep("export.json", club.gm.get(f"{club.route}export/").content)
        keep("shown.json", json.dumps({**club.document(), "shown": club.everything()}).encode())
    finally:
        server.stop(signal.SIGTERM)
    assert hexfront("backup", kept / "backup.zip", **server.variables).returncode == 0
    with closing(sqlite3.connect(server.data / "hexfront.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [f"{folder}/whole"])
    keep("hexfront.sqlite3", Path(folder, "whole").read_bytes())
