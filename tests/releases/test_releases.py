import gzip
import json
from pathlib import Path

import pytest

from tests.campaign.archive.moving import claim_seats, export, imported, old_ids, play_on, renamed
from tests.campaign.archive.test_round_trip import without_the_import
from tests.campaign.club import Club
from tests.fixtures.http import done
from tests.fixtures.programs import hexfront, wait_until
from tests.fixtures.stacks import Server
from tests.hosting.live_club import LiveClub, shown_to

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/backup.zip"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(release, name):
    return gzip.decompress((release / f"{name}.gz").read_bytes())


def has_a_season(release):
    """Whether it keeps a campaign with a pack and club nights, and a commanded battle."""
    return (release / "season.json.gz").exists()


def as_far_as(old, new):
    """`new`, less the fields that later releases have added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


def finish_commanding(member, route):
    """Hand each step to the computer. It takes any whose time has run out by itself."""

    def is_over():
        battle = done(member.get(route))
        if prompt := battle.get("prompt"):
            member.post(f"{route}orders/", {"step": prompt["step"], "hand_over": True})
        return battle["status"] == "done"

    wait_until(is_over, "the end of the commanded battle")


def test_its_backup_is_restored_on_postgresql(release, postgres, tmp_path):
    variables = {"DATABASE_URL": postgres.new_database(), "HEXFRONT_DATA": tmp_path}
    restored = hexfront("restore", release / "backup.zip", **variables)
    kept = "5 accounts and 2 campaigns" if has_a_season(release) else "3 accounts and 1 campaign"
    assert restored.stdout.startswith(f"Restored {kept}"), restored.stderr


def test_its_database_opens_whole_and_plays_on(release, tmp_path, request):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/hexfront.sqlite3").write_bytes(read(release, "hexfront.sqlite3"))
    server = Server(tmp_path)
    request.addfinalizer(server.stop)
    saved = json.loads(read(release, "shown.json"))
    shown = saved.pop("shown")
    club = LiveClub.signed_in(server.api, **saved)
    assert as_far_as(shown, club.everything()) == shown
    if has_a_season(release):
        season = json.loads(read(release, "season.json"))
        assert as_far_as(season, shown_to(club.gm, season)) == season
        finish_commanding(club.gm, json.loads(read(release, "commanded.json")))

    done(club.gm.post(f"{club.route}resume/"))
    (engagement,) = done(club.gm.get(f"{club.route}state/"))["engagements"]
    club.have_fought(engagement["id"])
    assert club.play_a_turn() == 3


def test_its_export_is_imported_whole_and_plays_on(release, make_user, api_for):
    for name in ["export.json", *["season-export.json"] * has_a_season(release)]:
        before = json.loads(read(release, name))
        club = imported(Club(make_user, api_for), before)
        after = export(club)
        after = without_the_import(before, renamed(after, old_ids(before, after)))
        assert as_far_as(before, after) | {"format": before["format"]} == before
        play_on(club, claim_seats(club))
        assert club.gm.get(club.route)["turn"] == 3
