"""What a preview shows, what it must not, and what the record keeps (C12)."""

from datetime import timedelta
from itertools import count

import pytest
from django.db import transaction
from django.utils import timezone

from campaign.core.locking import SERVER, lock_campaign
from campaign.core.viewer import Viewer
from campaign.models import Army, Engagement, Seat, Sighting, Turn
from campaign.players.services.pseudonyms import forget_username
from campaign.previews.hidden_facts import blank_out
from tests.campaign.club import MAP
from tests.campaign.desk.visiting import desk
from tests.campaign.guarantees.access import ACCESS
from tests.campaign.guarantees.scenes import set_scene
from tests.campaign.previews.preview_requests import preview, recorded, texts

LAKE = {**MAP, "rows": ["....~...", *MAP["rows"][1:]]}


def test_a_rewind_first_names_the_map_edits_and_teams_that_it_undoes(club):
    club.gm.call("put", f"{club.route}map/", **LAKE)
    club.gm.patch(f"players/{club.blue.id}/", team="North")
    asked = desk(club).send("Rewind the campaign", to_turn="1", reason="A slip.")
    assert "E1 Terrain: water →becomes clear" in asked.text
    assert "Blue Team: North →becomes none" in asked.text
    assert club.seat(club.blue)["team"] == "North"
    assert asked.send("Go back").value("Rewind the campaign", "reason") == "A slip."
    assert club.seat(club.blue)["team"] == "North"
    asked.press("Confirm")
    assert club.seat(club.blue)["team"] is None
    undone = {"E1, terrain: from water to clear.", "Blue, team: from North to none."}
    assert undone <= set(recorded(club, club.red))


def test_a_preview_that_play_has_overtaken_is_shown_again_and_not_carried_out(club):
    army = club.place(club.blue, "A1")
    club.end_turn()
    asked = desk(club).send("Rewind the campaign", to_turn="2", reason="A slip.")
    club.blue.move(army, "B1")
    again = asked.send("Confirm")
    assert (again.status, club.gm.army(army)["hex"]) == (409, "B1")
    assert "Hex: B1 →becomes A1" in again.text
    again.press("Confirm")
    assert club.gm.army(army)["hex"] == "A1"


def test_only_a_gm_may_preview_and_a_preview_is_refused_as_the_write_would_be(club):
    army = club.place(club.blue, "A1")
    assert preview(club.blue, "post", f"armies/{army}/moves/", 403, to="B1")["code"] == "gm_only"
    assert club.gm.army(army)["hex"] == "A1"
    refused = preview(club.gm, "post", f"{club.route}rewind/", 422, to_turn=5, reason="-")
    assert refused["code"] == "no_such_turn"
    assert club.gm.post(f"{club.route}pause/?preview=no", 400)["field"] == "preview"
    assert club.state()["campaign"]["status"] == "running"


def test_a_preview_does_not_use_up_its_idempotency_key(club):
    for query in ("?preview=true", ""):
        club.gm.client.post(f"/api/v1/{club.route}pause/{query}", {}, HTTP_IDEMPOTENCY_KEY="one")
    assert club.state()["campaign"]["status"] == "paused"


def test_a_preview_is_the_same_whatever_the_dice_to_come(make_campaign):
    club = make_campaign(casualties="recover").start()
    squad = {"profile": "marine", "count": 10}
    met = club.meet(mover={"units": [squad]})
    club.gm.act(met, "ruling", mission="cleanse", attacker=met["mover"], reason="-")
    unit = club.gm.army(met["mover"])["units"][0]["id"]
    ruling = {"winner": met["target"], "losses": {unit: 8}, "reason": "-"}
    previews, survivors = [], set()
    for seed in "0123":
        Turn.objects.update(seed=seed * 64, spotting_seed=seed * 64)
        previews.append(preview(club.gm, "post", f"engagements/{met['id']}/ruling/", **ruling))
        with transaction.atomic():
            club.gm.act(met, "ruling", **ruling)
            survivors.add(club.gm.army(met["mover"])["points"])
            transaction.set_rollback(True)
    assert len(survivors) > 1
    assert previews == [previews[0]] * 4
    assert "Army C2 (Blue), points: from 150 to as the dice decide." in texts(previews[0])


@pytest.mark.parametrize("fog", ["markers", "full"])
def test_a_gm_who_plays_gets_one_preview_whatever_the_fog_hides(make_campaign, dice, fog):
    club = make_campaign(fog=fog, turn_mode="sealed")
    club.join("Gold", club.gm)
    own = club.gm.post(f"{club.route}armies/", name="Own", hex="D1", points=300)["id"]
    enemy = club.red.post(f"{club.route}armies/", name="Secret", hex="H2", points=640)["id"]
    club.start()
    club.gm.move(own, "F1")
    writes = [
        ("post", f"{club.route}end-turn/", {}),
        ("post", f"{club.route}finish/", {}),
        ("post", f"{club.route}rewind/", {"to_turn": 1, "reason": "-"}),
        ("patch", club.route, {"settings": {"fog": "off"}}),
        ("put", f"{club.route}map/", LAKE),
        ("patch", f"players/{club.gm.id}/", {"team": "North"}),
        ("patch", f"players/{club.red.id}/", {"credits": 7}),
        ("delete", f"players/{club.red.id}/", {}),
        ("patch", f"armies/{own}/", {"hex": "E1"}),
    ]

    def previews():
        return [preview(club.gm, method, route, **body) for method, route, body in writes]

    first = previews()
    club.red.move(enemy, "G1")
    Seat.objects.filter(id=club.red.id).update(credits=7)
    hidden = {"column": 4, "row": 0} if fog == "full" else {}
    Army.objects.filter(id=enemy).update(name="Other", points=910, **hidden)
    assert previews() == first
    assert not any(word in str(first) for word in ("Secret", "640"))
    assert "Own (Gold), hex: from D1 to F1." in texts(first[0])
    assert "gm.full_view" not in [event["type"] for event in club.events(club.red)]


