"""Whatever changes for a player without their own act gives them a notice of its cause."""

import random

import pytest
from django.db import transaction

from campaign.core.events import Told
from campaign.core.events.armies import GmEditedArmy
from campaign.core.viewer import viewer_of
from campaign.models import Campaign, Notice
from campaign.state.visible import VisibleState
from tests.campaign.club import SQUAD, run_workers
from tests.campaign.guarantees.access import access_to
from tests.campaign.guarantees.routes import every_route
from tests.campaign.guarantees.scenes import SCENES, set_scene
from tests.campaign.notices.untold_changes import recording_untold_changes
from tests.campaign.packs.moments import BUSY
from tests.campaign.simulation.people import Person


@pytest.fixture
def untold(monkeypatch):
    with recording_untold_changes(monkeypatch) as faults:
        yield faults


@pytest.mark.parametrize("scene", SCENES)
def test_each_write_in_the_api_tells_those_whom_it_touches(make_campaign, dice, monkeypatch, scene):
    club, ids = set_scene(make_campaign, dice, scene)
    people = {"gm": club.gm, "owner": club.blue, "opponent": club.red}
    with recording_untold_changes(monkeypatch) as faults:
        for route in every_route():
            for method in set(route.methods) - {"get"} if route.is_api else ():
                access = access_to(route, method)
                for role in access.allowed & people.keys() if access else ():
                    if access.scene == scene:
                        with transaction.atomic():
                            send = getattr(people[role].client, method)
                            send(route.address(ids), access.body_in(ids), format=access.encoding)
                            transaction.set_rollback(True)
    assert faults == []


def meddle(club, chance):
    """The GM does something at random, which may be refused."""
    state = club.state()
    seat, gm, route = chance.choice(state["players"])["id"], club.gm.client, club.route
    army = chance.choice(state["armies"] or [{"id": "none"}])["id"]
    battle = chance.choice(state["engagements"] or [{"id": "none", "mover": None}])
    place = f"{chance.choice('ABCDEFGH')}{chance.randint(1, 4)}"
    hours = chance.choice([12, 24, 48])
    method, address, body = chance.choice(
        [
            ("patch", f"players/{seat}/", {"credits": chance.randint(0, 900)}),
            ("patch", f"players/{seat}/", {"home": place}),
            ("patch", f"armies/{army}/", {"hex": place}),
            ("patch", f"armies/{army}/", {"player": seat}),
            ("delete", f"armies/{army}/", {}),
            (
                "post",
                f"{route}armies/",
                {"player": seat, "hex": place, "name": "Aid", "points": 9},
            ),
            ("put", f"{route}holdings/{chance.choice(['A2', 'D3', 'H2'])}/", {"player": seat}),
            ("patch", route, {"settings": {"schedule": {"every_hours": hours}}}),
            ("post", f"{route}extend/", {}),
            ("post", f"{route}end-turn/", {}),
            ("post", f"{route}rewind/", {"to_turn": state["campaign"]["turn"], "reason": "Again"}),
            ("post", f"engagements/{battle['id']}/extend/", {}),
            ("post", f"engagements/{battle['id']}/auto-resolve/", {}),
            ("post", f"engagements/{battle['id']}/ruling/", {"winner": None, "reason": "Fair"}),
        ]
    )
    assert getattr(gm, method)(f"/api/v1/{address}", body).status_code < 500


def still_asking_for_nothing(club, people):
    """The titles of notices that ask, where their reader's list of things to do is empty."""
    for person in people:
        todo = VisibleState(viewer_of(person.user, club.id)).state()["todo"]
        asked = {item["engagement"] for item in todo if item["action"] != "raise"}
        for notice in Notice.objects.filter(user=person.user).exclude(question=""):
            engagement = notice.path.partition("/engagements/")[2].strip("/") or None
            if engagement not in asked:
                yield notice.title


@pytest.mark.parametrize(
    ("seed", "pack"),
    [
        (0, None),
        (1, BUSY),
        *(pytest.param(seed, None, marks=pytest.mark.further_seed) for seed in (1, 2, 3)),
    ],
)
def test_in_random_play_all_is_told_and_no_notice_asks_in_vain(
    make_campaign, clock, untold, seed, pack
):
    chance = random.Random(seed)
    club = make_campaign(
        turn_mode=("live", "sealed")[seed % 2],
        fog=("full", "markers")[seed // 2],
        pack=pack,
        casualties="permanent",
        schedule={"every_hours": 24},
        turn_limit=5,
    )
    members = [club.blue, club.red, club.join("Green")]
    campaign = Campaign.objects.get(id=club.id)
    people = [Person(member.user, campaign, chance) for member in members]
    for person in people:
        list(person.muster_steps())
    club.start()
    for _half_day in range(12):
        for person in people[: chance.choice([2, 3])]:
            list(person.answer_steps())
            if person.state["campaign"]["status"] == "running":
                list(person.move_steps())
        meddle(club, chance)
        run_workers()
        clock.advance(hours=12)
        if club.state()["campaign"]["status"] == "paused":  # it stalled
            club.gm.post(f"{club.route}resume/")
        assert list(still_asking_for_nothing(club, people)) == []
    assert not untold, untold
    assert campaign.engagements.exists()


def test_a_change_that_is_not_told_is_found(club, untold, monkeypatch):
    army = club.place(club.red, "H2")
    monkeypatch.setattr(GmEditedArmy, "told", Told.NOBODY)
    club.gm.patch(f"armies/{army}/", points=300)
    assert untold == ["Army ['points'] after ['gm.army_edited']"]


def newest(member):
    return member.get("notices/?limit=1")["results"][0]


def test_a_result_tells_the_winner_the_losses_the_retreat_and_the_replay(make_campaign, dice):
    club = make_campaign(battles="auto", casualties="permanent").start()
    engagement = club.meet(mover={"units": [SQUAD] * 2}, target={"units": [SQUAD], "name": "Few"})
    run_workers()
    closed, told = club.refresh(engagement, club.red), newest(club.red)
    headline, *consequences = closed["aftermath"]["summary"]
    lines = told["text"].splitlines()
    assert lines[0] == headline
    assert lines[1].startswith("Few lost ")
    assert set(consequences) <= set(lines)
    assert told["replay"] == f"/battles/{closed['battle']}/"


def test_an_answered_notice_is_put_in_the_past_and_loses_its_deadline(club, dice):
    engagement = club.meet(target={"stance": "ask"})
    asked = newest(club.red)
    assert (asked["asks"], asked["due"]) == (True, engagement["due"])
    club.red.act(engagement, "disengage", attempt=False)
    (answered,) = (each for each in club.red.all("notices/") if each["id"] == asked["id"])
    assert answered["title"] == "You were attacked at D2"
    assert (answered["asks"], answered["due"]) == (False, None)


def test_a_turns_notice_stops_asking_once_its_reader_is_ready(club):
    club.blue.post(f"{club.route}ready/")
    assert newest(club.blue)["title"] == "Turn 1 began"
    assert newest(club.red)["title"] == "Your move in turn 1"


def test_notices_can_be_narrowed_to_the_unread_of_one_campaign(club, make_campaign):
    other = make_campaign()
    other.join("Crimson", club.red)
    other.start()
    unread = club.red.all(f"notices/?show=unread&campaign={club.id}")
    assert [each["campaign"] for each in unread] == [club.id]
    club.red.post("notices/read/", ids=[unread[0]["id"]])
    assert [each["campaign"] for each in club.red.all("notices/?show=unread")] == [other.id]
    assert club.red.get("notices/?show=some", 400)["field"] == "show"
