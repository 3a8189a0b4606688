import io

import pytest
from PIL import Image, ImageChops, ImageStat

from campaign.core.game import Game
from campaign.models import Campaign
from campaign.poster import page
from tests.campaign.club import MAP

SWAMP = {"name": "Swamp", "letter": "w", "like": "forest", "art": "marsh", "ownable": True}
SWAMPY = MAP | {"rows": ["..ww.h..", *MAP["rows"][1:]], "roads": ["B2", "C2"]}


def draw(club, state=None, **options):
    game = Game(Campaign.objects.get(id=club.id))
    return page.draw_state(game, state or club.state(), **options)


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


@pytest.fixture
def fens(make_campaign):
    pack = {"name": "Fens", "terrain": {"swamp": SWAMP}}
    club = make_campaign(board=SWAMPY, pack=pack, map_theme="far-future").start()
    club.place(club.blue, "C1")
    return club


def test_the_campaigns_theme_is_drawn_unless_another_is_asked_for(fens):
    assert darkness(draw(fens)) > 0.8
    assert 0.1 < darkness(draw(fens, theme="fantasy")) < 0.4
    assert darkness(draw(fens, theme="plain")) < 0.06


def test_the_plain_theme_prints_the_gms_picture_as_a_pale_grey(club):
    picture, state = io.BytesIO(), club.state()
    Image.new("RGB", (40, 30), "#600000").save(picture, "WEBP")
    state["campaign"]["picture"] = {"left": -2, "top": -2, "width": 20, "height": 12}
    drawn = draw(club, state, backdrop=picture.getvalue(), theme="plain", whole_page=False)
    red, green, blue = drawn.getpixel((drawn.width // 2 + 20, 70))
    assert 170 < red == green == blue < 220


def test_a_child_process_draws_the_same_as_the_server(fens, monkeypatch):
    in_the_server = draw(fens)
    monkeypatch.setattr(page, "MOST_HEXES_IN_PROCESS", 0)
    monkeypatch.setattr(page, "draw_scene", None)
    assert ImageChops.difference(draw(fens), in_the_server).getbbox() is None
