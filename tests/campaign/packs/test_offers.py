"""Actions that a rule offers: their answer, deadline and default (P11)."""

from copy import deepcopy

import pytest

from campaign.models import Notice, Offer
from campaign.notices.services.reminders import remind
from rulebook.hexmap.grid import Hex
from rulebook.packs.limits import OPEN_OFFERS
from tests.campaign.packs.deeds import DEEDS
from tests.campaign.packs.packs import MARKED, MARSH, mark, world_of


@pytest.fixture
def deeds(clock, pack_club):
    return pack_club(DEEDS, board=MARSH, answer_hours=10)


def offering(*effects, **actions):
    pack = deepcopy(DEEDS)
    pack["rules"][0]["do"] = list(effects)
    pack["actions"] |= actions
    return pack


def gold(club, member):
    return world_of(club).counters["gold"].get(member.id, 10)


def offers(club, member):
    return club.state(member)["offers"]


def test_an_offer_is_one_card_and_one_notice_and_is_taken_once(deeds):
    state = deeds.state(deeds.blue)
    [offer] = state["offers"]
    [card] = [item for item in state["todo"] if item["action"] == "offer"]
    assert (card["offer"], card["due"]) == (offer["id"], offer["due"])
    notice = Notice.objects.get(user=deeds.blue.user, question=f"offer/{offer['id']}")
    assert notice.text == "From “Harvest”. With no answer it lapses, and costs you nothing."

    route = f"{deeds.route}actions/tithe/"
    deeds.red.post(route, 409, offer=offer["id"])
    deeds.blue.post(route, offer=offer["id"])
    assert deeds.blue.post(route, 409)["code"] == "not_offered"
    assert gold(deeds, deeds.blue) == 15
    notice.refresh_from_db()
    assert notice.title == "You were offered “Raise a tithe”"

    deeds.red.post(f"{route}decline/", 204)
    deeds.red.post(route, 409)
    assert gold(deeds, deeds.red) == 10


def test_an_unanswered_offer_lapses_on_time_but_not_in_a_pause(deeds, clock):
    deeds.gm.post(f"{deeds.route}pause/")
    clock.advance(hours=50)
    assert offers(deeds, deeds.blue)[0]["due"] is None
    deeds.gm.post(f"{deeds.route}resume/")
    clock.advance(hours=9)
    remind()
    remind()
    assert deeds.blue.user.notices.filter(title__startswith="Time is short. You may").count() == 1
    clock.advance(hours=1)
    assert offers(deeds, deeds.blue) == []
    assert deeds.blue.user.notices.filter(title="An offer has lapsed").count() == 1


def test_a_default_takes_the_cheapest_target_or_says_why_it_cannot(clock, pack_club):
    club = pack_club(offering({"offer": "dig", "default": "take"}), board=MARSH, answer_hours=1)
    mark(club, Hex.named("B1"), walls=1)
    mark(club, club.red.id, gold=0)
    clock.advance(hours=1)
    assert list(map(str, world_of(club).tags["mine"])) == ["C1"]
    told = "\n".join(Notice.objects.values_list("text", flat=True))
    assert "With no answer given, Blue chose “Dig a mine”: C1." in told
    assert "could not be taken. That costs" in told


def test_an_offer_waits_at_most_to_the_end_of_the_next_turn(deeds):
    deeds.all_ready()
    assert [offer["last_turn"] for offer in offers(deeds, deeds.blue)] == [2, 3]
    deeds.all_ready()
    assert [offer["last_turn"] for offer in offers(deeds, deeds.blue)] == [3, 4]
    deeds.end_turn()
    assert [offer["last_turn"] for offer in offers(deeds, deeds.blue)] == [5]


def test_the_end_of_the_campaign_takes_each_default(pack_club):
    club = pack_club(offering({"offer": "tithe", "default": "take"}))
    club.gm.post(f"{club.route}finish/")
    assert (gold(club, club.blue), Offer.objects.count()) == (15, 0)


def test_only_so_many_offers_wait_for_one_player(pack_club):
    actions = {f"a{n}": {"name": f"Deed {n}"} for n in range(OPEN_OFFERS + 1)}
    club = pack_club(offering(*({"offer": id_} for id_ in actions), **actions))
    assert len(offers(club, club.blue)) == OPEN_OFFERS
    assert f"At most {OPEN_OFFERS} offers" in club.story(club.blue)


def test_a_rewind_and_an_import_bring_back_offers_and_counts(deeds):
    deeds.blue.post(f"{deeds.route}actions/tithe/")
    deeds.blue.post(f"{deeds.route}actions/dig/", target="B1")
    copy = deeds.gm.post("campaigns/import/", **deeds.gm.get(f"{deeds.route}export/"))["id"]
    [offer] = Offer.objects.filter(campaign=copy)
    assert (offer.seat.name, offer.due is not None) == ("Red", True)
    assert offer.campaign.seats.get(name="Blue").actions_taken == {"tithe": 1, "dig": 1}

    for route in (deeds.route, f"campaigns/{copy}/"):
        deeds.gm.post(f"{route}rewind/", to_turn=1, reason="Again")
    assert Offer.objects.filter(campaign=copy).count() == 2
    deeds.blue.post(f"{deeds.route}actions/tithe/")
    deeds.blue.post(f"{deeds.route}actions/dig/", target="C1")


@pytest.mark.parametrize("was_taken", [False, True])
def test_a_corrected_result_takes_back_its_offer_and_what_came_of_it(deeds, was_taken):
    battle = deeds.meet()
    deeds.win(battle)
    loot = offers(deeds, deeds.blue)[-1]
    assert loot["text"] == (
        "From “Spoils”, against Red, at D2. With no answer it is taken for you, "
        "on its cheapest target."
    )
    if was_taken:
        lines = deeds.blue.post(f"{deeds.route}actions/loot/", target=deeds.red.id)["lines"]
        assert "Blue paid 1 Fame" in lines[0]
        assert "Red lost 7 Gold" in deeds.red.user.notices.order_by("pk").last().text

    deeds.gm.act(battle, "ruling", winner=battle["target"], reason="Misreported")
    assert list(Offer.objects.filter(action="loot").values_list("seat", flat=True)) == [
        deeds.red.id
    ]
    assert deeds.seat(deeds.blue)["counters"] == {"fame": 1, "gold": 10}
    assert gold(deeds, deeds.red) == 10
    copy = deeds.gm.post("campaigns/import/", **deeds.gm.get(f"{deeds.route}export/"))["id"]
    imported = Offer.objects.get(campaign=copy, action="loot")
    assert imported.context["opponent"] == imported.engagement.mover_seat_id


def test_a_lapsed_offer_says_truly_what_it_was_and_why(deeds):
    deeds.end_turn()
    deeds.gm.call("put", f"{deeds.route}pack/", **MARKED)
    assert [e["text"] for e in deeds.events(deeds.blue) if e["type"] == "offer.lapsed"] == [
        "The offer of “Raise a tithe” to Blue lapsed. It was not answered, and cost nothing.",
        "The offer from “Harvest” to Blue lapsed. The campaign\u2019s rules no longer offer it.",
    ]
