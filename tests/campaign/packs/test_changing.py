"""Setting a campaign up from a pack, changing the pack in mid-play, and sharing it."""

import pytest

from rulebook.hexmap.grid import Hex
from tests.campaign.club import MAP, SQUAD
from tests.campaign.packs.packs import MARKED, MARSH, mark, mark_everything, marks_of

RAID = {"name": "Moon Raid", "setup": "quarters", "objective": "purge"}
SET_UP = {
    "name": "Set up",
    "settings": {"max_armies": 2},
    "house_rules": {"spotting": {"range": 3}, "missions": {"open": {"both": ["moon"]}}},
    "catalogue": {"missions": {"moon": RAID}},
}


@pytest.fixture
def club(pack_club):
    return pack_club(MARKED, board=MARSH)


def put(club, pack, expect=None, query=""):
    return club.gm.call("put", f"{club.route}pack/{query}", expect, **pack)


def previewed(club, pack):
    return [change["text"] for change in put(club, pack, query="?preview=true")["changes"]]


def without(pack, section, *ids):
    return pack | {section: {id_: each for id_, each in pack[section].items() if id_ not in ids}}


def with_counter(pack, id_, **changes):
    return pack | {"counters": pack["counters"] | {id_: pack["counters"][id_] | changes}}


def test_p12_a_change_says_what_it_would_remove_and_removes_it(club):
    mark_everything(club)
    plain = without(without(MARKED, "tags", "mine"), "terrain", "swamp")
    plain = with_counter(with_counter(plain, "gold", max=50), "walls", on="player")

    assert {
        "The tag Mine: from in the pack to removed.",
        "B1, Mine: from yes to removed.",
        "B1, Walls: from 1 to removed.",
        "B1, C1, terrain: from swamp to forest.",
        "B1, held by: from Blue to nobody.",
        "Blue, Gold: from 70 to 50.",
    } <= set(previewed(club, plain))
    assert club.red.get(f"{club.route}pack/") == MARKED

    put(club, plain | {"reason": "Simpler"})
    state = club.state()
    assert club.red.get(f"{club.route}pack/") == plain
    assert state["players"][0]["counters"] == {"fame": 2, "gold": 50, "walls": 0}
    assert (marks_of(state["hexes"]["B1"]), "B1" in state["holdings"]) == (
        ({"hoard": 9}, ["trap"]),
        False,
    )
    assert club.red.get(f"{club.route}map/")["rows"][0] == ".ff....."
    assert any("the tag Mine" in notice["text"] for notice in club.red.all("notices/"))


def test_p12_a_rewind_keeps_today_s_pack_and_what_fits_it(club):
    mark_everything(club)
    club.end_turn()
    fen = MARKED["terrain"]["swamp"] | {"letter": "z", "ownable": False}
    put(club, without(MARKED, "counters", "fame") | {"terrain": {"swamp": fen}})
    assert club.red.get(f"{club.route}turns/2/")["map"]["rows"][0] == ".zz....."

    club.gm.post(f"{club.route}rewind/", to_turn=2, reason="Again")
    state = club.state()
    assert (state["players"][0]["counters"], "B1" in state["holdings"]) == ({"gold": 70}, False)
    assert club.red.get(f"{club.route}map/")["rows"][0] == ".zz....."
    club.stranger().post("campaigns/import/", 201, **club.gm.get(f"{club.route}export/"))


def test_p12_a_new_start_changes_nobody_s_counter_in_mid_play(club):
    put(club, with_counter(MARKED, "gold", start=500))
    assert club.seat(club.red)["counters"]["gold"] == 10


def test_p12_taking_the_pack_away_leaves_nothing_of_it(club):
    mark_everything(club)
    refused = club.gm.call("delete", f"{club.route}pack/", 409, pack_version="an-old-one")
    assert refused["code"] == "stale_pack"
    club.gm.call("delete", f"{club.route}pack/", 204, reason="Too fiddly")
    assert "Reason: Too fiddly" in club.story(club.red)
    club.gm.get(f"{club.route}pack/", 404)
    assert "hexes" not in club.state()
    assert put(club, MARKED | {"pack_version": "an-old-one"}, 409)["code"] == "stale_pack"
    put(club, MARKED | {"pack_version": ""})
    assert club.state()["hexes"] == {}


def test_p12_a_pack_with_no_armies_removes_them_and_no_rewind_brings_them_back(club):
    club.meet()
    put(club, MARKED | {"armies": "absent", "settings": {"challenges": True}})
    assert (club.state()["armies"], club.state()["engagements"]) == ([], [])
    assert club.gm.post(f"{club.route}rewind/", 409, to_turn=1, reason="Oh")["code"] == "no_armies"


