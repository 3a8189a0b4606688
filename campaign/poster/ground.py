"""Draw what lies under the pieces: sea and land, the GM's picture, the grid and the roads."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from campaign.core.drawings import terrain_art
from campaign.poster import glyphs, marks, symbols
from campaign.poster.backdrop import mark_terrain, paste_picture
from campaign.poster.canvas import MapCanvas, Point, between
from campaign.poster.territory import Territory
from campaign.state.documents.campaign import MapPictureDocument
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.terrain import OwnTerrain, Terrain

# For each of the theme's shallows: how far the land is blurred, in hex sides.
_SHALLOWS = (1.5, 0.9, 0.5, 0.25)
# The land that is not clear, in the order of painting. Land with no symbol comes last.
WASHED = [
    terrain
    for terrain in dict.fromkeys((*glyphs.TERRAIN_SYMBOLS, *Terrain))
    if terrain.is_land and terrain is not Terrain.CLEAR
]
_UNDER_ROADS = [Terrain.HILLS, Terrain.FOREST, Terrain.MOUNTAINS]
# Washes are laid out at no more pixels to a side than this, and then enlarged.
_MASK_SCALE = 14
_GRID_FROM_SCALE = 10


def paint_ground(
    canvas: MapCanvas,
    picture: tuple[bytes, MapPictureDocument] | None,
    territory: Territory | None,
    *,
    terrain: bool,
) -> None:
    """Draw the ground. `terrain` is whether to mark terrain over the GM's picture."""
    hexes: defaultdict[Terrain, list[Hex]] = defaultdict(list)
    own: defaultdict[OwnTerrain, list[Hex]] = defaultdict(list)
    for place in canvas.board.hexes():
        if changed := canvas.board.own_terrain_at(place):
            own[changed].append(place)
        has_own_art = changed and changed.art
        hexes[Terrain.CLEAR if has_own_art else canvas.board.terrain(place)].append(place)
    theme = canvas.theme
    own_colours = [
        (colour, own[each]) for each in own if (colour := terrain_art.colour_of(each, theme))
    ]
    _paint_terrain_colours(canvas, hexes, own_colours)
    if not picture:
        if territory:
            territory.paint_tints()
        _paint_grid(canvas)
    _paint_textures(canvas, hexes, own)
    _paint_glyphs(canvas, hexes, _UNDER_ROADS)
    marks.paint_own_terrain(canvas, own)
    _paint_roads(canvas)
    _paint_glyphs(
        canvas, hexes, [each for each in glyphs.TERRAIN_SYMBOLS if each not in _UNDER_ROADS]
    )
    board = canvas.board
    symbols.stamp_on(
        canvas, "harbour", (at for at in board.ports if not board.terrain(at).is_holding)
    )
    marks.paint_initials(canvas, own)
    if not picture:
        return
    covered = paste_picture(canvas, *picture)
    if territory:
        territory.paint_tints()
    if covered and terrain:
        with canvas.only_within(covered):
            mark_terrain(canvas, hexes, [*WASHED, Terrain.WATER])
            for colour, places in own_colours:
                canvas.tint(places, colour, 0.5)
            marks.paint_own_terrain(canvas, own)
            _paint_roads(canvas)
            _paint_glyphs(canvas, hexes, [Terrain.CITY])
            marks.paint_initials(canvas, own)
    _paint_grid(canvas)


def shows_far_colours(canvas: MapCanvas) -> bool:
    """Whether terrain is shaded, since bare lines would be too faint at this size."""
    return canvas.theme.saves_ink and canvas.scale < _GRID_FROM_SCALE


def _paint_roads(canvas: MapCanvas) -> None:
    roads, road, width = list(_roads(canvas)), canvas.theme.road, 0.13 * canvas.scale
    if canvas.scale < _GRID_FROM_SCALE:
        canvas.draw_lines(roads, road.far, 1 if canvas.theme.saves_ink else width + 1)
    elif road.glow:
        canvas.draw_lines(roads, road.casing, 1.3 * width + 1)
        canvas.draw_lines(roads, road.glow, 0.8 * width, opacity=0.4)
        canvas.draw_lines(roads, road.surface, max(1, 0.3 * width))
    else:
        canvas.draw_lines(roads, road.casing, width + 1)
        canvas.draw_lines(roads, road.surface, width - 2)


def _paint_terrain_colours(
    canvas: MapCanvas, hexes: dict[Terrain, list[Hex]], own_colours: list[tuple[str, list[Hex]]]
) -> None:
    """Fill the sea, the coast and each terrain with its colour."""
    masks, image, theme = _MaskMaker(canvas), canvas.image, canvas.theme
    land_hexes = [place for terrain, places in hexes.items() if terrain.is_land for place in places]
    land = masks.cover([*land_hexes, *_land_beyond_edge(canvas, land_hexes)])
    image.paste(theme.colour(Terrain.WATER), (0, 0, *image.size))
    for spread, (colour, ripple) in zip(_SHALLOWS, theme.poster.shallows, strict=True):
        if ripple:
            image.paste(ripple, mask=masks.roughen(land, spread, level=28 - 1.5 / spread))
        image.paste(colour, mask=masks.roughen(land, spread, level=28))
    image.paste(theme.shore.coast, mask=masks.roughen(land, 0.16, level=104))
    dry = masks.roughen(land, 0.16, level=128)
    image.paste(theme.shore.beach, mask=dry)
    image.paste(theme.colour(Terrain.CLEAR), mask=masks.roughen(land, 0.16, level=190))
    far = shows_far_colours(canvas)
    ours = [(theme.colour(each, far=far), theme.outlines.get(each), hexes[each]) for each in WASHED]
    for colour, outline, places in (*ours, *((colour, None, at) for colour, at in own_colours)):
        cover = masks.cover(places)
        for paint, level in ((outline, 128), (colour, 140)) if places else ():
            if paint:
                image.paste(paint, mask=ImageChops.darker(masks.roughen(cover, 0.2, level), dry))
    canvas.trim(canvas.board.hexes())


