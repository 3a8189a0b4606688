"""The poster and the spreadsheets."""

import csv
import io

import pytest
from PIL import Image, ImageChops

from campaign.models import Sighting
from campaign.poster import canvas
from tests.campaign.archive.states import full_fog
from tests.campaign.club import Member
from tests.campaign.maps.pictures import MAGENTA, upload

pytestmark = pytest.mark.usefixtures("dice")


@pytest.fixture(autouse=True)
def small_posters(monkeypatch):
    """The least scale at which counters still show their points."""
    monkeypatch.setattr(canvas, "LARGEST_SCALE", 24)


def download(club, member, name):
    response = member.client.get(f"/api/v1/{club.route}export/{name}")
    assert response.status_code == 200
    assert response["Content-Disposition"].startswith('attachment; filename="the-vhal-war-turn-')
    return response.content


def poster(club, member, query=""):
    return Image.open(io.BytesIO(download(club, member, f"map/{query}")), formats=["PNG"])


def differ(one, other):
    return ImageChops.difference(one, other).getbbox() is not None


def rows(club, name, **dialect):
    text = download(club, club.blue, f"{name}/").decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), **dialect))


@pytest.mark.parametrize(("fog", "change"), [("markers", {"points": 900}), ("full", {"hex": "H4"})])
def test_c10_c11_the_poster_shows_only_what_its_viewer_knows(make_campaign, fog, change):
    club = make_campaign(fog=fog).start()
    army = club.place(club.red, "H2")
    viewers = (club.blue, club.red, club.gm)
    before = [poster(club, member) for member in viewers]
    club.gm.patch(f"armies/{army}/", **change, reason="-")
    after = [poster(club, member) for member in viewers]
    assert list(map(differ, before, after)) == [False, True, True]


def test_c12_a_gm_who_plays_gets_every_army_only_by_asking_and_is_announced(make_campaign):
    club = make_campaign(fog="full")
    club.join("Gold", club.gm)
    before = poster(club.start(), club.gm)
    club.place(club.red, "H2")
    assert not differ(before, poster(club, club.gm))
    assert "full view" not in club.story(club.blue)
    assert differ(before, poster(club, club.gm, "?view=gm"))
    assert "full view" in club.story(club.blue)


def test_m13_a_last_sighting_is_on_the_poster(make_campaign, dice):
    club = full_fog(make_campaign, dice)
    with_sighting = poster(club, club.blue)
    Sighting.objects.filter(current=False).delete()
    club.gm.patch(club.route, settings={"victory_score": 3})
    assert club.state(club.blue)["sightings"] == []
    assert differ(with_sighting, poster(club, club.blue))


def test_the_gms_picture_is_under_the_poster(club):
    upload(club)
    red, green, blue = poster(club, club.blue).getpixel((700, 310))
    assert max(abs(a - b) for a, b in zip((red, green, blue), MAGENTA, strict=True)) < 70


@pytest.mark.parametrize(
    "drawn",
    [{"roads": ["C2", "D2"]}, *({"rows": ["......", f"...{x}..", "......"]} for x in "c~fx")],
    ids=["road", "city", "lake", "forest", "hole"],
)
def test_what_is_drawn_over_the_picture_is_on_the_poster_unless_switched_off(club, drawn):
    bare = {"layout": "odd-q", "rows": ["......"] * 3, "homes": ["A1", "F3"]}
    upload(club, left=-5, top=-5, width=30, height=30)
    posters = []
    for board in (bare, bare | drawn):
        club.gm.call("put", f"{club.route}map/", **board, reason="Surveyed")
        posters.append([poster(club, club.blue, query) for query in ("", "?terrain=off")])
    (on_before, off_before), (on_after, off_after) = posters
    assert differ(on_before, on_after)
    # The grid goes round a hole.
    assert differ(off_before, off_after) == ("x" in "".join(drawn.get("rows", "")))
    assert club.blue.get(f"{club.route}export/map/?terrain=no", 400)["field"] == "terrain"


@pytest.mark.parametrize("board", [["."], ["~x", "cx"], ["c" * 300]], ids=["one", "holes", "long"])
def test_any_shape_of_map_and_any_script_makes_a_poster(make_user, api_for, board):
    gm = Member(user := make_user("gm"), api_for(user))
    place = "A2" if len(board) > 1 else "A1"
    drawn = {"layout": "even-q", "rows": board, "names": {place: "Москва 東京"}}
    made = gm.post("campaigns/", name="戦争", map=drawn)
    response = gm.client.get(f"/api/v1/campaigns/{made['id']}/export/map/")
    assert Image.open(io.BytesIO(response.content)).width >= 1400
    assert 'filename="campaign-turn-0-map.png"' in response["Content-Disposition"]


def test_standings_and_results_are_tables_that_a_spreadsheet_opens(club):
    engagement = club.meet("D3", "C3")
    points = {engagement["mover"]: 12.5, engagement["target"]: 3}
    club.win(engagement, victory_points=points, story='Zoë said "hold",\nand we held.')
    club.meet("F1", "E1")
    club.gm.patch(f"players/{club.red.id}/", score=-4, faction="Orks")
    assert rows(club, "standings") == [
        ["Rank", "Side", "Players", "Factions", "Score", "Victories", "Cities", "Holdings"],
        ["1", "Blue", "Blue", "", "2", "1", "2", "2"],
        ["2", "Red", "Red", "Orks", "-4", "0", "1", "1"],
    ]
    header, result = rows(club, "results")
    assert dict(zip(header, result, strict=True)).items() >= {
        ("Place", "Karsk (D3)"),
        ("Winner", "Blue"),
        ("Mover victory points", "12.5"),
        ("Story", 'Zoë said "hold",\nand we held.'),
    }


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\uff1d1", 'a;=1;"=2'])
def test_what_people_typed_never_becomes_a_formula(club, text):
    club.gm.patch(f"players/{club.blue.id}/", name=text, faction=text, team=text)
    club.win(club.meet(), story=f"\t{text}\r{text}\n {text}")
    for name in ("standings", "results"):
        for separator in ",;":
            cells = [cell for row in rows(club, name, delimiter=separator) for cell in row]
            assert [
                cell for cell in cells if cell.lstrip('\t\r\n "')[:1] in set("=+-@\uff1d")
            ] == []
        assert any("1" in cell and "'" in cell for cell in rows(club, name)[1])


def test_the_map_comes_in_the_plain_theme_for_whoever_asks(club):
    def corner(query):
        response = club.blue.client.get(f"/api/v1/{club.route}export/map/{query}")
        return Image.open(io.BytesIO(response.content)).getpixel((0, 0))

    club.gm.patch(club.route, settings={"map_theme": "far-future"})
    assert max(corner("")) < 128
    assert corner("?theme=plain") == (255, 255, 255)
    assert club.blue.get(f"{club.route}export/map/?theme=steampunk", 400)["field"] == "theme"
