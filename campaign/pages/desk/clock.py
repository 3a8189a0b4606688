"""C6: the GM starts, pauses and ends turns, and the campaign."""

from django.urls import reverse

from campaign.pages.actions import Action
from campaign.pages.fields import ReasonField
from campaign.services import turns


class Command(Action):
    for_this_turn = True
    statuses: tuple[str, ...]

    def next_address(self) -> str:
        """Out of the full view: in a new turn, to stay in it would be to open it again (C12)."""
        return reverse("campaign-desk", args=[self.page.viewer.campaign.id])


class Start(Command):
    slug, statuses = "start", ("lobby",)

    def perform(self) -> str:
        turns.start(self.page.caller, self.page.viewer.campaign.id)
        return "The campaign has started."


class EndTurn(Command):
    slug, statuses = "end_turn", ("running", "closing")

    reason = ReasonField()

    def perform(self) -> str:
        campaign = self.page.viewer.campaign
        turns.end_turn_by_hand(self.page.caller, campaign.id, **self.cleaned_data)
        if campaign.status == "closing":
            return "The last battles have gone to the computer."
        return f"Turn {campaign.turn} is over."


class Pause(Command):
    slug, statuses = "pause", ("running",)

    reason = ReasonField()

    def perform(self) -> str:
        turns.pause(self.page.caller, self.page.viewer.campaign.id, **self.cleaned_data)
        return "The campaign is paused."


class Resume(Command):
    slug, statuses = "resume", ("paused",)

    reason = ReasonField()

    def perform(self) -> str:
        turns.resume(self.page.caller, self.page.viewer.campaign.id, **self.cleaned_data)
        return "The campaign is running again."


class Finish(Command):
    slug, statuses = "finish", ("lobby", "running", "paused", "closing")

    reason = ReasonField()

    def perform(self) -> str:
        campaign = self.page.viewer.campaign
        turns.finish(self.page.caller, campaign.id, **self.cleaned_data)
        if campaign.status == "closing":
            return "The campaign ends as soon as its last battles are fought."
        return "The campaign has ended."

    def next_address(self) -> str:
        return reverse("campaign-standings", args=[self.page.viewer.campaign.id])


COMMANDS: tuple[type[Command], ...] = (Start, EndTurn, Pause, Resume, Finish)
