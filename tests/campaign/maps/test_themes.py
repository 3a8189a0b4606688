import json
import re

import pytest
from django.urls import reverse

from campaign.core.drawings.themes import THEMES
from campaign.core.seat_looks import COLOURS
from rulebook.hexmap.terrain import Terrain
from rulebook.strategy.settings import CHOICES
from tests.campaign.archive.moving import export, imported
from tests.fixtures.users import page_client

SIZE = {"columns": 12, "rows": 8, "players": 2, "seed": 3}


def page(club, name, *arguments):
    response = page_client(club.gm.user).get(reverse(name, args=arguments or [club.id]))
    assert response.status_code == 200
    return response.content.decode()


def theme_in(html):
    [theme] = json.loads(re.search(r'id="map-themes"[^>]*>(.*?)</script>', html)[1])
    return theme["id"]


def set_theme(club, theme, expect=None, **more):
    return club.gm.patch(club.route, expect, settings={"map_theme": theme, **more})


def test_every_page_with_a_map_follows_the_setting(club):
    assert theme_in(page(club, "campaign-map")) == "fantasy"
    set_theme(club, "far-future")
    for name in ("campaign-map", "campaign-chronicle", "desk-map"):
        assert theme_in(page(club, name)) == "far-future"
    assert theme_in(page(club, "invitation", club.invite)) == "far-future"
    assert "Spore forest" in page(club, "campaign-map")
    assert "Spore forest" in page(club, "desk-map")


def test_the_theme_is_the_gms_to_set_and_travels_in_an_export(club):
    club.blue.patch(club.route, 403, settings={"map_theme": "plain"})
    assert set_theme(club, "steampunk", 400)["field"] == "settings.map_theme"
    set_theme(club, "plain")
    assert imported(club, export(club)).state()["campaign"]["settings"]["map_theme"] == "plain"


def test_after_the_end_the_theme_can_change_but_nothing_else(club):
    club.gm.post(f"{club.route}finish/")
    assert set_theme(club, "plain")["settings"]["map_theme"] == "plain"
    set_theme(club, "fantasy", 409, fog="off")
    club.gm.patch(club.route, 409, name="Other", settings={"map_theme": "fantasy"})


def test_a_new_campaigns_map_has_the_names_of_its_theme(club):
    def names_in(**body):
        made = club.gm.post("campaigns/", name="New", settings={"map_theme": "far-future"}, **body)
        return club.gm.get(f"campaigns/{made['id']}/map/")["names"]

    usual = club.gm.post("maps/", **SIZE)["names"]
    assert names_in(generate=SIZE) == club.gm.post("maps/", **SIZE, theme="far-future")["names"]
    assert names_in(generate=SIZE) != usual
    assert names_in(generate=SIZE | {"theme": "fantasy"}) == usual
    assert club.gm.post("maps/", 400, **SIZE, theme="steampunk")["field"] == "theme"


@pytest.mark.parametrize("name", CHOICES["map_theme"])
def test_a_theme_draws_every_terrain_and_keeps_the_words_of_the_rules(name):
    theme = THEMES[name]
    assert all(kind in words.lower() for kind, words in theme.words.items())
    if theme.drawings is not None:
        needed = {"hills", "forest", "mountains", "pass", "city", "sprawl", "water", "port"}
        assert theme.drawings.keys() >= needed


def test_every_seat_is_lighter_than_all_the_far_futures_ground():
    def lightness(colour):
        red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    ground = max(lightness(THEMES["far-future"].colour(terrain)) for terrain in Terrain)
    assert min(lightness(seat.fill) for seat in COLOURS) > 2 * ground
