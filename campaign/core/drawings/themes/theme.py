"""What a theme consists of. static/js/map/theme.js describes the same for the pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from campaign.core.drawings.strokes import Drawing
from rulebook.hexmap.terrain import OwnTerrain, Terrain
from rulebook.hexmap.themes import MapTheme

Face = Literal["serif", "sans"]


class Shallow(NamedTuple):
    """A band of water along the coast, and the thin line at its seaward edge."""

    colour: str
    ripple: str | None = None


class Shore(NamedTuple):
    """The lines where land meets water, from the sea inwards."""

    surf: str
    coast: str
    beach: str


class Road(NamedTuple):
    """A road's edges and middle, and its one colour from far off. A `glow` lights its middle."""

    casing: str
    surface: str
    far: str
    glow: str | None = None


class PosterColours(NamedTuple):
    """The colours that only the poster has. Each pair is for land and then for water."""

    paper: str
    muted: str
    shallows: tuple[Shallow, Shallow, Shallow, Shallow]
    hex_names: tuple[str, str]


@dataclass(frozen=True, eq=False)
class Theme:
    """The colours, drawings and words of a map."""

    id: MapTheme
    face: Face

    ink: str
    """The colour of lettering and borders. `paper` is what they are drawn on, or outlined in."""

    paper: str
    margin: str

    shallows: tuple[Shallow, Shallow, Shallow, Shallow, Shallow]
    """From the open sea inwards."""

    shore: Shore
    road: Road

    grid: tuple[str, str]
    """Over land, and over water."""

    hex_names: Mapping[str, tuple[str, str | None]]
    """The colour and halo of a hex's name, by its terrain. Any other terrain is "busy"."""

    poster: PosterColours

    mottle: tuple[str, str] | None = None
    """The colours of the light and the dark patches that lie over all the ground."""

    colours: Mapping[Terrain, tuple[str, str]] = field(default_factory=dict)
    """A terrain's colour from near and from far off. One that is left out has its own, toned."""

    outlines: Mapping[Terrain, str] = field(default_factory=dict)
    """The colour of a line round each patch of a terrain."""

    tone: tuple[str, float] = ("#000000", 0)
    """A colour, and how much of it is mixed into the ground of a pack's terrain."""

    drawings: Mapping[str, tuple[Drawing, ...]] | None = None
    """The variants of each symbol: a terrain's id, or one of "pass", "outskirts", "harbour",
    "port" and "compass". With None, the pages and the poster paint their own."""

    words: Mapping[str, str] = field(default_factory=dict)
    """Other names for lines of the key. Each contains the word that the rules use."""

    frame: Literal["ruled", "brackets"] = "ruled"

    saves_ink: bool = False
    """Whether areas are left white, and told apart by lines and numbers alone."""

    def colour(self, terrain: Terrain, *, far: bool = False) -> str:
        entry = terrain.entry
        if terrain in self.colours:
            return self.colours[terrain][far]
        return self.toned((far and entry.far_colour) or entry.colour or self.margin)

    def label(self, terrain: Terrain) -> str:
        return self.words.get(terrain.value, terrain.label)

    def name_of(self, terrain: OwnTerrain) -> str:
        """Return a pack's name for its terrain, unless it has left ours."""
        return self.label(terrain.like) if terrain.name == terrain.like.label else terrain.name

    def toned(self, colour: str) -> str:
        """Bring a colour that was chosen for the fantasy theme into this one's range."""
        return mixed(colour, *self.tone)

    def toned_drawing(self, drawing: Drawing) -> Drawing:
        """Return a pack's drawing, in bare lines if the theme saves ink."""
        if not self.saves_ink:
            return drawing
        return tuple(
            stroke._replace(fill=stroke.fill and self.paper, line=self.ink, width=2.4)
            for stroke in drawing
            if stroke.line
        )


def mixed(colour: str, other: str, share: float) -> str:
    """Mix a share of another colour into one. Both are written as #rrggbb."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()
