"""The map's themes, each declared once for the pages and the poster."""

from campaign.core.drawings.themes.fantasy import FANTASY
from campaign.core.drawings.themes.far_future import FAR_FUTURE
from campaign.core.drawings.themes.plain import PLAIN
from campaign.core.drawings.themes.theme import Theme

THEMES: dict[str, Theme] = {theme.id: theme for theme in (FANTASY, FAR_FUTURE, PLAIN)}

__all__ = ["THEMES", "Theme"]
