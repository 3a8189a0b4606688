"""The season's book."""

import pytest

from campaign.gazette.selectors import book as selectors
from rulebook.packs.shipped import shipped_document
from tests.campaign.album.test_photos import add
from tests.campaign.maps.pictures import picture
from tests.fixtures.users import page_client

pytestmark = pytest.mark.usefixtures("dice")


def finish(club):
    club.gm.post(f"{club.route}finish/")
    return club.red.get(f"{club.route}book/")


def test_c38_the_book_lifts_the_fog_but_only_at_the_end(make_campaign):
    club = make_campaign(fog="full")
    army = club.place(club.blue, "A2", name="Hidden Hand")
    club.start().blue.move(army, "B2")
    club.end_turn()
    club.place(club.red, "D3", stance="stand")
    club.blue.move(army, "C2")
    club.end_turn()
    club.gm.patch(f"armies/{army}/", hex="C3")
    club.win(club.blue.move(army, "D3")["engagement"])
    for member in (club.gm, club.red):
        assert member.get(f"{club.route}book/", 409)["code"] == "not_ended"
        member.get(f"{club.route}book/maps/1/", 409)
    assert "Hidden Hand" not in page_client(club.red.user).get(f"/{club.route}book/").text

    book = finish(club)
    blue = next(each for each in book["players"] if each["player"] == club.blue.id)
    (record,) = blue["armies"]
    assert [tuple(stop.values()) for stop in record["road"]] == list(
        enumerate(["A2", "B2", "C2", "D3"])
    )
    assert record["tally"] == blue["tally"] == {"won": 1, "drew": 0, "lost": 0}
    assert record["text"].startswith("It began at Vhal, covered three hexes, and ended at Karsk.")
    assert [turn["battles"] for turn in book["turns"]] == [[], [], ["Blue beat Red at Karsk."]]
    assert [(each["title"], each["players"]) for each in book["awards"]] == [
        ("Longest march", [club.blue.id])
    ]
    assert "Hidden Hand" in page_client(club.red.user).get(f"/{club.route}book/").text
    lifted, public = (
        club.red.client.get(f"/api/v1/{club.route}{route}").content
        for route in ("book/maps/1/", "gazettes/1/map/")
    )
    assert lifted != public


def test_c38_each_photographer_is_in_the_book_before_any_is_twice(club, monkeypatch):
    monkeypatch.setattr(selectors, "MOST_PHOTOS", 2)
    engagement = club.win(club.meet())["id"]
    for width, member, caption in ((7, club.blue, ""), (8, club.blue, "Best"), (9, club.red, "")):
        add(club, member, picture(size=(width, 9)), engagement=engagement, caption=caption)
    assert [photo["width"] for photo in finish(club)["photos"]] == [8, 9]


def test_a_campaign_that_never_began_has_no_book(make_campaign):
    club = make_campaign()
    club.gm.post(f"{club.route}finish/")
    assert club.red.get(f"{club.route}book/", 409)["code"] == "no_turns"


@pytest.mark.parametrize("pack", ["tile-empire", "borderlands", "turf-war", "front-line"])
def test_each_shipped_pack_has_gazettes_and_a_book(make_campaign, pack):
    club = make_campaign(pack=shipped_document(pack), fog="full").start()
    for holder in (club.blue, club.red):
        club.gm.call("put", f"{club.route}holdings/D3/", player=holder.id)
        club.end_turn()
    assert finish(club)["turns"][1]["ground"] == ["Red took Karsk from Blue."]
    for route in ("gazette/", "book/"):
        assert page_client(club.red.user).get(f"/{club.route}{route}").status_code == 200
    assert club.red.client.get(f"/api/v1/{club.route}book/maps/1/").status_code == 200
