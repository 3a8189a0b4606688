from PIL import ImageChops, ImageColor

from campaign.core.game import Game
from campaign.core.seat_looks import colour_of
from campaign.models import Campaign
from campaign.poster.canvas import MapCanvas
from campaign.poster.page import draw_state
from rulebook.hexmap.grid import Hex


def test_a_bare_map_shows_rings_and_trails(club):
    game, state = Game(Campaign.objects.get(id=club.id)), club.state()
    canvas = MapCanvas(game.board)
    bare = draw_state(game, state, whole_page=False)
    assert bare.size == canvas.image.size

    ringed = draw_state(game, state, whole_page=False, rings=[Hex.named("F1")])
    left, top, right, bottom = ImageChops.difference(bare, ringed).getbbox()
    x, y = canvas.at(Hex.named("F1"))
    assert x - 80 < left < x < right < x + 80
    assert top < y < bottom < y + 80

    passed = [Hex.named(name) for name in ("C2", "D2", "E2")]
    trailed = draw_state(game, state, whole_page=False, trails=[(1, passed), (0, [])])
    assert trailed.getpixel(canvas.at(passed[1])) == ImageColor.getrgb(colour_of(1).fill)
