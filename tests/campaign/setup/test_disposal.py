"""Putting a campaign away, and deleting it."""

from django.apps import apps

from battles.models import Battle
from campaign.models import Campaign
from tests.campaign.club import run_workers
from tests.campaign.guarantees.scenes import set_scene
from tests.campaign.maps.pictures import upload
from tests.campaign.notices.test_news import notices, titles
from tests.campaign.visitor import visit
from tests.fixtures.users import PASSWORD


def test_a_campaign_that_is_put_away_is_paused_and_leaves_the_home_page(make_campaign, clock):
    club = make_campaign(schedule={"every_hours": 24}).start()
    visit(club.gm, f"/{club.route}desk/disposal/").press("Put it away")
    clock.advance(days=5)
    campaign = club.blue.get(club.route)
    assert (campaign["put_away"], campaign["status"], campaign["turn"]) == (True, "paused", 1)
    assert titles(club.blue, "change") == ["The campaign is put away"]
    assert "No campaign in play" in visit(club.blue, "/").text

    visit(club.gm, f"/{club.route}desk/disposal/").press("Bring it back")
    assert titles(club.blue, "change")[0] == "The campaign is back"
    assert "Open the map" in visit(club.blue, "/").text
    assert club.blue.get(club.route)["status"] == "paused"


def test_no_campaign_runs_while_it_is_put_away(make_campaign):
    club = make_campaign()
    for command in ("start", "resume"):
        assert club.gm.post(f"{club.route}put-away/")["put_away"]
        assert not club.gm.post(f"{club.route}{command}/")["put_away"]


def test_an_ended_campaign_can_be_put_away_but_not_a_closing_one(make_campaign, dice):
    club = make_campaign(turn_limit=1).start()
    club.meet()
    club.end_turn()
    assert club.gm.post(f"{club.route}put-away/", 409)["code"] == "closing"
    club.gm.post(f"{club.route}finish/")
    run_workers()
    assert club.gm.post(f"{club.route}put-away/")["status"] == "ended"


def test_deleting_needs_the_creator_and_the_name(club):
    club.gm.post(f"{club.route}gms/", username=club.red.user.username)
    assert club.red.post(f"{club.route}delete/", 403, name="The Vhal War")["code"] == "creator_only"
    page = visit(club.gm, f"/{club.route}desk/disposal/")
    assert "give its name" in page.press("Delete it for good", 400, name="Vhal").text
    assert club.state()["campaign"]["status"] == "running"
    assert "No campaign yet" in page.press("Delete it for good", name="the vhal war").text


def test_a_gm_who_plays_can_preview_the_deletion(club):
    club.join("Gold", club.gm)
    (change,) = club.gm.post(f"{club.route}delete/?preview=true", name="The Vhal War")["changes"]
    assert change["now"] == "deleted"
    assert len(club.state()["players"]) == 3


def test_deleting_leaves_only_the_name_and_a_notice_to_each_member(make_campaign, dice, clock):
    club, ids = set_scene(make_campaign, dice)
    upload(club)
    club.blue.post(f"{club.route}messages/", to="all", text="Truce?")
    club.gm.post(f"engagements/{ids['engagements']}/auto-resolve/")  # still queued
    other = make_campaign().start()
    club.gm.post(f"{club.route}delete/", 204, name="The Vhal War", reason="The club has closed")
    clock.advance(days=2)

    for member in (club.gm, club.blue):
        for route in (club.route, f"armies/{ids['armies']}/", f"battles/{ids['battles']}/"):
            member.get(route, 404)
        assert member.all("campaigns/") == []
    for link in (f"/join/{club.invite}/", f"/watch/{ids['watch']}/"):
        visit(None, link, 404)
    (notice,) = notices(club.blue)
    assert (notice["campaign_name"], notice["path"]) == ("The Vhal War", "/")
    assert "The club has closed" in notice["text"]
    assert "The campaign was deleted" in visit(club.blue, "/notices/").text

    left = [
        model.__name__
        for model in apps.get_app_config("campaign").get_models()
        if hasattr(model, "campaign") and model.objects.filter(campaign=club.id).exists()
    ]
    assert left == ["Notice"]
    assert not Battle.objects.filter(owner=None).exists()
    assert len(other.state()["players"]) == 2


def test_a_deleted_campaign_is_no_obstacle_to_deleting_an_account(club):
    club.gm.post(f"{club.route}delete/", 204, name="The Vhal War")
    for member in (club.gm, club.blue):
        member.post("auth/account/delete/", 204, password=PASSWORD)
    assert Campaign.objects.get().deleted
