"""The GM's pages for placing, editing and removing any army (C2)."""

from dataclasses import replace
from typing import Any

from django import forms

from campaign.armies.pages.contents_form import CONTENTS_FIELDS, ArmyContentsForm
from campaign.armies.pages.own_armies import armies_by_player
from campaign.armies.services import own_armies
from campaign.models import Army
from campaign.state.documents.armies import ArmyDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.desk import DeskPage
from campaign.web.fields import NameField, ReasonField, player_choices


class PlaceArmyForm(ArmyContentsForm):
    """Puts a new army on the map for any player, at no cost."""

    slug = "place"

    name = NameField(label="Name of the army")
    hex = NameField(help_text="Any free hex, such as C7.")
    reason = ReasonField()

    def __init__(self, page: ActionPage, army: ArmyDocument | None = None) -> None:
        super().__init__(page, army)
        self.fields["player"] = forms.ChoiceField(choices=player_choices(page.state["players"]))

    def perform(self) -> str:
        typed = {name: self.cleaned_data[name] for name in ("name", "player", "hex", "reason")}
        own_armies.raise_army(
            self.page.caller, self.page.viewer.campaign.id, **(typed | self.contents())
        )
        return f"{typed['name']} is on the map."

    def next_address(self) -> str:
        return self.page.address("desk-armies")


class EditArmyForm(PlaceArmyForm):
    """Changes whatever the GM can see of an army."""

    slug = "edit"
    previewed = True

    moved = forms.BooleanField(label="It has used its move this turn", required=False)

    def __init__(self, page: ActionPage, army: ArmyDocument) -> None:
        super().__init__(page, army)
        self.army = army
        self.start_from({"player": army["player"], "hex": army["hex"], "moved": army["moved"]})
        self.fields["hex"].required = army["hex"] is not None
        if "units" not in army:
            for name in ("name", *CONTENTS_FIELDS):
                del self.fields[name]

    def perform(self) -> str:
        edited = self.changes()
        # `reason` goes even when blank: it is what makes this the GM's edit of their own army.
        fields = {name: value for name, value in edited.items() if name not in CONTENTS_FIELDS}
        fields["reason"] = self.cleaned_data["reason"]
        if not edited.keys().isdisjoint(CONTENTS_FIELDS):
            fields |= self.contents()
        own_armies.change_army(self.page.caller, self.army["id"], **fields)
        return "The army is saved."


class RemoveArmyForm(Action):
    """Takes an army off the map, with no refund."""

    slug = "remove"
    previewed = True

    reason = ReasonField()

    def perform(self) -> str:
        # Spoken as the GM, or their own army would be disbanded for credits. It opens no view.
        as_gm = replace(self.page.caller, full_view=True)
        own_armies.disband_army(as_gm, self.page.kwargs["id"], **self.cleaned_data)
        return "The army is off the map."

    def next_address(self) -> str:
        return self.page.address("desk-armies")


class AllArmiesPage(DeskPage):
    """The GM desk's list of every army."""

    template_name = "campaign/armies/gm_list.html"
    desk_tab = "armies"

    def context(self) -> dict[str, Any]:
        return {"rosters": armies_by_player(self)}


class PlacePage(DeskPage):
    """The GM desk's page for placing an army."""

    template_name = "campaign/armies/gm_place.html"
    desk_tab = "armies"

    def context(self) -> dict[str, Any]:
        return {"form": self.offer(PlaceArmyForm(self))}


class EditArmyPage(DeskPage):
    """The GM desk's page for one army."""

    model = Army
    template_name = "campaign/armies/gm_army.html"
    desk_tab = "armies"

    def context(self) -> dict[str, Any]:
        army = self.visible.army(self.kwargs["id"])
        edit, remove = self.offer(EditArmyForm(self, army)), self.offer(RemoveArmyForm(self))
        return {"army": army, "edit": edit, "remove": remove}
