"""A pack's rules run as battles are made and settled, and follow a corrected result."""

import pytest

from battles.models import Battle
from campaign.models import Army, Engagement
from rulebook.hexmap.grid import Hex
from tests.campaign.archive.moving import export, imported
from tests.campaign.club import SQUAD, run_workers
from tests.campaign.packs.moments import latecomer, lines, notices, with_rules
from tests.campaign.packs.packs import mark, marks_of, world_of
from tests.fixtures.users import page_client

KING = {"tag": "king"}
BONUSES = with_rules(
    ("Royal guard", {"when": "battle_made", "if": KING, "do": [{"bonus": {"points": 200}}]}),
    (
        "Hungry",
        {
            "when": "battle_made",
            "if": {"not": KING},
            "do": [{"bonus": {"percent": -20, "words": "Deploy <b>first</b>."}}],
        },
    ),
)


def after(result, *effects):
    return {"when": "battle_settled", "if": {"result": result}, "do": list(effects)}


def correct(club, engagement, **ruling):
    club.gm.act(engagement, "ruling", reason="A slip", **ruling)


def test_p8_a_bonus_is_on_the_briefing_and_given_once(pack_club, dice):
    club = pack_club(BONUSES, fog="markers")
    mark(club, club.blue.id, king=True)
    battle = club.meet(mover={"points": 500}, target={"points": 500})
    club.gm.act(battle, "ruling", mission="cleanse", attacker=battle["mover"], reason="Again")
    seen = club.refresh(battle, club.red)
    assert seen["points_with_bonuses"] == {battle["mover"]: 700, battle["target"]: 400}
    sides = club.red.get(f"engagements/{battle['id']}/briefing/")["sides"]
    assert [side["points_with_bonuses"] for side in sides.values()] == [700, 400]
    page = page_client(club.red.user).get(f"/engagements/{battle['id']}/briefing/").text
    assert "<strong>400 points</strong>, in place of 500" in page
    assert "Deploy &lt;b&gt;first" in page


