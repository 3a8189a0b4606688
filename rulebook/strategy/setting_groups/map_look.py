"""The setting for how the map looks."""

from typing import Annotated

from rulebook.hexmap.themes import MapTheme
from rulebook.schema import Schema
from rulebook.strategy.setting_declaration import Choice, Section, Setting


class MapLookSettings(Schema):
    """How the map is drawn. It changes no rule."""

    map_theme: Annotated[
        str,
        Setting(
            "Map theme",
            Section.MAP,
            row=1,
            help="A map that is generated gets place names to match, and keeps them.",
            choices={
                MapTheme.FANTASY.value: Choice("Fantasy", "Woods and walled towns."),
                MapTheme.FAR_FUTURE.value: Choice("Far future", "An alien world from orbit."),
                MapTheme.PLAIN.value: Choice("Plain", "Black on white, to print."),
            },
        ),
    ] = MapTheme.FANTASY.value
