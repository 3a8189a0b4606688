"""The request bodies of the routes for maps."""

from rest_framework import serializers

from accounts.api.base import StrictSerializer
from campaign.web.bodies import DeclaredJson, ReasonSerializer
from rulebook.dice import LARGEST_SEED
from rulebook.fields import Name
from rulebook.hexmap.document import HexName, HexNames
from rulebook.hexmap.grid import Layout
from rulebook.hexmap.themes import MapTheme


class GenerateSerializer(StrictSerializer):
    """What kind of map to generate."""

    columns = serializers.IntegerField()
    rows = serializers.IntegerField()
    players = serializers.IntegerField()
    seed = serializers.IntegerField(required=False, min_value=0, max_value=LARGEST_SEED)
    layout = serializers.ChoiceField([layout.value for layout in Layout], required=False)
    blank = serializers.BooleanField(required=False, help_text="Only clear land and the homes.")
    theme = serializers.ChoiceField(
        [theme.value for theme in MapTheme],
        required=False,
        help_text="For the place names. A new campaign's default is its `map_theme`.",
    )


class NewMapSerializer(ReasonSerializer):
    """A map to replace the campaign's."""

    format = serializers.IntegerField(required=False)
    layout = serializers.CharField()
    rows = DeclaredJson(list[str], help_text="One string a row, and one letter a hex (M2).")
    roads = DeclaredJson(HexNames, required=False, help_text="A list of hexes.")
    ports = DeclaredJson(HexNames, required=False, help_text="A list of hexes.")
    names = DeclaredJson(dict[HexName, Name], required=False, help_text="Names by hex.")
    homes = DeclaredJson(HexNames, required=False, help_text="A list of hexes.")
    map_version = serializers.CharField(required=False, help_text="Refuse if the map has changed.")