@pytest.mark.parametrize("system", ["squad", "warband"])
def test_p8_the_computer_fights_with_the_bonuses(pack_club, dice, system):
    club = pack_club(BONUSES, battles="auto", casualties="permanent", system=system)
    mark(club, club.blue.id, king=True)
    band = [{"profile": "squad-commander"}, {"profile": "human-marine", "count": 3}]
    army = {"units": [SQUAD] * 2 if system == "squad" else band}
    battle = club.meet(mover=army, target=army)
    points = battle["forces"][battle["mover"]]["points"]
    fought = Battle.objects.get().document
    run_workers()
    assert club.refresh(battle)["stage"] == "closed"
    fielded = [
        sum(
            each.get("points") or sum(unit["points"] for unit in each["units"])
            for each in (fought[role], *fought[role].get("allies", ()))
        )
        for role in ("attacker", "defender")
    ]
    assert fielded == [points + 200, points * 80 // 100]


def test_p9_a_result_runs_the_rules_and_both_players_are_told(pack_club, dice):
    veterans = {"when": "battle_settled", "each": {"units": {"army": "army"}}}
    club = pack_club(
        with_rules(
            ("Veterans", veterans | {"do": [{"change": "xp", "of": "it", "by": 1}]}),
            ("Rout", after("lost", {"remove": "army"})),
        )
    )
    battle = club.meet(mover={"units": [SQUAD], "name": "Host"}, target={"name": "Few"})
    club.win(battle)
    assert list(world_of(club).counters["xp"].values()) == [1]
    assert [army["name"] for army in club.state()["armies"]] == ["Host"]
    assert "in Host gained 1 Experience" in notices(club.blue)["The outcome at D2"]
    assert notices(club.red)["You lost an army"].startswith("Rout: Few of Red was lost at ")
    assert "Rout: Few" in page_client(club.red.user).get(f"/engagements/{battle['id']}/").text
    assert list(world_of(club).beaten) == [(club.blue.id, club.red.id)]
    club.end_turn()
    assert not world_of(club).beaten


def test_c13_a_correction_takes_back_what_the_rules_did_and_runs_them_again(pack_club, dice):
    spoils = after("won", {"change": "fame", "by": 3}, KING, {"own": "B1"}, {"award": "Victor"})
    club = pack_club(with_rules(("Spoils", spoils), ("Rout", after("lost", {"remove": "army"}))))
    battle = club.meet()
    club.win(battle)
    club.end_turn()
    mark(club, club.blue.id, fame=14)

    def standing():
        world, players = world_of(club), (club.blue.id, club.red.id)
        fame = [world.counters["fame"].get(player, 1) for player in players]
        awards = list(world.campaign.marks.filter(type="award").values_list("key", flat=True))
        lost = list(Army.objects.filter(status="removed").values_list("seat", flat=True))
        return fame, list(world.tags["king"]), world.owners.get(Hex.named("B1")), awards, lost

    correct(club, battle, winner=battle["target"])
    red, blue = club.red.id, club.blue.id
    assert standing() == ([11, 4], [red], red, [red], [blue])
    assert "Spoils, taken back: Blue lost 3 Fame, and has 11." in " ".join(lines(club, club.blue))
    correct(club, battle, void=True)
    assert standing() == ([11, 1], [], None, [], [])
    club.gm.post(f"{club.route}rewind/", to_turn=2, reason="Again")
    correct(club, battle, winner=None)
    assert standing()[:4] == ([1, 1], [], None, [])


def test_c13_a_correction_after_the_end_changes_who_won_by_a_rule(pack_club, dice):
    crown = {"when": "campaign_end", "if": KING, "do": [{"change": "score", "by": 100}]}
    club = pack_club(with_rules(("Duel", after("won", KING, {"win": "me"})), ("Crown", crown)))
    battle = club.meet()
    club.win(battle)
    assert club.state()["winners"] == [club.blue.id]
    correct(club, battle, winner=battle["target"])
    first, second = club.state()["standings"]
    assert (first["name"], first["won_by_rule"], first["sources"]["pack"]) == ("Red", True, 100)
    assert "won_by_rule" not in second
    assert second["score"] < 100


def test_p9_a_drawn_game_runs_the_rules_and_one_that_is_called_off_gives_back(pack_club, dice):
    hired = {"when": "battle_made", "do": [{"bonus": {"points": 50}}, {"change": "gold", "by": -4}]}
    club = pack_club(
        with_rules(("Hired", hired), ("Spoils", after("won", {"change": "fame", "by": 3}))),
        pairing=True,
    )
    for member in (club.blue, club.red):
        member.call("put", f"{club.route}attendance/", coming=True)
    club.gm.post(f"{club.route}pairings/")
    assert list(world_of(club).counters["gold"].values()) == [6, 6]
    club.red.call("put", f"{club.route}attendance/", coming=False)
    assert list(world_of(club).counters["gold"].values()) == [10, 10]
    club.red.call("put", f"{club.route}attendance/", coming=True)
    [game] = club.state()["engagements"]
    assert set(game["points_with_bonuses"].values()) == {game["size"] + 50}
    club.gm.act(game, "ruling", winner=game["mover"], reason="Seen")
    assert dict(world_of(club).counters["fame"]) == {game["players"]["mover"]: 4}


def test_p6_only_the_units_that_took_losses_are_scarred_and_they_keep_it(pack_club, dice):
    hurt = {"when": "battle_settled", "each": {"units": {"army": "army", "bloodied": True}}}
    club = pack_club(with_rules(("Scars", hurt | {"do": [{"tag": "scarred", "on": "it"}]})))
    battle = club.meet(mover={"units": [SQUAD] * 2})
    first, _ = battle["forces"][battle["mover"]]["units"]
    club.win(battle, losses={first["id"]: 2})
    club.end_turn()
    assert [unit["tags"] for unit in club.blue.army(battle["mover"])["units"]] == [["scarred"], []]


def test_c13_an_imported_campaign_keeps_its_bonuses_and_can_still_be_corrected(pack_club, dice):
    spoils = after("won", {"change": "fame", "by": 3}, {"ask": "Paint it."})
    club = pack_club(BONUSES | {"rules": [*BONUSES["rules"], {"name": "Spoils", **spoils}]})
    club.win(club.meet())
    moved = imported(club, export(club))
    [battle] = moved.gm.all(f"{moved.route}engagements/")
    assert set(battle["points_with_bonuses"].values()) == {480}
    assert [each["player"] for each in moved.state()["requests"]] == [battle["players"]["mover"]]
    correct(moved, battle, winner=battle["target"])
    assert [player["counters"]["fame"] for player in moved.state()["players"]] == [1, 4]
    assert [each["player"] for each in moved.state()["requests"]] == [battle["players"]["target"]]


def test_c13_a_correction_withdraws_the_request_of_an_offer_that_was_taken(pack_club, dice):
    relic = {"name": "Relic", "do": [{"ask": "Give a relic."}]}
    club = pack_club(
        with_rules(("Spoils", after("won", {"offer": "relic"})), actions={"relic": relic})
    )
    battle = club.meet()
    club.win(battle)
    club.blue.post(f"{club.route}actions/relic/")
    assert len(club.state()["requests"]) == 1
    correct(club, battle, winner=battle["target"])
    assert "requests" not in club.state()


def test_p9_an_ally_who_leaves_is_paid_back_once_and_the_others_are_not(pack_club):
    fee = [{"change": "gold", "by": -4}, {"change": "gold", "of": "opponent", "by": -1}]
    hired = {"when": "battle_made", "do": [*fee, {"offer": "pray"}, {"ask": "Paint it."}]}
    rain = {"when": "battle_made", "once": True, "do": [{"change": "walls", "of": "D3", "by": 1}]}
    pack = with_rules(("Hired", hired), ("Rain", rain), actions={"pray": {"name": "Pray"}})
    club = pack_club(pack, pairing=True, odd_player="ally")
    members = {each.id: each for each in (club.blue, club.red, latecomer(club))}
    for member in members.values():
        member.call("put", f"{club.route}attendance/", coming=True)
    club.gm.post(f"{club.route}pairings/")
    game = Engagement.objects.get()

    def after_leaving(player):
        members[player].call("put", f"{club.route}attendance/", coming=False)
        world = world_of(club)
        counters = [sorted(world.counters[id_].values()) for id_ in ("gold", "walls")]
        return *counters, world.campaign.offers.count(), len(club.state().get("requests", ()))

    assert after_leaving(game.allies[0]["player"]) == ([5, 5, 10], [1], 2, 2)
    assert after_leaving(game.mover_seat_id) == ([10, 10, 10], [0], 0, 0)


HIRED = with_rules(
    ("Hired", {"when": "battle_made", "do": [{"change": "gold", "by": -4}, {"offer": "pray"}]}),
    actions={"pray": {"name": "Pray"}},
)


@pytest.mark.parametrize("by_ruling", [True, False])
def test_p9_a_void_battle_gives_back_what_its_making_took(pack_club, dice, by_ruling):
    club = pack_club(HIRED, unplayed="void")
    battle = club.meet()
    if by_ruling:
        correct(club, battle, void=True)
    else:
        club.end_turn()
        club.end_turn()
    assert list(world_of(club).counters["gold"].values()) == [10, 10]
    assert club.state(club.blue)["offers"] == []


def test_c13_a_late_correction_leaves_out_what_would_have_passed(pack_club, dice):
    passing = [KING | {"turns": 1}, {"change": "orders", "by": 3}, {"halt": "army"}]
    pack = with_rules(("Glory", after("won", *passing, {"tag": "traitor", "turns": 2})))
    pack["counters"] = {"orders": {"name": "Orders", "resets": True}}
    club = pack_club(pack)
    battle = club.meet()
    club.win(battle)
    club.end_turn()
    correct(club, battle, winner=battle["target"])
    assert marks_of(club.seat(club.red)) == ({"orders": 0}, ["traitor"])
    assert not club.red.army(battle["target"])["moved"]


def test_c13_an_award_goes_only_with_the_battle_that_gave_it_and_that_is_told(pack_club, dice):
    club = pack_club(with_rules(("Glory", after("won", {"award": "Victor"}))))
    first, second = club.meet(), club.meet("F1", "E1")
    club.win(first)
    club.win(second)
    correct(club, second, void=True)
    assert [each["player"] for each in club.state()["awards"]] == [club.blue.id]
    correct(club, first, void=True)
    assert club.state()["awards"] == []
    assert "Blue no longer has \u201cVictor\u201d." in str(club.blue.all("notices/"))


def test_c13_a_correction_after_the_end_gives_the_new_winner_the_default(pack_club, dice):
    prize = {"name": "Prize", "do": [{"change": "fame", "by": 50}, {"win": "me"}]}
    spoils = after("won", {"offer": "prize", "default": "take"})
    club = pack_club(with_rules(("Spoils", spoils), actions={"prize": prize}))
    battle = club.meet()
    club.win(battle)
    club.gm.post(f"{club.route}finish/")
    correct(club, battle, winner=battle["target"])
    state = club.state(club.red)
    assert [player["counters"]["fame"] for player in state["players"]] == [1, 51]
    assert (state["standings"][0]["name"], state["standings"][0]["won_by_rule"]) == ("Red", True)
    assert state["offers"] == []


def test_p12_a_correction_brings_back_no_army_while_armies_are_absent(pack_club, dice):
    club = pack_club(with_rules(("Rout", after("lost", {"remove": "army"}))))
    battle = club.meet()
    club.win(battle)
    club.gm.call(
        "put", f"{club.route}pack/", name="Bare", armies="absent", settings={"pairing": True}
    )
    correct(club, battle, winner=battle["target"])
    assert not Army.objects.surviving().exists()
