"""A pack's rules run for each hex that an army enters, in live and in sealed turns."""

import pytest

from rulebook.hexmap.grid import Hex
from tests.campaign.packs.moments import lines, notices, with_rules
from tests.campaign.packs.packs import mark, world_of

TRAPPED = {"tag": "trap", "on": "here"}
MODES = pytest.mark.parametrize("turn_mode", ["live", "sealed"])


def on_entering(*effects, **more):
    return {"when": "hex_entered", "do": list(effects), **more}


def send(club, member, army, to):
    moved = member.move(army, to)
    if "army" not in moved or club.state()["campaign"]["settings"]["turn_mode"] == "sealed":
        club.end_turn()
    return moved


def hexes(club):
    return {army["name"]: army["hex"] for army in club.state()["armies"]}


@MODES
def test_p9_each_hex_is_entered_until_a_rule_halts_the_army(pack_club, turn_mode):
    club = pack_club(
        with_rules(
            ("Drill", on_entering({"change": "drill", "of": "army", "by": 1})),
            ("Pit", on_entering({"halt": "army"}, **{"if": TRAPPED})),
        ),
        turn_mode=turn_mode,
        fog="full",
    )
    mark(club, Hex.named("C2"), trap=True)
    army = club.place(club.blue, "A2", name="Host", mobility="mounted")
    send(club, club.blue, army, "D2")
    assert hexes(club) == {"Host": "C2"}
    assert dict(world_of(club).counters["drill"]) == {army: 2}
    assert "\u201cPit\u201d halted it at C2." in club.story(club.blue)
    assert "Pit: Host of Blue moves no further" in "".join(notices(club.blue).values())
    assert lines(club, club.red) == []


def test_p9_an_army_that_is_halted_among_friends_stops_before_them(pack_club):
    club = pack_club(with_rules(("Pit", on_entering({"halt": "army"}))))
    army = club.place(club.blue, "A2", name="Host")
    club.place(club.blue, "B2", name="Friend")
    assert club.blue.move(army, ["B2", "C2"])["path"] == []
    assert hexes(club) == {"Host": "A2", "Friend": "B2"}
    assert club.blue.army(army)["moved"]


@MODES
def test_p8_an_army_that_is_lost_on_its_way_attacks_nobody(pack_club, turn_mode):
    lost = on_entering({"remove": "army"}, {"place": "home", "points": 50}, **{"if": TRAPPED})
    club = pack_club(with_rules(("Pit", lost)), turn_mode=turn_mode)
    mark(club, Hex.named("D2"), trap=True)
    army = club.place(club.blue, "C2", name="Host")
    club.place(club.red, "D2", name="Foe")
    send(club, club.blue, army, "D2")
    assert hexes(club) == {"Foe": "D2", "Levy": "A2"}
    assert club.state()["engagements"] == []


def test_p9_later_orders_meet_what_earlier_ones_rules_did(pack_club):
    enemies = {"each": {"armies": {"owner": "enemy"}}, "do": [{"halt": "it"}]}
    club = pack_club(
        with_rules(("Alarm", on_entering(enemies, {"place": "here", "points": 50}))),
        turn_mode="sealed",
    )
    club.blue.move(club.place(club.blue, "B2", name="West"), "C2")
    club.red.move(club.place(club.red, "G2", name="East"), "F2")
    club.end_turn()
    stands = hexes(club)
    assert (stands["West"], stands["East"]) in (("C2", "G2"), ("B2", "F2"))
    assert len(set(stands.values())) == 3
    assert "had no move left in this turn" in club.story()


def test_p10_a_hexs_owner_is_not_told_whose_hidden_army_set_off_a_rule(pack_club):
    trample = on_entering({"change": "walls", "of": "here", "by": 1})
    pack = with_rules(("Trample", trample), terrain={"clear": {"ownable": True}}, land="claim")
    club = pack_club(pack, fog="full")
    mark(club, Hex.named("B1"), owner=club.red)
    club.blue.move(club.place(club.blue, "A1"), "B1")
    assert lines(club, club.blue) == ["Trample (Blue): B1 gained 1 Walls, and has 1."]
    assert lines(club, club.red) == ["Trample: B1 gained 1 Walls, and has 1."]
    assert club.blue.id not in str(club.events(club.red)[-1])
    assert sum("counters" in each["data"] for each in club.events()) == 1
