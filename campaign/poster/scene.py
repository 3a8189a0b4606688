"""All that the poster draws, as plain values that need no database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaign.core.drawings.themes import THEMES, Theme
from campaign.poster.changes import Trail
from campaign.state.documents.state import StateDocument
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.packs.definitions import Tag


@dataclass(frozen=True)
class Scene:
    """A state on its map, and how to draw it. `draw_state` explains the choices."""

    board: Board
    state: StateDocument
    tags: Mapping[str, Tag]
    has_armies: bool
    shows_territory: bool
    theme_id: str
    backdrop: bytes | None
    terrain: bool
    whole_page: bool = True
    rings: Sequence[Hex] = ()
    trails: Sequence[Trail] = ()

    @property
    def theme(self) -> Theme:
        return THEMES[self.theme_id]
