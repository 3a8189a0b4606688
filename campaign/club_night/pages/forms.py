"""The GM's forms on the sheet."""

from collections.abc import Iterable

from django import forms

from campaign.club_night.services import drawing, late_changes
from campaign.state.documents.campaign import PlayerDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import ReasonField, player_choices


class DrawForm(Action):
    """Draws the turn's games now."""

    slug = "draw"
    for_this_turn = True

    def perform(self) -> str:
        drawing.draw_by_hand(self.page.caller, self.page.viewer.campaign.id)
        return "The games are drawn, and the players have been told."


class SwapForm(Action):
    """Swaps two players on the sheet."""

    slug = "swap"
    for_this_turn = True
    previewed = True

    def __init__(self, page: ActionPage, players: Iterable[PlayerDocument]) -> None:
        super().__init__(page)
        choices = [("", "Pick a player"), *player_choices(players)]
        self.fields["one"] = forms.ChoiceField(label="This player", choices=choices)
        self.fields["other"] = forms.ChoiceField(label="Changes places with", choices=choices)
        self.fields["reason"] = ReasonField()

    def perform(self) -> str:
        typed = self.cleaned_data
        late_changes.swap(
            self.page.caller,
            self.page.viewer.campaign.id,
            players=[typed["one"], typed["other"]],
            reason=typed["reason"],
        )
        return "They have changed places, and all whose game changed have been told."
