"""Decide where the land is, and where the sea."""

from rulebook.dice import Stream
from rulebook.hexmap.generator import landforms
from rulebook.hexmap.generator.draft_map import DraftMap
from rulebook.hexmap.generator.noise import highest, noise, rough_noise
from rulebook.hexmap.generator.quota import is_compact
from rulebook.hexmap.terrain import Terrain

_LAND_A_PLAYER = 16
_MOST_LAND = 0.88
_SMALLEST_ISLAND = 3
_ROOM_FOR_ISLANDS = 200


def raise_land(draft: DraftMap, players: int, stream: Stream) -> frozenset[int]:
    """Paint the land, and return the sea that all of it touches. Any other water is a lake."""
    needed = players * _LAND_A_PLAYER / len(draft.cells)
    roomy = len(draft.cells) >= _ROOM_FOR_ISLANDS and needed < 0.5
    form = stream.pick(landforms.ALL if roomy else landforms.ONE_LAND)(stream)
    small_map_bonus = min(0.15, 8 / len(draft.cells))
    share = min(_MOST_LAND, max(form.land_share + small_map_bonus, needed))
    draft.paint(highest(draft.cells, _heights(draft, form, stream), share), Terrain.CLEAR)
    _trim_spits(draft)
    compact = is_compact(len(draft.cells), players)
    if roomy and not compact:
        _scatter_isles(draft, stream)
    for island in draft.lands()[1:]:
        if len(island) < _SMALLEST_ISLAND:
            draft.paint(island, Terrain.WATER)
    if compact:
        _join_lands(draft)
    return _share_one_sea(draft)


def _heights(draft: DraftMap, form: landforms.Landform, stream: Stream) -> list[float]:
    span = (draft.columns + draft.rows) / 2
    xs, ys = zip(*draft.centres, strict=True)
    left, top = min(xs), min(ys)
    half_width, half_height = (max(xs) - left) / 2, (max(ys) - top) / 2
    bends = noise(draft.centres, span / 2.5, stream)
    bumps = rough_noise(draft.centres, max(span / 5.5, 2.5), 1.3, stream)
    heights = []
    for (x, y), bend, bump in zip(draft.centres, bends, bumps, strict=True):
        across, down = (x - left) / half_width - 1, (y - top) / half_height - 1
        if half_height > half_width:
            across, down = down, across
        across += 0.22 * bend * (1 - across * across)
        down += 0.22 * bend * (1 - down * down)
        heights.append(form.height(across, down) + form.roughness * bump)
    return heights


def _trim_spits(draft: DraftMap) -> None:
    """Sink land that only grazes the map's edge: it looks cut off, and would split the sea."""
    rim = {cell for cell in draft.land() if len(draft.neighbours[cell]) < 6}
    for stretch in draft.regions(rim.__contains__):
        if len(stretch) < min(6, draft.rows // 2, draft.columns // 2):
            draft.paint(stretch, Terrain.WATER)


def _scatter_isles(draft: DraftMap, stream: Stream) -> None:
    offshore = draft.spread(draft.land()).steps
    open_water = {
        cell for cell in draft.cells if offshore[cell] >= 2 and len(draft.neighbours[cell]) == 6
    }
    sites = stream.shuffled(sorted(cell for cell in open_water if offshore[cell] <= 7))
    for site in sites[: stream.die(2) + len(sites) // 160]:
        isle = [site] if site in open_water else []
        for _ in range(1 + stream.die(4) + len(sites) // 900):
            shore = [other for cell in isle for other in draft.neighbours[cell]]
            shore = [cell for cell in shore if cell in open_water and cell not in isle]
            if shore:
                isle.append(stream.pick(shore))
        draft.paint(isle, Terrain.CLEAR)
        open_water -= {near for cell in isle for near in draft.within(cell, 2)}


def _join_lands(draft: DraftMap) -> None:
    """Raise an isthmus from each island to the mainland, so that no home is safe overseas."""
    while len(lands := draft.lands()) > 1:
        steps = draft.spread(lands[0]).steps
        cell = min(lands[1], key=steps.__getitem__)
        while steps[cell]:
            nearer = sorted(draft.neighbours[cell], key=steps.__getitem__)
            draft.paint(nearer[:2], Terrain.CLEAR)
            cell = nearer[0]


def _share_one_sea(draft: DraftMap) -> frozenset[int]:
    """Return the sea, after filling in each lake around land that could not be reached (M7)."""
    largest, *lakes = draft.regions(lambda cell: not draft.is_land(cell))
    sea = frozenset(largest)
    cut_off = {
        cell
        for region in draft.lands()
        if all(sea.isdisjoint(draft.neighbours[cell]) for cell in region)
        for cell in region
    }
    for lake in lakes:
        if any(not cut_off.isdisjoint(draft.neighbours[cell]) for cell in lake):
            draft.paint(lake, Terrain.CLEAR)
    return sea
