"""Plans, and battles that a campaign's players command in the browser (C36)."""

import json
import re

import pytest

from battles.models import Battle, Forecast
from battles.services import commanding
from campaign.models import Campaign, Seat
from tests.campaign.archive.moving import export, send
from tests.campaign.club import SQUAD, run_workers
from tests.fixtures.users import page_client

SMALL = {"mover": {"units": [SQUAD]}, "target": {"points": 150}}
pytestmark = pytest.mark.usefixtures("dice")
PLAN = {"posture": "cautious", "withdraw_at": 0.37}


def commanded(club):
    engagement = club.meet(**SMALL)
    club.blue.act(engagement, "command")
    engagement = club.red.act(engagement, "command")
    run_workers()
    return engagement, f"battles/{engagement['battle']}/"


def take_step(club, route, **more):
    """Returns whoever's step it was."""
    member, prompt = next(
        (each, prompt) for each in (club.blue, club.red) if (prompt := each.get(route)["prompt"])
    )
    member.post(f"{route}orders/", 202, step=prompt["step"], **more)
    run_workers()
    return member


def wait(clock, **span):
    clock.advance(**span)
    commanding.sweep()
    run_workers()


def titles(member):
    return [notice["title"] for notice in member.all("notices/")]


def test_c36_once_both_agree_they_command_it_and_its_result_reaches_the_map(club):
    engagement = club.meet(**SMALL)
    assert club.blue.act(engagement, "command")["stage"] == "battle"
    assert "in the browser" in club.state(club.red)["todo"][0]["text"]
    engagement = club.red.act(engagement, "command")
    assert engagement["commanded_by"] == [club.blue.id, club.red.id]
    run_workers()
    route = f"battles/{engagement['battle']}/"
    assert club.gm.get(route)["prompt"] is None
    club.gm.post(f"{route}orders/", 403, step=1)
    assert [take_step(club, route, hand_over=True) for _ in range(2)] == [club.red, club.blue]
    assert club.refresh(engagement)["aftermath"]["settled_by"] == "worker"
    assert len(set(club.hexes(engagement))) == 2
    page = page_client(club.red.user).get(f"/engagements/{engagement['id']}/").text
    assert "It was commanded in the browser" in page


def test_c36_a_step_that_waits_is_asked_for_and_one_that_is_missed_is_told(make_campaign, clock):
    club = make_campaign().start()
    engagement, route = commanded(club)
    assert "orders" not in club.todo(club.red)
    wait(clock, minutes=3)
    assert ("orders" in club.todo(club.red), "orders" in club.todo(club.blue)) == (True, False)
    assert titles(club.red)[0].startswith("Your orders at")
    take_step(club, route)
    assert "orders" not in club.todo(club.red)
    wait(clock, hours=16)
    assert "Time ran out for Blue, so the computer took one step" in club.story(club.blue)
    for _ in range(6):
        wait(clock, hours=16)
    assert club.refresh(engagement)["stage"] == "closed"


def test_b5_a_pause_stops_the_battle_and_its_clocks(make_campaign, clock):
    club = make_campaign().start()
    _, route = commanded(club)
    club.gm.post(f"{club.route}pause/")
    wait(clock, days=9)
    assert club.red.post(f"{route}orders/", 409, step=1)["code"] == "paused"
    club.gm.post(f"{club.route}resume/")
    wait(clock, hours=15)
    assert club.red.get(route)["prompt"]["step"] == 1


def test_b5_the_computer_finishes_a_battle_whose_time_to_be_played_is_up(club):
    engagement, route = commanded(club)
    club.end_turn()
    assert club.red.get(route)["status"] == "waiting"
    assert "seed" not in json.dumps(club.blue.get(f"{club.route}seeds/"))
    club.end_turn()
    run_workers()
    assert club.refresh(engagement)["stage"] == "closed"


def test_c36_a_ruling_or_a_rewind_calls_the_battle_off(club):
    engagement, route = commanded(club)
    club.end_turn()
    club.gm.post(f"{club.route}rewind/", to_turn=2, reason="Again")
    run_workers()
    club.red.get(route, 404)
    route = f"battles/{club.refresh(engagement)['battle']}/"
    assert club.red.get(route)["prompt"]["phase"] == "deploy"
    club.gm.act(engagement, "ruling", void=True, reason="No")
    assert not Battle.objects.filter(status="waiting").exists()


def test_b4_a_battle_in_progress_goes_on_after_an_export_that_holds_no_seed(club):
    engagement, route = commanded(club)
    for _ in range(5):
        take_step(club, route)
    exported = export(club)
    assert str(Battle.objects.get().document["seed"]) not in json.dumps(exported)
    assert send(club.gm, exported).status_code == 201
    run_workers()
    here, there = (each.command for each in Battle.objects.order_by("created"))
    assert (there.prompt, there.position) == (here.prompt, here.position)
    assert club.refresh(engagement)["stage"] == "resolving"


