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
from tests.fixtures.programs import hexfront, wait_until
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
    season, parts = _play_a_club_night(club.gm, club.blue, api.register(), api.register())
    return {
        "season.json": json.dumps(shown_to(club.gm, [season + part for part in parts])).encode(),
        "season-export.json": club.gm.get(f"{season}export/").content,
        "export.json": club.gm.get(f"{club.route}export/").content,
        "shown.json": json.dumps({**club.document(), "shown": club.everything()}).encode(),
        "commanded.json": json.dumps(_begin_commanding(club.gm)).encode(),
    }


def _begin_commanding(member):
    """Give one step's orders in a battle, and return its route."""
    sides = {"attacker": {"points": 250}, "defender": {"points": 250}}
    battle = {"mission": "purge", "seed": 1, "command": ["attacker"], **sides}
    route = f"battles/{done(member.post('battles/', battle))['id']}/"
    first = wait_until(lambda: done(member.get(route))["prompt"], "a prompt")
    orders = {unit["id"]: unit["advice"] for unit in first["units"]}
    done(member.post(f"{route}orders/", {"step": first["step"], "orders": orders}))
    wait_until(lambda: done(member.get(route))["prompt"], "the next prompt")
    return route


def _play_a_club_night(gm, blue, red, green):
    """Play a turn of a pack and of the club's own game, with a photo, a note and a challenge."""
    body = {"name": "Tiles", "map": MAP, "pack": shipped_document("tile-empire")}
    settings = {"pairing": True, "challenges": True, "system": "own"}
    campaign = done(gm.post("campaigns/", body | {"settings": settings}))
    route = f"campaigns/{campaign['id']}/"
    invitation = f"invites/{campaign['invite']}/accept/"
    seats = [done(player.post(invitation))["id"] for player in (blue, red, green)]
    mission = done(gm.post(f"{route}missions/", {"name": "The ford", "text": "Hold it."}))["id"]
    done(gm.request("PUT", f"{route}missions/{mission}/picture/", *multipart(file=picture())))
    done(gm.post(f"{route}start/"))
    done(green.request("PUT", f"{route}attendance/", {"coming": False}))
    game = done(gm.post(f"{route}pairings/"))["games"][0]["engagement"]
    winner = done(gm.get(f"engagements/{game}/"))["mover"]
    done(blue.post(f"engagements/{game}/report/", {"winner": winner, "story": "Night fell."}))
    done(red.post(f"engagements/{game}/confirm/"))
    done(red.request("PUT", f"engagements/{game}/notes/", {"text": "So close"}))
    photo = done(blue.post(f"{route}photos/", *multipart(file=picture(), engagement=game)))["id"]
    done(gm.request("PUT", f"{route}gazettes/1/editorial/", {"text": "Welcome"}))
    done(gm.post(f"{route}end-turn/"))
    done(blue.post(f"{route}challenges/", {"player": seats[2]}))
    done(gm.post(f"{route}pause/"))
    parts = ["state/", "events/", "pack/", "turns/1/", "pairings/?turn=1", "gazettes/1/"]
    return route, [*parts, "challenges/", f"photos/{photo}/", f"missions/{mission}/picture/"]
