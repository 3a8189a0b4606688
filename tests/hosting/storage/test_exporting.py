"""An export is of one moment, and holds up no write. It needs a database that two can open."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from benchmarks import sample_campaigns
from campaign.archive.progress import Progress
from campaign.archive.services.exporting import export_campaign
from campaign.core.locking import SERVER, Caller
from campaign.movement.services.moves import send_army
from rulebook.strategy.settings import Settings
from tests.fixtures.programs import hexfront


def move_during_an_export():
    sample = sample_campaigns.create_campaign(sample_campaigns.Size(20, 14, 2, 1), Settings())
    placed = sample.placed_armies[0]
    player = sample.campaign.armies.get(id=placed.id).seat.user

    def move():
        send_army(Caller(player), placed.id, placed.beside)
        connection.close()

    class WaitingForAMove(Progress):
        def begin(self, stage, total):
            ThreadPoolExecutor().submit(move).result(30)

    def export(progress):
        with export_campaign(SERVER, sample.campaign.id, progress) as file:
            return json.load(file)

    before, during, after = map(export, (Progress(), WaitingForAMove(), Progress()))
    assert during == before
    assert (after["armies"][0]["moved"], after["events"][-1]["type"]) == (True, "army.moved")


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_on_postgresql_a_move_during_an_export_goes_through_and_is_not_in_it():
    move_during_an_export()


def test_on_sqlite_a_move_during_an_export_goes_through_and_is_not_in_it(tmp_path):
    script = (
        "from hexfront.commands.upgrade import migrate; migrate();"
        f"from {__name__} import move_during_an_export; move_during_an_export()"
    )
    finished = hexfront("shell", "--no-imports", "--command", script, HEXFRONT_DATA=tmp_path)
    assert finished.returncode == 0, finished.stderr
