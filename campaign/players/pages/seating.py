"""The forms by which the GM decides who sits in each seat (C9)."""

from django import forms

from campaign.players.services import joining
from campaign.state.documents.campaign import ApplicationDocument, PlayerDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import Explained, NameField, ReasonField, radios


def _why_spare(player: PlayerDocument) -> str:
    """Say why a newcomer could take over this seat, or return ""."""
    if player["vacant"]:
        return "free seat"
    return "absent" if player["absent"] else "computer" if player["computer"] else ""


class DeclineForm(Action):
    """Declines an application."""

    slug = "decline"

    def __init__(self, page: ActionPage, application: ApplicationDocument) -> None:
        super().__init__(page, application["id"])
        self.application = application

    def perform(self) -> str:
        joining.decline(self.page.caller, self.application["id"])
        return f"You declined {self.application['name']}."


class ApproveForm(Action):
    """Approves an application, with a new seat or a spare one."""

    slug = "approve"

    def __init__(self, page: ActionPage, application: ApplicationDocument) -> None:
        super().__init__(page, application["id"])
        self.application = application
        spare = [
            (player["id"], f"Take over {player['name']} ({why})")
            for player in page.state["players"]
            if (why := _why_spare(player))
        ]
        if spare:
            choices = [("", "A new seat of their own"), *spare]
            self.fields["player"] = forms.ChoiceField(label="Seat", choices=choices, required=False)

    def perform(self) -> str:
        player = self.cleaned_data.get("player") or None
        seat = joining.approve(self.page.caller, self.application["id"], player=player)
        return f"{self.application['username']} now plays {seat.name}."


class HandOverForm(Action):
    """Gives a seat to a person, to the computer, or to whoever opens a link."""

    slug = "hand_over"
    template_name = "campaign/players/hand_over_form.html"

    username = NameField(label="Their username", required=False)
    reason = ReasonField()

    def __init__(self, page: ActionPage, player: PlayerDocument) -> None:
        super().__init__(page, player["id"])
        self.player = player
        takers = {
            "computer": Explained("The computer", "It plays on, and you can hand the seat back."),
            "invitation": Explained("Whoever opens a link", "You get a link to this one seat."),
            "person": Explained("Someone with an account", "You give their username."),
        }
        if player["computer"]:
            del takers["computer"]
        self.fields["to"] = radios("Hand the seat to", takers.items())

    def perform(self) -> str:
        joining.hand_over_seat(self.page.caller, self.player["id"], **self.cleaned_data)
        if self.cleaned_data["to"] == "invitation":
            return f"The link to the seat of {self.player['name']} is ready to send."
        return f"{self.player['name']} has a new player."

    def next_address(self) -> str:
        if self.cleaned_data["to"] == "invitation":
            return self.page.address("desk-player", self.player["id"])
        return super().next_address()


class AddComputerForm(Action):
    """Adds a computer player."""

    slug = "computer"

    name = NameField(label="Name (optional)", required=False)
    team = NameField(label="Team (optional)", required=False)

    def perform(self) -> str:
        campaign = self.page.viewer.campaign
        seat = joining.add_computer(self.page.caller, campaign.id, **self.cleaned_data)
        return f"The computer has joined as {seat.name}."


class FillSeatsForm(Action):
    """Gives every empty seat to the computer."""

    slug = "fill"

    def perform(self) -> str:
        joining.fill_with_computers(self.page.caller, self.page.viewer.campaign.id)
        return "The computer has taken the empty seats."