def _land_beyond_edge(canvas: MapCanvas, land_hexes: list[Hex]) -> Iterator[Hex]:
    """Yield the hexes just off the map where land goes on, so that the edge is no coast."""
    board, around = canvas.board, canvas.board.layout.neighbours
    if canvas.scale >= _GRID_FROM_SCALE:
        outside = {other for place in land_hexes for other in around(place) if other not in board}
        yield from (place for place in outside if not any(map(board.is_water, around(place))))


class _MaskMaker:
    """A maker of masks, which turns a set of hexes into a shape with a soft, uneven edge."""

    def __init__(self, canvas: MapCanvas) -> None:
        self.canvas = canvas
        self.zoom = min(_MASK_SCALE / canvas.scale, 0.6)
        self.size = (
            round(canvas.image.width * self.zoom) or 1,
            round(canvas.image.height * self.zoom) or 1,
        )
        across, down = (round(2.5 * length / canvas.scale) + 2 for length in canvas.image.size)
        speckles = Image.frombytes("L", (across, down), random.Random(0).randbytes(across * down))
        # Only watercolour has a ragged edge.
        self.calm = 7 if canvas.theme.drawings is None else 60
        speckles = speckles.resize(self.size, Image.Resampling.BICUBIC)
        self.noise = speckles.point(lambda level: level // self.calm)

    def cover(self, places: Iterable[Hex]) -> Image.Image:
        """Return a mask of exactly these hexes."""
        mask = Image.new("L", self.size)
        pen = ImageDraw.Draw(mask)
        for place in places:
            corners = (self.canvas.pixel(at, self.zoom) for at in self.canvas.corners(place))
            pen.polygon([(x - 0.5, y - 0.5) for x, y in corners], 255)
        return mask

    def roughen(self, cover: Image.Image, spread: float, level: float) -> Image.Image:
        """Blur a mask and keep what is above `level`: low grows the shape, and high shrinks it."""
        soft = cover.filter(ImageFilter.GaussianBlur(spread * self.canvas.scale * self.zoom))
        rough = ImageChops.add(soft, self.noise, offset=-(128 // self.calm))
        sharpness = max(1.5, spread * self.canvas.scale * (3 if level < 64 else 1.6))
        ramp = [max(0, min(255, round(128 + (v - level) * sharpness))) for v in range(256)]
        ramp[0] = 0
        return rough.resize(self.canvas.image.size, Image.Resampling.BILINEAR).point(ramp)


def _paint_textures(
    canvas: MapCanvas, hexes: dict[Terrain, list[Hex]], own: marks.OwnHexes
) -> None:
    """Draw the faint marks on open ground and water, if the theme has any."""
    if canvas.scale < _GRID_FROM_SCALE:
        return
    board, chance = canvas.board, random.Random(0).random
    taken = {*board.roads, *board.ports, *(place for places in own.values() for place in places)}
    bare = [place for place in hexes[Terrain.CLEAR] if place not in taken and chance() < 0.6]
    near_cities = {other for city in hexes[Terrain.CITY] for other in board.neighbours(city)}
    symbols.stamp_on(canvas, "outskirts", (place for place in bare if place in near_cities))
    symbols.stamp_on(canvas, "clear", (place for place in bare if place not in near_cities))
    share = 1 if canvas.theme.saves_ink else 0.25
    symbols.stamp_on(canvas, "water", (at for at in hexes[Terrain.WATER] if chance() < share))


def _paint_glyphs(canvas: MapCanvas, hexes: dict[Terrain, list[Hex]], kinds: list[Terrain]) -> None:
    for terrain in kinds:
        has_passes = terrain is Terrain.MOUNTAINS and canvas.theme.drawings is not None
        passes = canvas.board.roads if has_passes else frozenset()
        symbols.stamp_on(canvas, "pass", (place for place in hexes[terrain] if place in passes))
        symbols.stamp_on(canvas, terrain, (at for at in hexes[terrain] if at not in passes))


def _paint_grid(canvas: MapCanvas) -> None:
    if canvas.scale >= _GRID_FROM_SCALE:
        outlines = map(canvas.corners, canvas.board.hexes())
        colour, opacity = canvas.theme.grid[0][:7], int(canvas.theme.grid[0][7:], 16) / 255
        canvas.draw_lines(([*corners, corners[0]] for corners in outlines), colour, 1, opacity)


def _roads(canvas: MapCanvas) -> Iterator[list[Point]]:
    """Yield the lines of the roads.

    A road bends through a hex with two ways out. Elsewhere its arms meet at the centre.
    """
    layout, roads = canvas.board.layout, canvas.board.roads
    for place in roads:
        x, y = middle = layout.centre(place)
        joined = (layout.centre(other) for other in layout.neighbours(place) if other in roads)
        ends = [between(middle, centre, 0.51) for centre in joined]
        if len(ends) == 2:
            shares = [step / 8 for step in range(9)]
            yield [
                between(between(ends[0], middle, at), between(middle, ends[1], at), at)
                for at in shares
            ]
        else:
            yield from ([middle, end] for end in ends or [(x - 0.35, y), (x + 0.35, y)])
