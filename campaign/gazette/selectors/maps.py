"""Draws the map as a turn left it, marking what changed hands and how armies moved."""

import hashlib
import io
from dataclasses import dataclass, field
from typing import Literal, cast

import orjson
from django.core.cache import cache

from campaign.core.game import Game
from campaign.gazette.selectors.season import Season
from campaign.maps.selectors.backdrops import backdrop_image
from campaign.models import Seat
from campaign.poster.page import draw_state
from campaign.state.documents import StateDocument
from campaign.state.visible import VisibleState
from rulebook.hexmap.grid import Hex

Size = Literal["large", "small"]
Kind = Literal["WEBP", "JPEG"]

LONGEST_SIDES = {"large": 1600, "small": 800}
QUALITY = 72
KEPT_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class MapDrawing:
    """All that one picture of the map shows. Nothing is drawn until `image` is asked for."""

    game: Game
    state: StateDocument
    rings: list[Hex] = field(default_factory=list)
    trails: list[tuple[int, list[Hex]]] = field(default_factory=list)

    @property
    def version(self) -> str:
        """A hash of what it shows, so it changes with nothing that its viewer cannot see."""
        campaign = self.game.campaign
        shown = campaign.map_id, campaign.pack_id, self.state, self.rings, self.trails
        return hashlib.sha256(orjson.dumps(shown, default=list)).hexdigest()[:32]

    def image(self, kind: Kind = "WEBP", size: Size = "large") -> bytes:
        key = f"map-drawing/{self.version}/{kind}/{size}"
        side = LONGEST_SIDES[size]
        return cast(bytes, cache.get_or_set(key, lambda: self._draw(kind, side), KEPT_SECONDS))

    def _draw(self, kind: Kind, longest_side: int) -> bytes:
        image = draw_state(
            self.game,
            self.state,
            backdrop=backdrop_image(self.game.campaign),
            whole_page=False,
            rings=self.rings,
            trails=self.trails,
        )
        image.thumbnail((longest_side, longest_side))
        written = io.BytesIO()
        image.save(written, kind, quality=QUALITY)
        return written.getvalue()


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
        rings=[Hex.named(at) for at in sorted(season.changed_hands(number))],
        trails=[
            (numbers[army["player"]], [Hex.named(start), Hex.named(army["hex"])])
            for army in after.armies
            if army["hex"] and (start := was_at.get(army["id"])) and start != army["hex"]
        ],
    )


def bare_map(season: Season) -> MapDrawing:
    """Return the map with no army or owner on it."""
    return MapDrawing(season.viewer.game, _empty_state(season, []))


def _empty_state(season: Season, seats: list[Seat]) -> StateDocument:
    """Return the parts of a state that the poster reads, less any that play would change."""
    campaign = VisibleState(season.viewer).campaign()
    players = [
        {"id": seat.id, "number": seat.number, "team": seat.team or None, "home": seat.home}
        for seat in seats
    ]
    looks = {"picture": campaign["picture"], "settings": campaign["settings"]}
    nothing: dict[str, object] = {"holdings": {}, "armies": [], "sightings": [], "engagements": []}
    you = {"player": None, "gm": False, "full_view": False}
    return cast(StateDocument, {"campaign": looks, "you": you, "players": players, **nothing})
