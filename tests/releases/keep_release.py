"""Keeps a small club as this release stores it: its database, its backup and an export."""

import gzip
import json
import signal
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from rulebook.packs.shipped import shipped_document
from tests.campaign.club import MAP
from tests.campaign.maps.pictures import picture
from tests.fixtures.http import done, multipart
from tests.fixtures.programs import hexfront
from tests.fixtures.stacks import Server
from tests.hosting.live_club import create_club, shown_to


def keep_release():
    kept = Path(__file__).parent / version("hexfront")
    kept.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            files = _play(server.api)
        finally:
            server.stop(signal.SIGTERM)
        assert hexfront("backup", kept / "backup.zip", **server.variables).returncode == 0
        with closing(sqlite3.connect(server.data / "hexfront.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [f"{folder}/whole"])
        files["hexfront.sqlite3"] = Path(folder, "whole").read_bytes()
    for name, content in files.items():
        (kept / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


def _play(api):
    club = create_club(api)
    club.attack("C3", "D3")
    done(club.blue.post(f"{club.route}messages/", {"to": "all", "text": "Thursday? ⚔"}))
    done(club.gm.post(f"{club.route}pause/"))  # or its clocks would run out in the repository
    season, parts = _play_a_club_night(club.gm, club.blue, api.register())
    return {
        "season.json": json.dumps(shown_to(club.gm, [season + part for part in parts])).encode(),
        "season-export.json": club.gm.get(f"{season}export/").content,
        "export.json": club.gm.get(f"{club.route}export/").content,
        "shown.json": json.dumps({**club.document(), "shown": club.everything()}).encode(),
    }


def _play_a_club_night(gm, blue, red):
    """Play a turn of a pack, with a drawn game, its photo and note, and an editorial."""
    body = {"name": "Tiles", "map": MAP, "pack": shipped_document("tile-empire")}
    campaign = done(gm.post("campaigns/", body | {"settings": {"pairing": True}}))
    route = f"campaigns/{campaign['id']}/"
    for player in (blue, red):
        done(player.post(f"invites/{campaign['invite']}/accept/"))
    done(gm.post(f"{route}start/"))
    game = done(gm.post(f"{route}pairings/"))["games"][0]["engagement"]
    done(blue.post(f"engagements/{game}/report/", {"winner": None, "story": "Night fell."}))
    done(red.post(f"engagements/{game}/confirm/"))
    done(red.request("PUT", f"engagements/{game}/notes/", {"text": "So close"}))
    photo = done(blue.post(f"{route}photos/", *multipart(file=picture(), engagement=game)))["id"]
    done(gm.request("PUT", f"{route}gazettes/1/editorial/", {"text": "Welcome"}))
    for command in ("end-turn", "pause"):
        done(gm.post(f"{route}{command}/"))
    parts = ["state/", "events/", "pack/", "turns/1/", "pairings/?turn=1", "gazettes/1/"]
    return route, [*parts, f"photos/{photo}/"]
