"""Draw a scene, and lay out its page: a title, the map in its frame, the players, and a key."""

import io
import math

from PIL import Image

from campaign.poster import frame, lettering, seat_marks
from campaign.poster.canvas import MapCanvas
from campaign.poster.changes import paint_changes
from campaign.poster.ground import paint_ground, shows_far_colours
from campaign.poster.key import KeyEntry, key_entries
from campaign.poster.pieces import paint_pieces
from campaign.poster.scene import Scene
from campaign.poster.territory import Territory, owners_in

_MARGIN, _HEADER_HEIGHT, _ROW_HEIGHT = 80, 210, 58
_NARROWEST = 1400
_PLAYER_WIDTH, _KEY_WIDTH = 430, 170
_MOST_PLAYERS = 24


def png_of_scene(scene: Scene) -> bytes:
    written = io.BytesIO()
    draw_scene(scene).save(written, "PNG", compress_level=3)
    return written.getvalue()


def draw_scene(scene: Scene) -> Image.Image:
    state, fit = scene.state, scene.state["campaign"]["picture"]
    picture = (scene.backdrop, fit) if scene.backdrop and fit else None
    canvas = MapCanvas(scene.board, scene.theme)
    territory = Territory(canvas, owners_in(state)) if scene.shows_territory else None
    paint_ground(canvas, picture, territory, terrain=scene.terrain)
    paint_changes(canvas, scene.rings, scene.trails)
    paint_pieces(canvas, state, scene.tags, territory)
    if not scene.whole_page:
        return canvas.image
    with_terrain = scene.terrain or picture is None
    key = key_entries(scene, with_terrain=with_terrain, far=shows_far_colours(canvas))
    return _lay_out_page(canvas, scene, key)


def _lay_out_page(canvas: MapCanvas, scene: Scene, key: list[KeyEntry]) -> Image.Image:
    """Put the drawn map on a page, with the title above it and the players and key below."""
    theme, face = scene.theme, scene.theme.face
    width = max(canvas.image.width + 2 * _MARGIN, _NARROWEST)
    lists = [
        (entries, _column_width(scene, entries, size, least), size)
        for entries, size, least in ((_players(scene), 30, _PLAYER_WIDTH), (key, 22, _KEY_WIDTH))
    ]
    across = [(width - 2 * _MARGIN) // each for _, each, _ in lists]
    rows = [math.ceil(len(part[0]) / count) for part, count in zip(lists, across, strict=True)]
    y = _HEADER_HEIGHT + canvas.image.height + 100
    poster = frame.blank_page(theme, (width, y + _ROW_HEIGHT * sum(rows) + 20))

    title = lettering.printable(scene.state["campaign"]["name"], 80, "Campaign map")
    if theme.frame == "brackets":
        title = title.upper()
    size = min(76, 76 * (width - 2 * _MARGIN) / lettering.text_width(title, 76, face))
    lettering.write(poster, title, (width / 2, 70), size, colour=theme.ink, face=face)
    subtitle = _subtitle(scene)
    lettering.write(poster, subtitle, (width / 2, 134), 30, colour=theme.poster.muted, face=face)
    frame.paste_framed_map(poster, canvas, (width - canvas.image.width) // 2, _HEADER_HEIGHT)
    for (entries, each, size), count, height in zip(lists, across, rows, strict=True):
        left = (width - each * min(count, len(entries))) // 2
        for at, (mark, label) in enumerate(entries):
            x, middle = left + each * (at % count), y + _ROW_HEIGHT * (at // count)
            poster.paste(mark, (x + 22 - mark.width // 2, middle - mark.height // 2), mark)
            lettering.write(
                poster, label, (x + 52, middle), size, colour=theme.ink, face=face, centred=False
            )
        y += _ROW_HEIGHT * height
    return poster


def _column_width(scene: Scene, entries: list[KeyEntry], size: int, least: int) -> int:
    widths = (lettering.text_width(text, size, scene.theme.face) for _, text in entries)
    return max([least, *(round(width) + 68 for width in widths)])


def _subtitle(scene: Scene) -> str:
    """Say which turn and whose knowledge this is, so that nobody posts their secrets unawares."""
    state = scene.state
    campaign, you = state["campaign"], state["you"]
    when = {"lobby": "Before turn 1", "ended": f"At its end, in turn {campaign['turn']}"}
    whose = "what is public"
    if you["full_view"]:
        whose = "every army" if scene.has_armies else "all that the GM knows"
    elif me := next((each for each in state["players"] if each["id"] == you["player"]), None):
        whose = f"what {lettering.printable(me['name'], 40, 'one player')} knows"
    turn = when.get(campaign["status"], f"Turn {campaign['turn']}")
    return f"{turn} · showing {whose}"


def _players(scene: Scene) -> list[KeyEntry]:
    """Return each player's mark and label, with the leaders first."""
    players = sorted(scene.state["players"], key=lambda player: -player["score"])
    mark = seat_marks.numbered_mark if scene.theme.saves_ink else seat_marks.mark
    entries = []
    for player in players[:_MOST_PLAYERS]:
        name = lettering.printable(player["name"], 20, f"Player {player['number'] + 1}")
        radius = 23 if scene.theme.saves_ink else 18
        entries.append((mark(player["number"], radius), f"{name} · {player['score']:,}"))
    if more := len(players) - len(entries):
        entries.append((Image.new("RGBA", (1, 1)), f"and {more} more"))
    return entries
