"""Lay out the whole poster: a title, the map in its frame, the players, and a key."""

import io
import math
import threading
from collections.abc import Sequence

from PIL import Image, ImageDraw

from campaign.core.drawings.pack_art import shows_territory
from campaign.core.game import Game
from campaign.maps.selectors.backdrops import backdrop_image
from campaign.poster import lettering, seat_marks
from campaign.poster.canvas import INK, PAPER, MapCanvas
from campaign.poster.changes import Trail, paint_changes
from campaign.poster.ground import paint_ground
from campaign.poster.key import KeyEntry, key_entries
from campaign.poster.pieces import paint_pieces
from campaign.poster.territory import Territory, owners_in
from campaign.state.documents import StateDocument
from campaign.state.visible import VisibleState
from rulebook.hexmap.grid import Hex

_MARGIN, _HEADER_HEIGHT, _ROW_HEIGHT = 80, 210, 58
_NARROWEST = 1400
_PLAYER_WIDTH, _KEY_WIDTH = 430, 170
_MOST_PLAYERS = 24
_MUTED = "#6b5d47"
# The largest map takes 150 MB to draw, and a FreeType face is not for two threads at once.
_drawing_lock = threading.Lock()


def draw_poster(picture: VisibleState, *, terrain: bool = True) -> bytes:
    """Return the poster as a PNG. `terrain` is whether to mark terrain over the GM's picture."""
    state, viewer = picture.state(), picture.viewer
    webp = backdrop_image(viewer.campaign) if state["campaign"]["picture"] else None
    written = io.BytesIO()
    poster = draw_state(viewer.game, state, backdrop=webp, terrain=terrain)
    poster.save(written, "PNG", compress_level=3)
    return written.getvalue()


def draw_state(
    game: Game,
    state: StateDocument,
    *,
    backdrop: bytes | None = None,
    terrain: bool = True,
    theme: str | None = None,
    whole_page: bool = True,
    rings: Sequence[Hex] = (),
    trails: Sequence[Trail] = (),
) -> Image.Image:
    """Draw a state on its map, with the title, frame and key if `whole_page` is set.

    `backdrop` is the GM's picture, as WebP. With no `theme` the map has the campaign's.
    `rings` are hexes to mark as changed, and `trails` the ways that armies went.
    """
    fit = state["campaign"]["picture"]
    picture = (backdrop, fit) if backdrop and fit else None
    with _drawing_lock:
        canvas = MapCanvas(game.board)
        territory = Territory(canvas, owners_in(state)) if shows_territory(game) else None
        paint_ground(canvas, picture, territory, terrain=terrain)
        paint_changes(canvas, rings, trails)
        paint_pieces(canvas, state, game, territory)
        if not whole_page:
            return canvas.image
        key = key_entries(game, state, with_terrain=terrain or picture is None)
        return _lay_out_page(canvas, state, key, _subtitle(state, game))


def _lay_out_page(
    canvas: MapCanvas, state: StateDocument, key: list[KeyEntry], subtitle: str
) -> Image.Image:
    """Put the drawn map on a page, with the title above it and the players and key below."""
    width = max(canvas.image.width + 2 * _MARGIN, _NARROWEST)
    key_width = max(_KEY_WIDTH, *(round(lettering.text_width(text, 22)) + 68 for _, text in key))
    lists = [(_players(state), _PLAYER_WIDTH, 30), (key, key_width, 22)]
    across = [(width - 2 * _MARGIN) // each for _, each, _ in lists]
    rows = [math.ceil(len(part[0]) / count) for part, count in zip(lists, across, strict=True)]
    y = _HEADER_HEIGHT + canvas.image.height + 100
    poster = Image.new("RGB", (width, y + _ROW_HEIGHT * sum(rows) + 20), PAPER)

    title = lettering.printable(state["campaign"]["name"], 80, "Campaign map")
    size = min(76, 76 * (width - 2 * _MARGIN) / lettering.text_width(title, 76))
    lettering.write(poster, title, (width / 2, 70), size)
    lettering.write(poster, subtitle, (width / 2, 134), 30, colour=_MUTED)
    _paste_framed_map(poster, canvas, (width - canvas.image.width) // 2, _HEADER_HEIGHT)
    for (entries, each, size), count, height in zip(lists, across, rows, strict=True):
        left = (width - each * min(count, len(entries))) // 2
        for at, (mark, label) in enumerate(entries):
            x, middle = left + each * (at % count), y + _ROW_HEIGHT * (at // count)
            poster.paste(mark, (x + 22 - mark.width // 2, middle - mark.height // 2), mark)
            lettering.write(poster, label, (x + 52, middle), size, centred=False)
        y += _ROW_HEIGHT * height
    return poster


def _paste_framed_map(poster: Image.Image, canvas: MapCanvas, left: int, top: int) -> None:
    """Paste the map, and draw its border with the columns' letters and the rows' numbers."""
    right, bottom = left + canvas.image.width, top + canvas.image.height
    poster.paste(canvas.image, (left, top))
    pen = ImageDraw.Draw(poster)
    pen.rectangle((left - 3, top - 3, right + 2, bottom + 2), outline=INK, width=3)
    pen.rectangle((left - 46, top - 42, right + 45, bottom + 41), outline=_MUTED, width=1)
    every = math.ceil(22 / canvas.scale)
    for column in range(0, canvas.board.width, every):
        x, letters = left + canvas.at(Hex(column, 0))[0], str(Hex(column, 0)).removesuffix("1")
        for y in (top - 22, bottom + 22):
            lettering.write(poster, letters, (x, y), 22)
    for row in range(0, canvas.board.height, every):
        for x in (left - 24, right + 24):
            lettering.write(poster, str(row + 1), (x, top + canvas.at(Hex(0, row))[1]), 22)


def _subtitle(state: StateDocument, game: Game) -> str:
    """Say which turn and whose knowledge this is, so that nobody posts their secrets unawares."""
    campaign, you = state["campaign"], state["you"]
    when = {"lobby": "Before turn 1", "ended": f"At its end, in turn {campaign['turn']}"}
    whose = "what is public"
    if you["full_view"]:
        whose = "every army" if game.has_armies else "all that the GM knows"
    elif me := next((each for each in state["players"] if each["id"] == you["player"]), None):
        whose = f"what {lettering.printable(me['name'], 40, 'one player')} knows"
    turn = when.get(campaign["status"], f"Turn {campaign['turn']}")
    return f"{turn} · showing {whose}"


def _players(state: StateDocument) -> list[KeyEntry]:
    """Return each player's mark and label, with the leaders first."""
    players = sorted(state["players"], key=lambda player: -player["score"])
    entries = []
    for player in players[:_MOST_PLAYERS]:
        name = lettering.printable(player["name"], 20, f"Player {player['number'] + 1}")
        entries.append((seat_marks.mark(player["number"], 18), f"{name} · {player['score']:,}"))
    if more := len(players) - len(entries):
        entries.append((Image.new("RGBA", (1, 1)), f"and {more} more"))
    return entries
