"""Ownable ground under full fog, and supply as each viewer knows it."""

import pytest

from campaign.core.viewer import viewer_of
from campaign.pack_rules.loading import known_world_of
from rulebook.hexmap.grid import Hex
from tests.campaign.archive.moving import export, imported
from tests.campaign.packs.packs import mark

# Blue's home is A1 and red's L1. Nobody sees further than two hexes.
STRIP = {"layout": "odd-r", "rows": ["c..........c"], "homes": ["A1", "L1"]}
SUPPLIED = {
    "name": "Supplied",
    "terrain": {"clear": {"ownable": True}},
    "rules": [
        {
            "name": "Harvest",
            "when": "turn_end",
            "each": {"hexes": {"owner": "me", "connected": True}},
            "do": [{"change": "credits", "by": 1}],
        }
    ],
}


@pytest.fixture
def club(pack_club):
    return pack_club(SUPPLIED, board=STRIP, fog="full")


def ground(club, member, route="state/"):
    """The first letter of each known owner's name, by hex, without the two homes."""
    names = {club.blue.id: "b", club.red.id: "r"}
    held = member.get(club.route + route)["holdings"]
    return {place: names[id_] for place, id_ in held.items() if place not in STRIP["homes"]}


def test_p10_ground_shows_as_last_seen_in_the_state_the_history_and_to_actions(club):
    scout, raider = club.place(club.blue, "E1"), club.place(club.red, "K1")
    club.red.move(raider, "H1")
    club.blue.move(scout, "F1")
    assert (ground(club, club.blue), ground(club, club.red)) == ({"F1": "b"}, {"H1": "r"})
    assert "H1" not in club.story(club.blue)
    assert [side["holdings"] for side in club.state(club.blue)["standings"]] == [1, 1]

    club.gm.call("delete", f"armies/{raider}/")
    club.end_turn()
    assert ground(club, club.blue) == {"F1": "b", "H1": "r"}
    club.blue.move(scout, "B1")
    club.gm.call("put", f"{club.route}holdings/H1/", player=None)
    assert "H1" not in club.story(club.blue)
    club.end_turn()
    assert ground(club, club.blue) == {"B1": "b", "F1": "b", "H1": "r"}
    assert club.state(club.blue)["last_seen"] == {"H1": 2}
    assert ground(club, club.gm) == {"B1": "b", "F1": "b"}
    assert ground(club, club.red, "turns/2/") == {"H1": "r"}
    known = known_world_of(viewer_of(club.blue.user, club.id))
    assert known.owners[Hex.named("H1")] == club.red.id


def test_p10_ground_under_an_unspotted_army_is_not_seen(club, dice):
    club.place(club.blue, "E1")
    club.red.move(club.place(club.red, "H1"), "G1")
    mark(club, Hex.named("F1"), club.red)
    club.end_turn()
    assert [army["hex"] for army in club.state(club.blue)["armies"]] == ["E1"]
    assert ground(club, club.blue) == {"F1": "r"}


def test_p10_a_side_knows_who_took_its_ground_and_a_rewind_and_an_export_keep_that(club):
    for place in ("F1", "G1"):
        mark(club, Hex.named(place), club.blue)
    club.red.move(club.place(club.red, "H1"), "G1")
    mark(club, Hex.named("F1"), club.red)
    assert ground(club, club.blue) == {"F1": "r", "G1": "r"}

    club.end_turn()
    document = export(club)
    again = export(imported(club, document))
    remembered = [sorted(each["hexes"]) for each in again["surveys"] if each["hexes"]]
    assert remembered == [["F1", "G1"]]
    club.gm.post(f"{club.route}rewind/", to_turn=1, reason="Again")
    assert ground(club, club.blue) == {}


def test_p6_the_state_lists_what_is_cut_off_for_all_but_under_full_fog_only_ones_own(club):
    for place, owner in (("B1", club.blue), ("D1", club.blue), ("J1", club.red)):
        mark(club, Hex.named(place), owner)
    assert club.state(club.blue)["supply"] == {"sources": ["A1"], "cut_off": ["D1"]}
    club.gm.patch(club.route, settings={"fog": "markers"})
    assert club.state(club.blue)["supply"] == {"sources": ["A1", "L1"], "cut_off": ["D1", "J1"]}
    mark(club, Hex.named("C1"), club.blue)
    assert club.state(club.red)["supply"]["cut_off"] == ["J1"]


def test_c12_a_gm_who_plays_sets_the_owner_of_hidden_ground_only_in_the_full_view(make_campaign):
    board = STRIP | {"rows": ["c..........c", "c..........."], "homes": ["A1", "L1", "A2"]}
    club = make_campaign(pack=SUPPLIED, board=board, fog="full")
    club.join("Green", club.gm)
    club.start()
    route = f"{club.route}holdings/H1/"
    assert club.gm.call("put", route, 403, player=club.gm.id)["code"] == "full_view_needed"
    club.gm.call("put", f"{club.route}holdings/L1/", player=None)
    assert (
        club.gm.call("put", f"{route}?view=gm", player=club.gm.id)["holdings"]["H1"] == club.gm.id
    )
