"""Draw a campaign's state as a poster."""

import io
import threading
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from campaign.core.child_process import run_in_child
from campaign.core.drawings.pack_art import shows_territory
from campaign.core.game import Game
from campaign.maps.selectors.backdrops import backdrop_image
from campaign.poster.changes import Trail
from campaign.poster.layout import draw_scene, png_of_scene
from campaign.poster.scene import Scene
from campaign.state.documents.state import StateDocument
from campaign.state.visible import VisibleState
from rulebook.hexmap.grid import Hex

# The largest map takes 150 MB to draw, and a FreeType face is not for two threads at once.
_drawing_lock = threading.Lock()
# A larger map is drawn by a child process, which holds up no move and gives its memory back.
MOST_HEXES_IN_PROCESS = 200


def draw_poster(picture: VisibleState, *, terrain: bool = True, theme: str | None = None) -> bytes:
    """Return the poster as a PNG. `terrain` is whether to mark terrain over the GM's picture."""
    state, viewer = picture.state(), picture.viewer
    webp = backdrop_image(viewer.campaign) if state["campaign"]["picture"] else None
    scene = _scene(viewer.game, state, webp, terrain, theme)
    with _drawing_lock:
        return _png_from_child(scene) if _is_large(scene) else png_of_scene(scene)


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
    scene = replace(
        _scene(game, state, backdrop, terrain, theme),
        whole_page=whole_page,
        rings=rings,
        trails=trails,
    )
    with _drawing_lock:
        if _is_large(scene):
            return Image.open(io.BytesIO(_png_from_child(scene)), formats=["PNG"])
        return draw_scene(scene)


def _is_large(scene: Scene) -> bool:
    return scene.board.width * scene.board.height > MOST_HEXES_IN_PROCESS


def _png_from_child(scene: Scene) -> bytes:
    # A fresh copy of the board has none of its cached tables, which would be slow to send.
    return run_in_child(png_of_scene, replace(scene, board=replace(scene.board)), needs_django=True)


def _scene(
    game: Game, state: StateDocument, backdrop: bytes | None, terrain: bool, theme: str | None
) -> Scene:
    return Scene(
        board=game.board,
        state=state,
        tags=game.pack.tags if game.pack else {},
        has_armies=game.has_armies,
        shows_territory=shows_territory(game),
        theme_id=theme or game.settings.map_theme,
        backdrop=backdrop,
        terrain=terrain,
    )
