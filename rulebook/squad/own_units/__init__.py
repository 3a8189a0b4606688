"""A player's own units in a squad battle: shaped by the list, as strong as their points (Q19)."""

from rulebook.squad.own_units.on_table import describe, squads_of
from rulebook.squad.own_units.shapes import STYLE_NAMES

__all__ = ["STYLE_NAMES", "describe", "squads_of"]
