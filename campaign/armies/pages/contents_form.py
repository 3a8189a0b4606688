"""The part of a form that says what an army is made of: points alone, or a list (C3)."""

import json
import re
from typing import Any

from django import forms

from accounts.json_text import read_json
from campaign.core.game import edition
from campaign.state.documents.armies import ArmyDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import Explained, WholeField, radios
from rulebook.armies import lists
from rulebook.refusal import Refusal
from rulebook.schema import Document
from rulebook.table.kinds import Kind, Role

CONTENTS_FIELDS = ("made_of", "points", "mobility", "scouts", "units")

_MADE_OF = [
    ("points", Explained("Points alone", "Quickest. You keep the list wherever you like.")),
    ("list", Explained("A list", "Unit by unit, so that battles and losses use your own models.")),
]
_MOBILITY = [
    ("foot", Explained("On foot", "Some of it walks.")),
    ("mounted", Explained("Mounted", "All of it rides, flies or scouts, so it marches further.")),
]


class ArmyContentsForm(Action):
    """The base of the forms that give an army its points or its list.

    static/js/campaign/list-builder.js keeps `units` in step with the rows that it draws.
    """

    template_name = "campaign/armies/form.html"
    # The credits that the army may cost, or None where the GM makes it for nothing.
    budget: int | None = None

    made_of = radios("What is it made of?", _MADE_OF, initial="points")
    points = WholeField("Points", 1, required=False)
    mobility = radios("How does it march?", _MOBILITY, initial="foot", required=False)
    scouts = forms.BooleanField(
        label="It has scouts",
        required=False,
        help_text="Scouts make it better at spotting enemies.",
    )
    units = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, page: ActionPage, army: ArmyDocument | None = None) -> None:
        super().__init__(page)
        if army and "units" in army:
            made_of, listed = "list" if army["units"] else "points", {"units": army["units"]}
            self.start_from({**army, "made_of": made_of, "units": json.dumps(listed)})

    def show_prices(self) -> None:
        """Say, beside their fields, what being mounted and having scouts cost (C34)."""
        settings = self.page.viewer.game.settings
        if settings.mounted_price:
            price = f"Being mounted costs {settings.mounted_price:,} credits for each 100 points."
            self.fields["mobility"].help_text = price
        if settings.scouts_price:
            price = f"They cost {settings.scouts_price:,} credits."
            self.fields["scouts"].help_text = f"{self.fields['scouts'].help_text} {price}"

    def clean(self) -> dict[str, Any] | None:
        made_of = self.cleaned_data.get("made_of")
        if made_of == "points" and self.cleaned_data.get("points", 0) is None:
            self.add_error("points", "Say how many points the army is worth.")
        if made_of == "list" and "units" in self.cleaned_data:
            try:
                self.listed = self._read_list(self.cleaned_data["units"])
            except Refusal as refusal:
                self.add_error(None, _about_a_unit(refusal))
            else:
                if not self.listed:
                    self.add_error(None, "The list is empty. Add a unit, or give points alone.")
        return super().clean()

    def contents(self) -> Document:
        """Return the army's list, or its points and traits, as the services take them."""
        if self.cleaned_data["made_of"] == "list":
            return {"units": self.listed}
        stated = {name: self.cleaned_data.get(name) for name in ("points", "mobility", "scouts")}
        return {"units": [], **{name: is_ for name, is_ in stated.items() if is_ not in (None, "")}}

    def builder(self) -> Document:
        """Return the data that the list builder's script starts from."""
        settings = self.page.viewer.game.settings
        profiles = edition(self.page.viewer.campaign.catalogue_id).get("profiles", {})
        return {
            "route": f"campaigns/{self.page.viewer.campaign.id}/lists/",
            "budget": self.budget,
            "has_extras": bool(settings.mounted_price or settings.scouts_price),
            "profiles": profiles,
            "kinds": list(Kind),
            "roles": list(Role),
            "styles": self.page.viewer.game.catalogue.rules.styles(),
        }

    def _read_list(self, typed: str) -> list[Document]:
        listed: list[Document] = read_json(typed.encode()).get("units", []) if typed else []
        lists.read_units(listed, self.page.viewer.game.catalogue)
        return listed


def _about_a_unit(refusal: Refusal) -> str:
    """Word a refusal of a list, naming the unit by its place from 1."""
    words = refusal.problem
    place = re.match(r"units\[(\d+)\](?:\.(\w+))?", refusal.field or "")
    if place is None:
        return words
    return f"Unit {int(place[1]) + 1}{f', {place[2]}' if place[2] else ''}: {words}"
