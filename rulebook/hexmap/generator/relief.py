"""Mountain ranges, their foothills, downs and forests."""

from rulebook.dice import Stream
from rulebook.hexmap.generator.draft_map import DraftMap
from rulebook.hexmap.generator.noise import highest, rough_noise
from rulebook.hexmap.terrain import Terrain


def shape_relief(draft: DraftMap, stream: Stream) -> None:
    """Paint mountains, hills and forests on the land."""
    land = draft.land()
    # Features grow with the map, but slowly: an army still moves four hexes.
    grain = min(3 + (draft.columns + draft.rows) / 45, 13)
    peaks = _raise_ranges(draft, land, grain, stream)
    for peak in peaks:
        for cell in draft.neighbours[peak]:
            if draft.ground[cell] is Terrain.CLEAR and stream.fraction() < 0.36:
                draft.ground[cell] = Terrain.HILLS
    _cover(draft, Terrain.FOREST, stream.between(0.21, 0.3), grain, stream)
    _cover(draft, Terrain.HILLS, stream.between(0.05, 0.09), grain * 0.7, stream)


def _raise_ranges(draft: DraftMap, land: list[int], grain: float, stream: Stream) -> list[int]:
    inland = draft.spread([cell for cell in draft.cells if not draft.is_land(cell)]).steps
    wanted = len(land) * stream.between(0.055, 0.085)
    peaks: list[int] = []
    crowded: set[int] = set()
    for start in sorted(land, key=lambda cell: -min(inland[cell], 3) - 2 * stream.fraction()):
        if len(peaks) >= wanted:
            break
        if start in crowded:
            continue
        length = min(grain * grain * stream.between(0.3, 0.6), wanted - len(peaks) + 1)
        ridge = _ridge(draft, start, round(length), stream)
        spurs = [stream.pick(draft.neighbours[cell]) for cell in ridge for _ in range(3)]
        ridge += [cell for cell in spurs if inland[cell] > 1 and stream.fraction() < grain / 22]
        draft.paint(ridge, Terrain.MOUNTAINS)
        peaks += dict.fromkeys(ridge)
        crowded |= draft.around(ridge, round(grain))
    return peaks


def _ridge(draft: DraftMap, start: int, length: int, stream: Stream) -> list[int]:
    """Return a ridge's cells. It wanders between two neighbouring directions, which may swing."""
    heading = stream.die()
    ridge = [start]
    while len(ridge) < length:
        if stream.fraction() < 0.12:
            heading += stream.pick((-1, 1))
        around = draft.layout.neighbours(draft.hex(ridge[-1]))
        step = draft.cell(around[(heading + stream.die(2)) % 6])
        if step is None or draft.ground[step] is not Terrain.CLEAR:
            break
        ridge.append(step)
    return ridge


def _cover(draft: DraftMap, terrain: Terrain, share: float, grain: float, stream: Stream) -> None:
    clear = [cell for cell in draft.cells if draft.ground[cell] is Terrain.CLEAR]
    growth = rough_noise([draft.centres[cell] for cell in clear], grain, 1.2, stream)
    draft.paint(highest(clear, growth, share), terrain)
