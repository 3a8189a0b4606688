"""What everybody else sees and may do while a campaign is exported or imported."""

import gzip
import json

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F

from accounts.models import User
from battles.models import Battle
from campaign.archive.document.unpacking import FOR_UPLOADS
from campaign.archive.services import importing, unfinished
from campaign.models import Campaign
from hexfront.tasks import sweep
from tests.campaign.album.test_photos import add
from tests.campaign.archive import states
from tests.campaign.archive.moving import export, send
from tests.campaign.club import run_workers
from tests.fixtures.users import page_client

KEY = "0123456789abcdef" * 2


def rows():
    models = [*apps.get_app_config("campaign").get_models(include_auto_created=True), Battle]
    return {model.__name__: model.objects.count() for model in models}


def die(*arguments):
    raise SystemExit


@pytest.fixture
def fought(club):
    """A battle that is over and has a photo, and two armies that share a hex."""
    over = club.meet("H4", "G4", states.SMALL, states.SMALL)
    club.gm.act(over, "auto-resolve")
    run_workers()
    add(club, club.blue, engagement=over["id"])
    club.meet()
    return export(club)


def test_an_import_that_fails_at_its_last_step_leaves_no_row(club, fought, monkeypatch):
    before = rows()
    monkeypatch.setattr(importing, "_restart_play", die)
    with pytest.raises(SystemExit):
        send(club.gm, fought)
    assert rows() == before


def test_a_killed_import_is_seen_by_nobody_and_is_swept_away(club, fought, monkeypatch):
    operator = page_client(User.objects.create_superuser("operator"))
    before, mine = rows(), club.gm.get("campaigns/")
    with monkeypatch.context() as killed, pytest.raises(SystemExit):  # noqa: PT012
        killed.setattr(importing.PreparedImport, "finish", die)
        killed.setattr(unfinished, "discard", die)
        send(club.gm, fought)
    left = rows()
    assert (left["Campaign"], left["Battle"], left["Photo"]) == (2, 2, 2)

    sweep()
    assert (rows(), club.gm.get("campaigns/")) == (left, mine)
    club.gm.get(f"campaigns/{Campaign.objects.exclude(id=club.id).get().id}/", 404)
    for table in ("campaign/campaign", "battles/battle"):
        assert operator.get(f"/admin/{table}/").context["cl"].result_count == 1

    Campaign.objects.update(import_heard=F("import_heard") - 2 * unfinished.SILENCE)
    monkeypatch.setattr(unfinished, "SECONDS_A_SWEEP", 60)
    sweep()
    assert rows() == before


def test_an_import_that_stood_still_for_too_long_does_not_finish(club, monkeypatch):
    def store_and_stall(*arguments):
        store(*arguments)
        Campaign.objects.update(import_heard=F("import_heard") - unfinished.SILENCE)

    store = importing.store_hidden
    monkeypatch.setattr(importing, "store_hidden", store_and_stall)
    assert send(club.gm, export(club)).json()["code"] == "interrupted"
    assert Campaign.objects.count() == 1


def test_an_import_that_is_sent_again_with_its_key_makes_one_campaign(club):
    def post(content):
        route, headers = "/api/v1/campaigns/import/", {"Idempotency-Key": "once"}
        return club.gm.client.post(route, content, content_type="text/plain", headers=headers)

    document = export(club)
    first, after_one = post(json.dumps(document)), rows()
    again = post(gzip.compress(json.dumps(document, indent=1).encode()))
    assert (first.status_code, again.status_code, again.json()) == (201, 201, first.json())
    document["campaign"]["name"] = "Another"
    assert post(json.dumps(document)).json()["code"] == "idempotency_key_reused"
    assert rows() == after_one


def test_a_body_that_says_it_is_too_large_is_refused_unread(api):
    size = {"CONTENT_LENGTH": str(FOR_UPLOADS.whole + 1)}
    refusal = api.generic("POST", "/api/v1/campaigns/import/", b"{", **size)
    assert (refusal.status_code, "at most 1,000 MB" in refusal.json()["detail"]) == (413, True)


def test_only_its_sender_is_told_how_far_the_work_is(club):
    def told(member):
        return page_client(member.user).get(f"/archive-progress/?key={KEY}").json()["progress"]

    assert told(club.gm) is None
    club.gm.get(f"{club.route}export/?progress={KEY}")
    assert told(club.gm) == {"stage": "Gathering the campaign", "share": 1, "state": "done"}
    assert told(club.blue) is None
    sent = {"file": SimpleUploadedFile("war.json", b"{}")}
    page_client(club.blue.user).post(f"/campaigns/import/?progress={KEY}", sent)
    assert told(club.blue)["state"] == "failed"
