"""The map's themes, for the scripts that draw maps."""

from functools import cache

from django import template
from django.utils.html import json_script
from django.utils.safestring import SafeString

from campaign.core.drawings.themes import THEMES, Theme
from rulebook.hexmap.terrain import Terrain
from rulebook.hexmap.themes import MapTheme
from rulebook.schema import Document

register = template.Library()


@register.simple_tag
@cache
def map_theme_script(theme: str | None = None) -> SafeString:
    """Write one theme as the JSON that static/js/map/theme.js reads."""
    return json_script([_document(THEMES[theme or MapTheme.FANTASY])], "map-themes")


@register.simple_tag
@cache
def all_map_themes_script() -> SafeString:
    """Write every theme, for a page that lets the GM choose."""
    return json_script([_document(theme) for theme in THEMES.values()], "map-themes")


def _document(theme: Theme) -> Document:
    return {
        "id": theme.id,
        "face": theme.face,
        "ink": theme.ink,
        "paper": theme.paper,
        "margin": theme.margin,
        "shallows": theme.shallows,
        "shore": theme.shore._asdict(),
        "road": theme.road._asdict(),
        "grid": theme.grid,
        "hexNames": theme.hex_names,
        "mottle": theme.mottle,
        "terrains": {
            terrain.value: {
                "colour": theme.colour(terrain),
                "farColour": theme.colour(terrain, far=True),
                "outline": theme.outlines.get(terrain),
            }
            for terrain in Terrain
        },
        "drawings": theme.drawings,
        "frame": theme.frame,
        "savesInk": theme.saves_ink,
    }
