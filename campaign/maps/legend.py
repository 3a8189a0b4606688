"""The map's key: each terrain with this campaign's movement cost (M2), and a pack's marks."""

from typing import TypedDict

from campaign.core.drawings.pack_art import shows_territory
from campaign.core.drawings.themes import THEMES
from campaign.core.game import Game
from rulebook.hexmap.move_graph import cost_of
from rulebook.hexmap.steps import movement_points
from rulebook.hexmap.terrain import LETTERS, OwnTerrain, Terrain
from rulebook.packs.definitions import Kind, Tag


class LegendEntry(TypedDict):
    """One line of the map's key. `cost` is its note, and `holding` whether it can be owned."""

    kind: str
    label: str
    cost: str
    holding: bool


def kind_of(own: OwnTerrain) -> str:
    """Name a pack's terrain for the key's pictures, apart from such kinds as "road"."""
    return f"terrain:{own.id}"


def legend(game: Game) -> list[LegendEntry]:
    movement, marches = game.rules.movement, game.has_armies
    theme = THEMES[game.settings.map_theme]
    water = f"{movement_points(movement.water)} MP, by sea only"
    road = f"{movement_points(movement.road_step)} MP a road step"
    ours = {LETTERS[each]: _land(each, None, game) for each in Terrain if each.is_land}
    own = {letter: _land(each.like, each, game) for letter, each in game.board.own_terrain.items()}
    return [
        *(ours | own).values(),
        _entry(
            Terrain.WATER.value, theme.label(Terrain.WATER), water if marches else "cannot be owned"
        ),
        _entry("road", theme.words.get("road", "Road"), road if marches else ""),
        _entry(
            "port",
            theme.words.get("port", "Port"),
            "sea moves start here" if marches else "can be owned",
            holding=True,
        ),
        *(_territory(game) if shows_territory(game) else ()),
    ]


def tags_on_the_map(game: Game) -> list[Tag]:
    tags = game.pack.tags.values() if game.pack else ()
    return [tag for tag in tags if tag.on in (Kind.HEX, Kind.ARMY)]


def _entry(kind: str, label: str, note: str, *, holding: bool = False) -> LegendEntry:
    return {"kind": kind, "label": label, "cost": note, "holding": holding}


def _land(terrain: Terrain, own: OwnTerrain | None, game: Game) -> LegendEntry:
    is_ownable = terrain.is_holding or bool(own and own.ownable)
    notes = []
    if game.has_armies:
        thirds = cost_of(terrain, own, game.rules.movement)
        notes.append("all the MP left" if thirds is None else f"{movement_points(thirds)} MP")
    if not game.has_armies or (game.board.has_ownable_ground and not is_ownable):
        notes.append("can be owned" if is_ownable else "cannot be owned")
    theme = THEMES[game.settings.map_theme]
    kind, label = (
        (kind_of(own), theme.name_of(own)) if own else (terrain.value, theme.label(terrain))
    )
    return _entry(kind, label, ", ".join(notes), holding=is_ownable)


def _territory(game: Game) -> list[LegendEntry]:
    entries = [
        _entry("realm", "Owned", "with its owner's shape"),
        _entry("front", "Front", "where enemies' lands meet"),
    ]
    if game.campaign.seats.present().exclude(team="").exists():
        entries.append(_entry("allies", "Dots", "between allies, whose land has one colour"))
    if game.pack and game.pack.analysis.has_supply:
        entries.append(_entry("source", "Source", "supply is traced to it"))
        entries.append(_entry("cut-off", "Hatched", "out of supply"))
    if game.hides_ground:
        entries.append(_entry("remembered", "Hollow shape", "owner as last seen"))
    return entries
