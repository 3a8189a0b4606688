"""The map editor's page."""

from typing import Any

from campaign.core.drawings.pack_art import pack_art
from campaign.core.drawings.themes import THEMES, Theme
from campaign.maps.legend import kind_of
from campaign.maps.services import backdrops
from campaign.web.desk import DeskPage
from rulebook import limits
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import write_map
from rulebook.hexmap.terrain import LETTERS


class MapEditorPage(DeskPage):
    """The GM desk's map editor, which its script runs through the API."""

    template_name = "campaign/maps/editor/page.html"
    desk_tab = "map"

    def context(self) -> dict[str, Any]:
        theme = THEMES[self.viewer.game.settings.map_theme]
        return {
            "map": write_map(self.viewer.game.board),
            "terrains": _palette(self.viewer.game.board, theme),
            "words": theme.words,
            "pack_art": pack_art(self.viewer.game),
            "longest_side": limits.MAP_SIDE,
            "longest_name": limits.NAME,
            "longest_reason": limits.STORY,
            "most_picture_bytes": backdrops.MOST_BYTES,
        }


def _palette(board: Board, theme: Theme) -> list[tuple[str, str, str, str]]:
    """List each terrain's kind, letter, label and word for a sentence, with land first."""
    tools = {
        letter: (each.value, letter, theme.label(each), each.value)
        for each, letter in LETTERS.items()
    }
    for letter, own in board.own_terrain.items():
        tools[letter] = kind_of(own), letter, theme.name_of(own), own.name
    not_land = [letter for terrain, letter in LETTERS.items() if not terrain.is_land]
    return sorted(tools.values(), key=lambda tool: tool[1] in not_land)
