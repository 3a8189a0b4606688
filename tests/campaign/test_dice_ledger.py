import json

import pytest

from tests.campaign.club import SQUAD, run_workers
from tests.campaign.pages.visitor import visit
from tests.fixtures.programs import hexfront


@pytest.fixture
def club(found):
    """In turn 2, after a battle with losses, one by a worker, and lookouts' rolls."""
    club = found(casualties="recover")
    club.green = club.join("Green")
    club.place(club.green, "B1")
    club.gm.call("put", f"{club.route}rules/", spotting={"need": 1, "cover_penalty": 0})
    club.start()
    engagement = club.meet(mover={"units": [SQUAD]})
    unit = club.blue.army(engagement["mover"])["units"][0]["id"]
    club.win(engagement, losses={unit: 3})
    club.gm.act(club.meet("F1", "E1", {"points": 60}, {"points": 60}), "auto-resolve")
    run_workers()
    club.end_turn()
    return club


def download(club, member):
    return member.get(f"{club.route}rolls/download/")


def test_c18_who_may_see_which_rolls(club):
    def seen(member):
        listed = member.all(f"{club.route}rolls/?limit=5")
        assert listed[::-1] == download(club, member)["rolls"]
        everyone = member.get(f"{club.route}rolls/spread/")["spreads"][0]
        assert everyone["rolls"] == sum(roll["die"] == 6 for roll in listed)
        return {"secret" if roll["secret"] else roll["purpose"] for roll in listed}

    assert seen(club.green) == {"spot", "mission"}
    assert seen(club.red) == seen(club.blue) == {"spot", "mission", "recover"}
    assert seen(club.gm) == {"spot", "mission", "recover", "secret"}
    assert ["seed" in turn for turn in download(club, club.gm)["turns"]] == [True, False]
    page = visit(club.green, f"/campaigns/{club.id}/dice/").text
    assert ("Mission table" in page, "Recovering" in page) == (True, False)
    assert "Too few rolls to judge" in page
    club.gm.post(f"{club.route}finish/")
    assert seen(club.green) == seen(club.gm)


def test_c18_the_checker_accepts_a_true_download_and_catches_a_changed_roll(club, tmp_path):
    def verify(record, *options):
        return hexfront("verify-dice", "-", *options, stdin=json.dumps(record).encode())

    earlier = tmp_path / "earlier.json"
    earlier.write_text(json.dumps(download(club, club.green)))
    club.gm.post(f"{club.route}finish/")
    record = download(club, club.green)
    true = verify(record, "--earlier", earlier)
    assert (true.returncode, true.stderr) == (0, "")
    assert f"turn seeds 4, rolls {len(record['rolls'])}, battle seeds 1.\nOK." in true.stdout

    record["rolls"][3]["roll"] = record["rolls"][3]["roll"] % 6 + 1
    changed = verify(record)
    assert changed.returncode == 1
    assert "rolls[3]" in changed.stdout
    assert "Mismatches: 1." in changed.stdout

    unreadable = verify(club.state())
    assert unreadable.returncode == 2
    assert "not a record of rolls" in unreadable.stderr