@pytest.mark.parametrize(
    ("blue", "red", "commanders"),
    [("command", "command", 2), ("command", "auto-resolve", 0), ("command", None, 0)],
)
def test_c36_a_battle_for_the_computer_first_waits_for_its_players_choice(
    make_campaign, clock, blue, red, commanders
):
    club = make_campaign(battles="auto", command_hours=24).start()
    engagement = club.meet(**SMALL)
    assert (engagement["stage"], engagement["awaits_choice"]) == ("battle", True)
    assert titles(club.red)[0].startswith("You are attacked")
    club.blue.act(engagement, "report", 409, winner=engagement["mover"])
    club.blue.act(engagement, blue)
    assert ("command" in club.todo(club.blue), "command" in club.todo(club.red)) == (False, True)
    page = page_client(club.red.user).get(f"/engagements/{engagement['id']}/").text
    assert "Will you command" in page
    assert re.search(r"</strong>, with you (attacking|defending)\. \w", page)
    assert "?." not in club.red.all("notices/")[0]["text"]
    if red:
        club.red.act(engagement, red)
    else:
        clock.advance(hours=25)
    now = club.refresh(engagement)
    assert (now["stage"], len(now.get("commanded_by", []))) == ("resolving", commanders)


def test_c36_it_never_waits_for_a_computer_player(make_campaign):
    club = make_campaign(command_hours=24)
    club.red.id = club.gm.post(f"{club.route}computers/")["id"]
    club.start()
    for army in club.state()["armies"]:
        club.gm.call("delete", f"armies/{army['id']}/")
    engagement = club.meet(**SMALL)
    assert engagement["waiting_for"] == [club.blue.id]
    battle = club.blue.act(engagement, "command")["battle"]
    run_workers()
    assert club.blue.get(f"battles/{battle}/")["command"]["sides"] == ["attacker"]


def test_b2_a_plan_is_secret_and_goes_into_forecasts_and_the_battle(club):
    engagement = club.meet(**SMALL)
    assert club.blue.patch(f"armies/{engagement['mover']}/", plan=PLAN)["plan"] == PLAN
    assert club.blue.act(engagement, "plan", 400, plan={"posture": "x"})["field"] == "plan.posture"
    club.red.act(engagement, "plan", plan={"reserve": "fast"})

    def forecast_plans(**more):
        document = Forecast.objects.get(
            id=club.blue.act(engagement, "forecasts", **more)["id"]
        ).document
        return [document[side].get("plan") for side in ("attacker", "defender")]

    assert forecast_plans() == [PLAN, None]
    assert forecast_plans(plan={"posture": "aggressive"}) == [{"posture": "aggressive"}, None]
    battle = club.gm.act(engagement, "auto-resolve")["battle"]
    run_workers()
    document = Battle.objects.get().document
    assert [document[side]["plan"] for side in ("attacker", "defender")] == [
        PLAN,
        {"reserve": "fast"},
    ]
    told = [club.state(club.red), club.events(club.red), club.red.get(f"battles/{battle}/")]
    assert "cautious" not in json.dumps(told)
    assert "37%" not in page_client(club.red.user).get(f"/battles/new/?like={battle}").text


def test_r7_a_player_chooses_their_sentries(club):
    route = f"players/{club.red.id}/"
    assert club.red.patch(route, 400, sentries="tank")["field"] == "sentries"
    assert club.red.patch(route, sentries="gretchin")["sentries"] == "gretchin"
    engagement = club.meet(**SMALL)
    club.gm.act(
        engagement, "ruling", mission="sabotage", attacker=engagement["mover"], reason="A raid"
    )
    assert club.blue.get(f"engagements/{engagement['id']}/briefing/")["sentries"]["count"] == 12


@pytest.mark.parametrize(
    ("is_on", "die", "mission"),
    [(True, 5, "city-fight"), (True, 4, "take-and-hold"), (False, 6, "take-and-hold")],
)
def test_m14_the_computer_may_agree_to_a_city_fight(make_campaign, dice, is_on, die, mission):
    club = make_campaign(battles="auto", computer_city_fights=is_on).start()
    dice["city-fight"] += [die]
    assert club.meet("D3", "C3")["mission"] == mission


def test_c9_giving_orders_is_acting(make_campaign):
    club = make_campaign(grace_turns=2).start()
    _, route = commanded(club)
    club.end_turn()
    acted = take_step(club, route)
    assert list(Seat.objects.filter(acted=True).values_list("id", flat=True)) == [acted.id]
    assert Campaign.objects.get().person_acted


def test_c36_the_computer_takes_the_steps_of_a_seat_that_it_is_given(club, clock):
    engagement, route = commanded(club)
    club.gm.post(f"players/{club.red.id}/hand-over/", to="computer")
    for _ in range(3):
        wait(clock, seconds=1)
        club.blue.post(f"{route}orders/", 202, step=club.blue.get(route)["prompt"]["step"])
        run_workers()
    assert club.refresh(engagement)["commanded_by"] == [club.blue.id, club.red.id]
    assert send(club.gm, export(club)).status_code == 201
    here, there = (battle.command for battle in Battle.objects.order_by("created"))
    assert (there.sides, there.answers) == (here.sides, here.answers)


def test_c36_an_offer_to_command_is_taken_up_by_the_computer_only_while_it_is_open(club):
    played, waiting = club.meet(**SMALL), club.meet("F1", "E1", **SMALL)
    for engagement in (played, waiting):
        club.blue.act(engagement, "command")
    club.win(played)
    club.gm.post(f"players/{club.red.id}/hand-over/", to="computer")
    commanders = [club.refresh(each).get("commanded_by") for each in (played, waiting)]
    assert commanders == [None, [club.blue.id]]
