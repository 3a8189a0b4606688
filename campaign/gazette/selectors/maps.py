"""Draws the map as a turn left it, marking what changed hands and how armies moved."""

import hashlib
import io
import threading
from dataclasses import dataclass, field
from typing import Literal, cast

import orjson
from django.core.cache import cache

from campaign.core.game import Game
from campaign.gazette.selectors.season import Season
from campaign.maps.selectors.backdrops import backdrop_image
from campaign.models import Seat
from campaign.poster.page import draw_state
from campaign.state.documents.state import StateDocument
from rulebook.hexmap.grid import Hex

Size = Literal["large", "small"]

# The format and the longest side of each image that is kept of a drawing, the largest first.
_IMAGES = {"large": ("WEBP", 1600), "jpeg": ("JPEG", 1600), "small": ("WEBP", 800)}
_QUALITY = 72
_KEPT_SECONDS = 24 * 60 * 60
# A whole club opens a new gazette at once, and one drawing serves them all.
_drawing_lock = threading.Lock()


@dataclass(frozen=True)
class MapDrawing:
    """All that one picture of the map shows. Nothing is drawn until `image` is asked for."""

    game: Game
    state: StateDocument
    theme: str
    rings: list[Hex] = field(default_factory=list)
    trails: list[tuple[int, list[Hex]]] = field(default_factory=list)

    @property
    def version(self) -> str:
        """A hash of what it shows, so it changes with nothing that its viewer cannot see."""
        campaign = self.game.campaign
        shown = campaign.map_id, campaign.pack_id, self.theme, self.state, self.rings, self.trails
        return hashlib.sha256(orjson.dumps(shown, default=list)).hexdigest()[:32]

    def image(self, which: Size | Literal["jpeg"] = "large") -> bytes:
        key = f"map-drawing/{self.version}"
        if (images := cache.get(key)) is None:
            with _drawing_lock:
                images = cache.get_or_set(key, self._draw, _KEPT_SECONDS)
        return cast(dict[str, bytes], images)[which]

    def _draw(self) -> dict[str, bytes]:
        image = draw_state(
            self.game,
            self.state,
            backdrop=backdrop_image(self.game.campaign),
            theme=self.theme,
            whole_page=False,
            rings=self.rings,
            trails=self.trails,
        )
        images = {}
        for name, (kind, longest_side) in _IMAGES.items():
            image.thumbnail((longest_side, longest_side))
            image.save(written := io.BytesIO(), kind, quality=_QUALITY)
            images[name] = written.getvalue()
        return images


def turn_map(season: Season, number: int) -> MapDrawing:
    season.ended_turn(number)
    before, after = season.after(number - 1), season.after(number)
    state = _empty_state(season, after.seats)
    state |= {"holdings": after.holdings, "armies": after.armies, "hexes": after.hexes}
    numbers = {seat.id: seat.number for seat in after.seats}
    was_at = {army["id"]: army["hex"] for army in before.armies}
    return MapDrawing(
        after.game,
        state,
        after.game.settings.map_theme,
        rings=[Hex.named(at) for at in sorted(season.changed_hands(number))],
        trails=[
            (numbers[army["player"]], [Hex.named(start), Hex.named(army["hex"])])
            for army in after.armies
            if army["hex"] and (start := was_at.get(army["id"])) and start != army["hex"]
        ],
    )


def bare_map(season: Season) -> MapDrawing:
    """Return the map with no army or owner on it."""
    game = season.viewer.game
    return MapDrawing(game, _empty_state(season, []), game.settings.map_theme)


def _empty_state(season: Season, seats: list[Seat]) -> StateDocument:
    """Return the parts of a state that the poster reads, less any that play would change."""
    players = [
        {"id": seat.id, "number": seat.number, "team": seat.team or None, "home": seat.home}
        for seat in seats
    ]
    looks = {"picture": season.campaign.backdrop_fit}
    nothing: dict[str, object] = {"holdings": {}, "armies": [], "sightings": [], "engagements": []}
    you = {"player": None, "gm": False, "full_view": False}
    return cast(StateDocument, {"campaign": looks, "you": you, "players": players, **nothing})
