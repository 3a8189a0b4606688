"""Hold a map as its file gives it, and build the board once each tile has a meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from campaign.imports.maps.own_terrain import new_letters
from campaign.imports.maps.terrain_words import IGNORE, ROAD, is_road
from campaign.imports.uploads import broken_file, too_large
from rulebook import limits
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import check_size
from rulebook.hexmap.flaws import dry_ports
from rulebook.hexmap.grid import Hex, Layout
from rulebook.hexmap.terrain import LETTERS, OwnTerrain, Terrain
from rulebook.table.wording import counted

MOST_TILES = 5_000
MOST_ROAD_STEPS = 100_000
_OTHER_PARITY = {
    Layout.ODD_Q: Layout.EVEN_Q,
    Layout.EVEN_Q: Layout.ODD_Q,
    Layout.ODD_R: Layout.EVEN_R,
    Layout.EVEN_R: Layout.ODD_R,
}

Meanings = Mapping[str, str | None]


@dataclass
class TileMap:
    """The tiles on each hex of an imported map, before they are turned into terrain.

    Hexes are in the file's own coordinates, which may be negative. Each has a stack of tiles, of
    which the last that means a terrain decides it. `guesses` gives each tile a terrain, ROAD,
    IGNORE, or None if it is unknown.
    """

    layout: Layout
    stacks: dict[Hex, list[str]] = field(default_factory=dict)
    guesses: dict[str, str | None] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    roads: set[Hex] = field(default_factory=set)
    names: dict[Hex, str] = field(default_factory=dict)
    ports: set[Hex] = field(default_factory=set)
    homes: list[Hex] = field(default_factory=list)
    missing_tilesets: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def paint(self, place: Hex, tile: str) -> None:
        """Put a tile on top of a hex's stack."""
        self.stacks.setdefault(place, []).append(tile)
        if len(self.stacks) > limits.MAP_SIDE**2:
            side = limits.MAP_SIDE
            raise too_large(f"A map may be at most {side} by {side} hexes; this one has more.")

    def add_tile(self, tile: str, guess: str | None) -> None:
        """Record a kind of tile, with the meaning guessed for it."""
        self.guesses.setdefault(tile, guess)
        check_tile_count(len(self.guesses))

    def add_roads_from_tiles(self) -> None:
        """Add a road wherever a tile, such as "forest road", is a terrain and a road as well."""
        paved = {tile for tile, guess in self.guesses.items() if guess != ROAD and is_road(tile)}
        self.roads |= {place for place, stack in self.stacks.items() if paved.intersection(stack)}

    def check_declared(self, columns: str | None, rows: str | None) -> None:
        """Warn if the file holds another number of hexes than its stated size gives."""
        if not all(side and side.isdecimal() and len(side) < 9 for side in (columns, rows)):
            return
        if (declared := int(columns or 0) * int(rows or 0)) != len(self.stacks):
            found = counted(len(self.stacks), "hex", "hexes")
            self.warnings.append(
                f"The file says that it has {columns} by {rows} hexes, which is {declared:,}, "
                f"but it holds {found}. It may be cut short."
            )

    def cropped(self) -> dict[Hex, Hex]:
        """Return where each painted hex is, once the top left of them all is A1."""
        left = min(place.column for place in self.stacks)
        top = min(place.row for place in self.stacks)
        return {place: Hex(place.column - left, place.row - top) for place in self.stacks}

    def hexes_by_tile(self) -> dict[str, list[Hex]]:
        """Return each tile's hexes after cropping, with the commonest tile first."""
        hexes: dict[str, list[Hex]] = {}
        for place, on_board in self.cropped().items():
            for tile in set(self.stacks[place]):
                hexes.setdefault(tile, []).append(on_board)
        return dict(sorted(hexes.items(), key=lambda item: (-len(item[1]), item[0])))


def check_tile_count(tiles: int) -> None:
    if tiles > MOST_TILES:
        raise too_large(f"A map may use at most {MOST_TILES:,} different tiles or words.")


def check_road_length(hexes: int) -> None:
    if hexes > MOST_ROAD_STEPS:
        raise too_large(f"A map's roads may be at most {MOST_ROAD_STEPS:,} hexes long in all.")


def build_board(
    tile_map: TileMap, meanings: Meanings, own_terrain: Mapping[str, OwnTerrain]
) -> tuple[Board, list[str]]:
    """Build the board, cropped to what is painted, with warnings of what it could not hold."""
    if not tile_map.stacks:
        raise broken_file("The map has no painted hexes.")
    cropped = tile_map.cropped()
    width, height = (max(axis) + 1 for axis in zip(*cropped.values(), strict=True))
    check_size(width, height, "file")

    letters = [[LETTERS[Terrain.OFF_MAP]] * width for _ in range(height)]
    own_letters = new_letters(own_terrain)
    land, paved, undecided = {}, set(), 0
    for place, stack in tile_map.stacks.items():
        meant = [meanings[tile] for tile in stack]
        terrain = _terrain(meant)
        letter = own_letters.get(terrain) or LETTERS[Terrain(terrain)]
        letters[cropped[place].row][cropped[place].column] = letter
        undecided += None in meant and set(meant) <= {None, IGNORE}
        if terrain in own_letters or Terrain(terrain).is_land:
            land[place] = cropped[place]
            if ROAD in meant:
                paved.add(place)
    if not land:
        raise broken_file("A map needs at least one land hex, and every hex of this one is water.")

    was, now = next(iter(cropped.items()))
    shift = was.column - now.column if tile_map.layout.flat_top else was.row - now.row
    board = Board(
        _OTHER_PARITY[tile_map.layout] if shift % 2 else tile_map.layout,
        tuple(map("".join, letters)),
        roads=frozenset(land[place] for place in tile_map.roads | paved if place in land),
        names={land[place]: name for place, name in tile_map.names.items() if place in land},
        ports=frozenset(land[place] for place in tile_map.ports if place in land),
        homes=tuple(dict.fromkeys(land[place] for place in tile_map.homes if place in land)),
        own_terrain=own_terrain,
    )
    board = replace(board, ports=board.ports.difference(dry_ports(board)))
    warnings = _loss_warnings(tile_map, set(land), undecided)
    if dry := len(tile_map.ports) - len(board.ports):
        warnings.append(
            f"A port is land beside water, so {counted(dry, 'port')} could not be kept."
        )
    if afloat := len({*tile_map.homes} - land.keys()):
        warnings.append(f"A home is on land, so {counted(afloat, 'home')} could not be kept.")
    return board, warnings


def _terrain(meant: list[str | None]) -> str:
    """Return the topmost terrain in a stack. A road on water is a bridge, and so is land."""
    bridged = False
    for meaning in reversed(meant):
        if meaning == ROAD:
            bridged = True
        elif meaning is not None and meaning != IGNORE:
            return Terrain.CLEAR if bridged and meaning == Terrain.WATER else meaning
    return Terrain.CLEAR


def _loss_warnings(tile_map: TileMap, land: set[Hex], undecided: int) -> list[str]:
    warnings = []
    if undecided:
        hexes = counted(undecided, "hex has", "hexes have")
        warnings.append(f"{hexes} only unknown tiles, read as clear until you give them a terrain.")
    if lost := len(tile_map.names.keys() - land):
        warnings.append(
            f"Only land can be named, so the names of {counted(lost, 'hex', 'hexes')} were dropped."
        )
    if on_water := len((tile_map.roads & tile_map.stacks.keys()) - land):
        warnings.append(f"Roads break off at {counted(on_water, 'hex', 'hexes')} of water.")
    return warnings
