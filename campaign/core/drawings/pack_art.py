"""What a page needs in order to draw a pack's map. static/js/map/pack-art.js reads it."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from campaign.core.drawings import terrain_art
from campaign.core.drawings.strokes import Drawing
from campaign.core.drawings.tag_icons import ICONS, MORE_TAGS, SUPPLY_SOURCE
from campaign.core.drawings.themes import THEMES, Theme
from campaign.core.game import Game
from rulebook.hexmap.terrain import OwnTerrain


class TerrainLook(TypedDict):
    """How a pack's terrain is drawn. Where a part is null, it has that of what it is `like`."""

    id: str
    name: str
    like: str
    colour: str | None
    drawing: Drawing | None
    initial: str | None


class PackArt(TypedDict):
    """The terrains by letter, each tag's icon, and the drawings by name."""

    terrain: dict[str, TerrainLook]
    tags: dict[str, str]
    drawings: dict[str, Drawing]
    territory: bool
    armies: bool
    stakes: Literal["any", "holdings", "none"]


def pack_art(game: Game) -> PackArt | None:
    if (pack := game.pack) is None:
        return None
    icons: dict[str, Drawing] = {tag.icon: ICONS[tag.icon] for tag in pack.tags.values()}
    return {
        "terrain": terrain_looks(pack.own_terrain, THEMES[game.settings.map_theme]),
        "tags": {id_: tag.icon for id_, tag in pack.tags.items()},
        "drawings": {"more": MORE_TAGS, "source": SUPPLY_SOURCE, **icons},
        "territory": shows_territory(game),
        "armies": game.has_armies,
        "stakes": "none" if game.land_is_claimed else "holdings" if game.hides_ground else "any",
    }


def shows_territory(game: Game) -> bool:
    """Whether land is drawn as realms with borders, and not as single holdings."""
    pack = game.pack
    return pack is not None and (game.board.has_ownable_ground or pack.analysis.has_supply)


def terrain_looks(own_terrain: Mapping[str, OwnTerrain], theme: Theme) -> dict[str, TerrainLook]:
    return {
        letter: {
            "id": each.id,
            "name": each.name,
            "like": each.like.value,
            "colour": terrain_art.colour_of(each, theme),
            "drawing": terrain_art.drawing_of(each, theme),
            "initial": terrain_art.initial_of(each),
        }
        for letter, each in own_terrain.items()
    }
