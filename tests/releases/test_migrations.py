"""What the migrations make of the rows that release 0.1.0 stored."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from accounts.models import NoticeKind
from battles.packed_json import unpack
from tests.fixtures.programs import hexfront

DATABASE = Path(__file__).parent / "0.1.0/hexfront.sqlite3.gz"
KINDS = ["turn", "attack", "confirm", "result", "deadline", "digest", "message", "absent", "gm"]
ALL_MAIL = sorted(f"{kind}.mail" for kind in KINDS)
ADD_AN_ENDED_CAMPAIGN = """
    CREATE TEMP TABLE copy AS SELECT * FROM campaign_campaign;
    UPDATE copy SET id = 'over', invite = 'over', spectator = NULL, status = 'ended';
    INSERT INTO campaign_campaign SELECT * FROM copy;
    UPDATE campaign_notice SET campaign_id = 'over'
    WHERE sequence = (SELECT MAX(sequence) FROM campaign_notice WHERE key = 'turn/1/2');
"""
ADD_BATTLES = """
    CREATE TEMP TABLE battle AS SELECT * FROM battles_battle;
    WITH RECURSIVE copies(number) AS (SELECT 1 UNION SELECT number + 1 FROM copies LIMIT 90)
    INSERT INTO battles_battle
        (id, status, document, report, attempt, failures, settled, created, heard)
    SELECT number, iif(number = 1, 'failed', status), document, iif(number = 1, NULL, report),
        attempt, failures, settled, created, heard
    FROM battle, copies;
"""


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """The release's campaign, paused in turn 2 with one battle over, beside one that has ended."""
    file = tmp_path_factory.mktemp("upgraded") / "hexfront.sqlite3"
    file.write_bytes(gzip.decompress(DATABASE.read_bytes()))
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.executescript(ADD_AN_ENDED_CAMPAIGN + ADD_BATTLES)
        (first,), (second,) = database.execute("SELECT id FROM accounts_user LIMIT 2")
        database.executemany(
            "INSERT INTO accounts_preferences (user_id, muted, calendar) VALUES (?, ?, ?)",
            [(first, json.dumps(ALL_MAIL), "all"), (second, '["digest.mail"]', "some")],
        )
    finished = hexfront("migrate", HEXFRONT_DATA=file.parent)
    assert finished.returncode == 0, finished.stderr
    with closing(sqlite3.connect(file)) as database:
        yield database


def titles(database, where):
    rows = database.execute(f"SELECT title FROM campaign_notice WHERE {where}")
    return sorted(title for (title,) in rows)


def test_whoever_had_stopped_all_mail_gets_none_of_a_new_kind(upgraded):
    muted = dict(upgraded.execute("SELECT calendar, muted FROM accounts_preferences"))
    assert json.loads(muted["all"]) == sorted(f"{kind}.mail" for kind in NoticeKind.values)
    assert json.loads(muted["some"]) == ["digest.mail"]


def test_only_the_notices_of_this_turn_and_of_open_battles_still_ask(upgraded):
    asking = ["You are attacked at Karsk (D3)", "Your move in turn 2"]
    assert titles(upgraded, "question != ''") == asking
    past = ["There was news of your battle at F1", "Turn 1 began", "Turn 1 began", "Turn 2 began"]
    assert titles(upgraded, "read") == past
    assert titles(upgraded, "campaign_id = 'over'") == ["Turn 2 began"]


def test_battles_read_back_the_same_from_a_file_that_has_shrunk(upgraded, tmp_path):
    (tmp_path / "old").write_bytes(gzip.decompress(DATABASE.read_bytes()))
    columns = "SELECT document, report FROM battles_battle"
    with closing(sqlite3.connect(tmp_path / "old")) as old:
        ((document, report),) = old.execute(columns)
    packed = upgraded.execute(f"{columns} ORDER BY id = '1'").fetchall()
    read = [[each and unpack(each) for each in row] for row in packed]
    whole = [json.loads(document), json.loads(report)]
    assert read == [whole] * 90 + [[whole[0], None]]
    assert max(len(row[0]) + len(row[1] or b"") for row in packed) < len(document + report) / 5
    assert upgraded.execute("PRAGMA freelist_count").fetchone() == (0,)
