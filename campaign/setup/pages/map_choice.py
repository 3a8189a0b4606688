"""The choice of a map for a new campaign: generated, blank, or the GM's own document."""

import secrets
from typing import Any

from django import forms
from django.http import HttpRequest

from accounts.json_text import read_json
from campaign.maps.services.generating import MapOrder
from campaign.web.fields import Explained, WholeField, radios
from campaign.web.pack_file import read_pack_text
from campaign.web.quotas import charge_for_map
from rulebook import limits
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import read_map
from rulebook.hexmap.generator import check_room, generate_blank, shape_for
from rulebook.hexmap.themes import MapTheme
from rulebook.packs.document import Pack
from rulebook.packs.reading import read_pack
from rulebook.packs.shipped import as_preset, rules_of, ways_to_play
from rulebook.refusal import Refusal
from rulebook.schema import Document

# As many as static/js/campaign/new-campaign.js draws from.
SEEDS = 2**32
# The share of a preset's usual number of hexes.
SIZES = {"cramped": 0.6, "usual": 1.0, "roomy": 1.6}


class MapFields(forms.Form):
    """The new campaign form's fields for its pack and map. Once it is valid, `map` is set."""

    # The map, or the order for one that is yet to be generated.
    map: Board | MapOrder

    players = WholeField("Players", 2, limits.PLAYERS, initial=4)
    size = forms.ChoiceField(
        label="Map size", choices=[(size, size.title()) for size in SIZES], initial="usual"
    )
    seed = WholeField(
        "Seed", most=SEEDS, initial=lambda: secrets.randbelow(SEEDS), widget=forms.HiddenInput
    )
    blank = forms.BooleanField(
        label="Start from a blank map",
        required=False,
        help_text="You draw it next, in the map editor, or paint it over a picture of your own.",
    )
    map_theme = forms.ChoiceField(
        label="Map theme", choices=[(each, each) for each in MapTheme], required=False
    )
    # The Map document that static/js/imports/map-import.js yields.
    document = forms.CharField(label="Your map", required=False, widget=forms.HiddenInput)
    # The text of a pack's file, from static/js/imports/pack-upload.js. It replaces the preset.
    pack = forms.CharField(label="Your pack", required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request
        ways = ways_to_play()
        choices = [(id_, Explained(each.name, each.description)) for id_, each in ways.items()]
        self.fields["preset"] = radios("How will you play?", choices, initial=next(iter(ways)))

    def board(self) -> Board:
        return self.map.board() if isinstance(self.map, MapOrder) else self.map

    @property
    def theme(self) -> str:
        return self.cleaned_data.get("map_theme") or MapTheme.FANTASY

    @property
    def is_blank(self) -> bool:
        return bool(self.cleaned_data["blank"] and not self.cleaned_data["document"])

    @property
    def pack_document(self) -> Document | None:
        """The pack that was uploaded, or else the preset's."""
        return self.cleaned_data.get("pack") or rules_of(self.cleaned_data.get("preset", ""))

    def clean_pack(self) -> Document | None:
        text = self.cleaned_data["pack"]
        return read_pack_text(text.encode()) if text else None

    def clean(self) -> dict[str, Any] | None:
        typed = self.cleaned_data
        own = typed.get("document")
        pack = read_pack(document) if (document := self.pack_document) else None
        own_terrain = pack.own_terrain if pack else None
        try:
            if own:
                self.map = read_map(read_json(own.encode()), "", own_terrain)
            elif pack and pack.map and not typed.get("blank"):
                self.map = pack.map.board("map", own_terrain)
            elif typed.keys() >= {"players", "size", "seed", "preset"}:
                self.map = self._order(pack)
        except Refusal as refusal:
            # In a file, the key is how its author finds the fault.
            words = refusal.detail if own else refusal.problem
            self.add_error("document" if own else "players", words)
        return super().clean()

    def _order(self, pack: Pack | None) -> Board | MapOrder:
        typed = self.cleaned_data
        usual = (as_preset(pack) if pack else ways_to_play()[typed["preset"]]).hexes_a_player
        hexes = typed["players"] * usual * SIZES[typed["size"]]
        columns, rows = shape_for(hexes)
        charge_for_map(self.request, columns, rows)
        if typed.get("blank"):
            return generate_blank(columns, rows, typed["players"])
        check_room(columns, rows, typed["players"])
        order = MapOrder(columns, rows, typed["players"], typed["seed"], theme=self.theme)
        return order._replace(own_terrain=pack.own_terrain) if pack else order
