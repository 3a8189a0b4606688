"""Random campaigns under full fog, in which nobody is told what they have not seen (C10, C11)."""

import math
from dataclasses import replace
from functools import partial
from itertools import chain, islice

import pytest
from django.http import HttpResponse
from django.urls import path

from accounts.models import NoticeKind
from campaign.core import locking
from campaign.core.sight import Sight
from campaign.engagements.services.closing import aftermath
from campaign.models import Army, Campaign
from campaign.notices.services.drafts import Draft
from campaign.notices.services.event_notices import EventNotices
from campaign.poster import page as poster
from campaign.state import armies, engagements
from campaign.web import api as base
from hexfront import urls
from rulebook.refusal import NotYours
from rulebook.strategy.fog import Knowledge
from rulebook.strategy.presets import PRESETS
from tests.campaign.club import run_workers
from tests.campaign.packs.moments import BUSY
from tests.campaign.simulation.conftest import CAMPAIGNS
from tests.campaign.simulation.fog_map import COAST
from tests.campaign.simulation.hunters import Hunter
from tests.campaign.simulation.leak_checker import LeakChecker, LeakError
from tests.campaign.simulation.random_requests import Requests
from tests.settings import NO_SERVICE

pytestmark = pytest.mark.guarantee

MAIN_PAGES = {"campaign-map", "campaign-chronicle", "notices", "engagement"}
READS_A_STEP, WRITES_A_STEP = 4, 2


def found_club(make_campaign, chance, turn_mode, settings):
    """Blue and Green are allies. Gold is also a GM, who never opens the full view."""
    own = {
        "fog": "full",
        "turn_mode": turn_mode,
        "casualties": chance.choice(["recover", "permanent"]),
        "starting_credits": 4000,
        "max_armies": 3,
        "max_army": 3000,
        "answer_hours": 24,
    }
    battles = "auto" if turn_mode == "sealed" else "tabletop"
    club = make_campaign(board=COAST, **{"battles": battles, **settings, **own})
    green, club.deputy = club.join("Green"), club.join("Gold")
    club.players = [club.blue, club.red, green, club.deputy]
    for ally in (club.blue, green):
        club.gm.patch(f"players/{ally.id}/", team="North")
    club.gm.post(f"{club.route}gms/", username=club.deputy.user.username)
    club.gm.post(f"{club.route}spectators/", on=True)
    club.gm.call("put", f"{club.route}channel/", address=f"{NO_SERVICE}/services/T1/B1/secret")
    return club


@pytest.fixture
def play(make_campaign, api_for, clock, seeded, monkeypatch):
    # A child process yields to the other tests, and would take many times as long.
    monkeypatch.setattr(poster, "MOST_HEXES_IN_PROCESS", math.inf)

    def play_campaign(seed, turn_mode, *, turns, only=None, **settings):
        chance = seeded(seed)
        club = found_club(make_campaign, chance, turn_mode, settings)
        leak_checker, requests = LeakChecker(club, api_for), Requests(club, chance, only)
        save = locking.Change.save

        def save_and_look(change):
            save(change)
            leak_checker.sighting_log.look()

        monkeypatch.setattr(locking.Change, "save", save_and_look)
        leak_checker.sighting_log.look()

        def inspect():
            leak_checker.check_news()
            for request in islice(requests.reads, READS_A_STEP):
                leak_checker.read(request)
            for request in islice(requests.writes, WRITES_A_STEP):
                if request.member is club.deputy and chance.random() < 0.5:
                    leak_checker.read(replace(request, address=f"{request.address}?preview=true"))
                leak_checker.write(request, keep=chance.random() < 0.5)

        campaign = Campaign.objects.get(id=club.id)
        people = [(member, Hunter(member.user, campaign, chance)) for member in club.players]
        for _, person in people:
            for _ in person.muster_steps():
                leak_checker.check_news()
        club.start()
        for _ in range(turns):
            for member, person in chance.sample(people, len(people)):
                for aim, answer in person.move_steps():
                    leak_checker.check_move(member, aim, answer)
                    inspect()
                answers = (each.answer_steps(diligence=0.5) for _, each in people)
                for _ in chain(*answers, person.muster_steps()):
                    inspect()
            for step in (partial(clock.advance, hours=13), club.end_turn, run_workers):
                step()
                inspect()
        # A short campaign does not get round to every route.
        for request in islice(requests.reads, 0 if only else 2000):
            if leak_checker.served >= MAIN_PAGES:
                break
            if request.route.name in MAIN_PAGES - leak_checker.served:
                leak_checker.read(request)
        return leak_checker

    return play_campaign


