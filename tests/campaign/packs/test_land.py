"""Ground that a pack makes ownable, and campaigns whose armies are absent."""

import io
import re

from django.utils.html import strip_tags
from PIL import Image, ImageStat

from rulebook.hexmap.grid import Hex
from tests.campaign.packs.moments import lines
from tests.campaign.packs.packs import MARSH, mark
from tests.fixtures.users import page_client

SWAMP = {"name": "Swamp", "letter": "w", "like": "forest", "thirds": 9, "ownable": True}
LAND = {"name": "Land", "terrain": {"swamp": SWAMP, "clear": {"ownable": True}}}
UNSEEN = re.compile(r"<(script|template|\w+(?=[^>]* hidden\b)).*?</\1>", re.S)


def held(club, member=None):
    return club.state(member)["holdings"]


def test_p2_ground_is_taken_by_entering_but_neither_pays_nor_musters(pack_club):
    club = pack_club(LAND, board=MARSH)
    army = club.place(club.blue, "B2")
    route = club.blue.get(f"armies/{army}/reach/")["hexes"]["C1"]
    assert (route["thirds"], route["outcome"]) == (9, "Marches to C1 and takes it.")
    club.blue.move(army, "C1")
    assert held(club, club.red)["C1"] == club.blue.id

    club.end_turn()
    club.end_turn()
    blue, red = club.seat(club.blue), club.seat(club.red)
    assert (blue["score"], blue["credits"]) == (red["score"], red["credits"])
    assert "D1" not in club.blue.get(f"{club.route}muster/")["ground"]

    club.red.move(club.place(club.red, "E2"), "D2")
    club.blue.move(army, "B1")
    club.red.move(club.place(club.red, "D1"), "C1")
    assert "Red took C1 from Blue." in str(club.blue.all("notices/"))


def test_hexes_that_a_rule_takes_together_are_told_in_one_sentence(pack_club):
    fields = {"hexes": {"owner": "nobody", "near": "home"}}
    rule = {"name": "Fields", "when": "campaign_start", "each": fields, "do": [{"own": "it"}]}
    club = pack_club(LAND | {"rules": [rule]}, board=MARSH)
    told = next(line for line in lines(club, club.blue) if "Blue" in line)
    assert re.fullmatch(r"Fields: Blue took (\w+, )+\w+ and \w+\.", told)


def test_p2_claimed_land_is_not_taken_by_entering_nor_staked(pack_club):
    club = pack_club(LAND | {"land": "claim"}, challenges=True)
    army = club.place(club.blue, "C2")
    club.blue.move(army, "D3")
    assert held(club) == {"A2": club.blue.id, "H2": club.red.id}

    club.gm.call("put", f"{club.route}holdings/F2/", player=club.red.id)
    refusal = club.blue.post(f"{club.route}challenges/", 422, player=club.red.id, stake="F2")
    assert "only by this campaign's actions and rules" in str(refusal)


def test_p2_with_armies_absent_none_is_raised_and_ground_is_won_as_a_stake(pack_club):
    club = pack_club(LAND | {"armies": "absent"}, challenges=True)
    army = {"name": "First", "points": 500, "hex": "A2"}
    assert "no_armies" in str(club.blue.post(f"{club.route}armies/", 409, **army))
    assert "no_armies" in str(club.gm.post(f"{club.route}armies/", 409, player=club.red.id, **army))
    assert club.todo(club.blue) == ["ready"]
    assert b"Raise an army" not in page_client(club.blue.user).get(f"/{club.route}armies/").content
    for member, page in ((club.blue, ""), (club.blue, "challenges/"), (club.gm, "desk/holdings/")):
        html = page_client(member.user).get(f"/{club.route}{page}").content.decode()
        shown = UNSEEN.sub("", html)
        assert not re.findall(r".*\barm(?:y|ies)\b.*", strip_tags(shown), flags=re.I)

    club.gm.call("put", f"{club.route}holdings/F2/", player=club.red.id)
    challenge = club.blue.post(f"{club.route}challenges/", player=club.red.id, stake="F2")
    club.red.post(f"challenges/{challenge['id']}/accept/")
    club.win(club.state()["engagements"][0])
    assert held(club)["F2"] == club.blue.id


def test_p2_a_generated_map_has_the_packs_terrain_and_the_gm_can_redraw_it(club):
    recipe = {"columns": 16, "rows": 12, "players": 2, "seed": 1}
    made = club.gm.post("campaigns/", 201, name="Fens", pack=LAND, generate=recipe)
    route = f"campaigns/{made['id']}/map/"
    assert "w" in "".join(club.gm.get(route)["rows"])
    assert club.gm.call("put", route, **MARSH)["rows"] == MARSH["rows"]


def test_p2_an_imported_map_may_have_the_packs_terrain_by_letter_name_or_choice(club):
    text = "w,Dark swamps,bog\n.,f,~\n.,c,."
    plain = club.gm.post("imports/map/", text=text)
    assert plain["map"]["rows"][0] == "~.."
    marshy = club.gm.post("imports/map/", text=text, pack=LAND, terrain={"bog": "swamp"})
    assert (marshy["map"]["rows"], marshy["unknown"]) == (["www", ".f~", ".c."], [])


def test_the_poster_tints_owned_ground_and_draws_only_the_tags_that_the_viewer_knows(pack_club):
    tags = {"mine": {"name": "Mine"}, "trap": {"name": "Trap", "secret": True}}
    club = pack_club(LAND | {"tags": tags}, board=MARSH)

    def poster():
        return club.blue.client.get(f"/api/v1/{club.route}export/map/").content

    def redness(png):
        red, _, blue = ImageStat.Stat(Image.open(io.BytesIO(png)).crop((0, 0, 1400, 700))).sum
        return red - blue

    bare = poster()
    mark(club, Hex.named("F1"), club.red)
    owned = poster()
    assert redness(owned) > redness(bare)
    mark(club, Hex.named("F1"), trap=True)
    assert poster() == owned
    mark(club, Hex.named("F1"), mine=True)
    assert poster() != owned