def test_a_preview_of_lifting_the_fog_or_joining_a_team_opens_no_hidden_result(make_campaign, dice):
    club = make_campaign(fog="full")
    club.join("Gold", club.gm)
    club.gm.patch(f"players/{club.red.id}/", team="North")
    battle = club.start().meet()
    club.win(battle, victory_points={battle["mover"]: 640})
    lifted = preview(club.gm, "patch", club.route, settings={"fog": "off"})
    joined = preview(club.gm, "patch", f"players/{club.gm.id}/", team="North")
    assert texts(lifted) == ["fog: from full to off."]
    assert texts(joined) == ["Gold, team: from none to North."]


@pytest.mark.parametrize("is_over", [False, True])
def test_a_preview_does_not_say_where_the_attack_of_others_came_from(make_campaign, dice, is_over):
    club = make_campaign(fog="full")
    club.join("Gold", club.gm)
    club.gm.post(f"{club.route}armies/", name="Own", hex="D1", points=300)
    battle = club.start().meet()
    route, body = ("patch", f"armies/{battle['mover']}/"), {"player": club.gm.id}
    if is_over:
        club.win(battle)
        side = Seat.objects.get(id=club.gm.id).side
        assert Sighting.objects.filter(army=battle["mover"]).update(side=side, current=True) == 1
        route = "post", f"engagements/{battle['id']}/ruling/"
        body = {"winner": battle["target"], "reason": "-", "ground": True}
    first = preview(club.gm, *route, **body)
    for way_in in ("E1", "E2", "E3"):
        Engagement.objects.update(came_from=way_in)
        assert preview(club.gm, *route, **body) == first
    assert "hex: from D2 to a hex beside it." in str(texts(first))


@pytest.mark.parametrize(("fog", "way_in"), [("full", "D2"), ("markers", "C2")])
def test_a_trial_run_has_only_the_way_in_that_its_viewer_knows(make_campaign, dice, fog, way_in):
    club = make_campaign(fog=fog)
    club.join("Gold", club.gm)
    club.start().meet()
    seat = Seat.objects.get(id=club.gm.id)
    blank_out(Viewer(seat.campaign, seat, is_gm=True))
    assert Engagement.objects.get().came_from == way_in


def test_a_deleted_account_is_not_named_in_the_record_of_a_correction(club, dice):
    battle = club.win(club.meet())
    club.gm.act(battle, "ruling", winner=None, reason="-")
    club.gm.post(f"{club.route}rewind/", to_turn=1, reason="-")
    with lock_campaign(club.id, SERVER) as change:
        forget_username(change, "Blue", Seat.objects.get(id=club.blue.id))
    assert "Player 1" in str(recorded(club))
    assert "Blue" not in str([club.events(), club.refresh(battle)])


def test_a_confirmed_edit_that_finds_an_unseen_army_is_still_announced(make_campaign):
    club = make_campaign(fog="full")
    club.place(club.red, "G1")
    own = club.place(club.blue, "A1")
    club.start().gm.post(f"{club.route}gms/", username=club.blue.user.username)
    digest = preview(club.blue, "patch", f"armies/{own}/", hex="G1")["digest"]
    assert "unseen army" not in club.story(club.red)
    assert club.blue.patch(f"armies/{own}/?confirm={digest}", 422, hex="G1")["code"] == "hex_taken"
    assert "unseen army" in club.story(club.red)


def test_the_record_of_a_correction_is_as_much_in_the_fog_as_its_reader(make_campaign):
    club = make_campaign(fog="full").start()
    army = club.place(club.red, "H1", name="Secret")
    club.end_turn()
    club.red.move(army, "G1")
    club.gm.patch(f"players/{club.red.id}/", score=4, credits=77)
    assert "Red, credits: from 2,025 to 77." in recorded(club)
    assert recorded(club, club.blue) == ["Red, score: from 2 to 4."]
    club.gm.post(f"{club.route}rewind/", to_turn=2, reason="-")
    assert "Secret (Red), hex: from G1 to H1." in recorded(club)
    assert not any(word in str(club.events(club.blue)) for word in ("Secret", "G1", "H1", "2,025"))


def test_a_turn_limit_below_the_present_turn_is_refused(club):
    club.end_turn()
    club.end_turn()
    refused = club.gm.patch(club.route, 422, settings={"turn_limit": 2})
    assert (refused["code"], refused["field"]) == ("turn_has_passed", "settings.turn_limit")
    page = desk(club, "settings/").press("Save", 422, turn_limit="2")
    assert "It is already turn 3, so the last turn cannot be 2." in page.text
    assert club.gm.patch(club.route, settings={"turn_limit": 3})["settings"]["turn_limit"] == 3
    assert (
        club.gm.patch(club.route, settings={"turn_limit": None})["settings"]["turn_limit"] is None
    )


def test_a_clock_that_starts_now_is_not_put_down_to_the_dice(make_campaign, dice, monkeypatch):
    club, ids = set_scene(make_campaign, dice, "drawn")
    start, minutes = timezone.now(), count()
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(minutes=next(minutes)))
    address = f"/api/v1/{club.route}pairings/swap/?preview=true"
    shown = club.gm.client.post(address, ACCESS["post api-swap"].body_in(ids)).json()
    assert [each["is_time"] for each in shown["changes"] if each["what"] == "answer due"] == [True]