@pytest.mark.parametrize("turn_mode", ["live", "sealed"])
@pytest.mark.parametrize("seed", range(CAMPAIGNS // 20) or [0])
def test_c10_c11_nobody_is_told_what_they_have_not_seen(play, seed, turn_mode):
    leak_checker = play(seed, turn_mode, turns=6 if CAMPAIGNS else 3)
    happened = set(Campaign.objects.get().events.values_list("type", flat=True))
    assert leak_checker.served >= MAIN_PAGES
    assert happened >= {"army.moved", "army.spotted", "engagement.begun", "engagement.closed"}


@pytest.mark.parametrize("preset", ["by-post", "club-night"] if CAMPAIGNS else ["by-post"])
def test_c34_with_a_new_preset_not_even_raising_an_army_finds_the_unseen(play, preset):
    settings = {
        **PRESETS[preset].settings,
        "battles": "auto" if preset == "by-post" else "tabletop",
    }
    turn_mode = settings.pop("turn_mode")
    play(0, turn_mode, turns=6 if CAMPAIGNS else 2, **settings | {"spending_limit": None})
    assert Campaign.objects.get().events.filter(type="army.arrived").exists()


@pytest.mark.parametrize("turn_mode", ["live", "sealed"] if CAMPAIGNS else ["sealed"])
def test_p10_a_packs_rules_tell_nobody_what_they_have_not_seen(play, turn_mode):
    play(1, turn_mode, turns=6 if CAMPAIGNS else 2, pack=BUSY)
    happened = set(Campaign.objects.get().events.values_list("type", flat=True))
    assert happened >= {"pack.rule", "pack.army_placed"}


def with_markers(fog):
    return Knowledge.MARKER


def with_a_name(news, honest=EventNotices.drafts):
    yield from honest(news)
    for army in news.campaign.armies.all():
        yield Draft(None, NoticeKind.TURN, army.id[:5], "", f"Beware of {army.name}.", "/")


def census(request, id):
    return HttpResponse(f"The largest has {Army.objects.latest('points').points:,} points.")


def refuse_if_hidden(viewer, army_id):
    if not viewer.sight.of(armies.find(viewer.campaign, army_id)):
        raise NotYours("hidden", "You cannot see that army.")


# Each has what to replace, the routes to try, and what the inspector must say.
PLANTED = {
    "where an army fled": ((aftermath, "knowledge", with_markers), [], r"event .* away \w2\d:"),
    "the way in": ((engagements, "knowledge", with_markers), [], r"state gives away \w2\d:"),
    "a name in a notice": ((EventNotices, "drafts", with_a_name), [], "notice gives away Q"),
    "a preview that avoids the unseen": (
        (Sight, "known", lambda sight, pieces: list(pieces)),
        ["api-muster", "api-reach"],
        "page .* (depends on the unseen|gives away)",
    ),
    "a refusal that knows of an army": (
        (base, "find_known", refuse_if_hidden),
        ["api-order"],
        "refusal .* depends on the unseen",
    ),
}


@pytest.mark.parametrize("leak", PLANTED)
def test_a_planted_leak_is_found(play, monkeypatch, leak):
    replacement, routes, verdict = PLANTED[leak]
    monkeypatch.setattr(*replacement)
    with pytest.raises(LeakError, match=verdict):
        play(0, "live", turns=10, only=routes)


urlpatterns = [*urls.urlpatterns, path("campaigns/<slug:id>/census/", census, name="census")]


@pytest.mark.urls(__name__)
def test_a_size_on_a_page_that_nobody_listed_is_found(play):
    with pytest.raises(LeakError, match=r"page get \S+/census/ .* gives away 1\d{3}:"):
        play(0, "sealed", turns=10, only=["census"])