def test_p10_a_gm_in_the_fog_previews_no_secret_of_another(make_campaign):
    club = make_campaign(pack=MARKED, board=MARSH)
    club.join("Grey", club.gm)
    club.start()
    mark(club, club.blue.id, gold=777, fame=4)
    mark(club, Hex.named("B1"), owner=club.blue, hoard=777)
    for pack in (
        without(MARKED, "counters", "gold", "hoard", "fame"),
        with_counter(MARKED, "gold", secret=False, max=50),
    ):
        assert not any("777" in text for text in previewed(club, pack))
    put(club, without(MARKED, "counters", "gold", "hoard"))
    for member in (club.gm, club.red):
        assert "Blue, Gold" not in str(club.events(member)[-1])


def test_p12_a_pack_sets_a_campaign_up_and_a_change_spares_what_the_gm_has_set(pack_club):
    club = pack_club(SET_UP)
    rules = f"{club.route}rules/"
    assert club.gm.get(rules)["missions"]["open"]["both"] == ["moon"]
    club.gm.patch(club.route, settings={"max_armies": 3})
    club.gm.call("put", rules, spotting={"need": 5})

    put(club, {"name": "Set up", "settings": {"max_armies": 2, "turn_limit": 6}})
    settings, spotting = club.gm.get(club.route)["settings"], club.gm.get(rules)["spotting"]
    assert (settings["max_armies"], settings["turn_limit"]) == (3, 6)
    assert (spotting["range"], spotting["need"]) == (2, 5)
    assert "moon" not in club.gm.get(f"{club.route}catalogue/")["missions"]


def test_p12_a_pack_cannot_change_the_price_of_a_unit_in_play(club):
    club.place(club.blue, "C2", units=[SQUAD])
    marine = club.gm.get(f"{club.route}catalogue/")["profiles"]["marine"]
    dearer = {"profiles": {"marine": marine | {"points": marine["points"] + 1}}}
    assert "Army C2" in put(club, MARKED | {"catalogue": dearer}, 422)["detail"]
    assert club.gm.get(f"{club.route}pack/") == MARKED


@pytest.mark.parametrize("system", ["squad", "own"])
def test_p12_a_shared_pack_sets_another_club_up_as_this_one_is_now(make_campaign, system):
    club = make_campaign(pack=MARKED, board=MARSH, system=system, schedule={"every_hours": 24})
    club.gm.patch(club.route, settings={"max_armies": 3})
    club.gm.call("put", f"{club.route}rules/", spotting={"need": 5})
    mission = {"name": "Moon Raid", "text": "Hold the crater."} if system == "own" else RAID
    club.gm.call("put", f"{club.route}catalogue/missions/moon/", **mission)
    if system == "own":
        club.gm.call("delete", f"{club.route}catalogue/missions/two-camps/")

    shared = club.gm.get(f"{club.route}pack/?with=map")
    made = club.red.post("campaigns/", 201, name="Ours", pack=shared)
    assert made["settings"] == club.gm.get(club.route)["settings"] | {"schedule": None}
    for part in ("map/", "rules/", "catalogue/"):
        assert club.red.get(f"campaigns/{made['id']}/{part}") == club.gm.get(club.route + part)
    assert previewed(club, shared) == []


def test_p12_a_pack_may_bring_a_map_or_a_recipe(club):
    recipe = {"columns": 12, "rows": 9, "players": 2, "blank": True}
    made = club.red.post("campaigns/", 201, name="New", pack={"name": "A", "generate": recipe})
    assert len(club.red.get(f"campaigns/{made['id']}/map/")["rows"]) == 9
    mark(club, Hex.named("B1"), mine=True)
    mark(club, Hex.named("C1"), mine=True)
    put(club, MARKED | {"map": MAP | {"rows": [".~w.....", *MAP["rows"][1:]]}})
    assert list(club.state()["hexes"]) == ["C1"]


def test_p1_the_check_gives_the_refusal_that_saving_would(club):
    assert club.red.post("packs/check/", 200, **SET_UP) == {"name": "Set up", "warnings": []}
    for wrong, field in (
        ({"rules": [{"name": "A", "when": "turn_end", "do": [{"roll": "x"}]}]}, "rules[0].do[0]"),
        ({"house_rules": {"spotting": {"need": "4"}}}, "house_rules.spotting.need"),
        ({"house_rules": SET_UP["house_rules"]}, "house_rules.missions.open.both"),
        ({"catalogue": {"missions": {"moon": {"name": "A"}}}}, "catalogue.missions.moon"),
        ({"catalogue": {"missions": {"moon": None}}}, "catalogue.missions"),
        ({"catalogue": {"missions": None}}, "catalogue.missions"),
        ({"catalogue": {"system": "own"}}, "catalogue.system"),
        ({"map": MARSH}, "map.rows"),
        ({"generate": {"columns": 1, "rows": 9, "players": 2}}, "generate.columns"),
    ):
        refusal = club.red.post("packs/check/", 400, name="Wrong", **wrong)
        assert refusal["field"].startswith(field)
        assert put(club, {"name": "Wrong", **wrong}, 400) == refusal
