"""The page of a member's own seat: their team, who asks to join it, and leaving."""

from typing import Any

from django.urls import reverse

from campaign.players.services import departures, teams
from campaign.state.documents.campaign import PlayerDocument
from campaign.web.actions import Action, ActionPage


class AnswerTeamRequestForm(Action):
    """Admits or refuses a player who asks to join a team."""

    def __init__(self, page: ActionPage, asker: PlayerDocument, *, admit: bool) -> None:
        self.slug = "admit" if admit else "refuse"
        super().__init__(page, asker["id"])
        self.asker, self.admit = asker, admit

    def perform(self) -> str:
        teams.answer_request(self.page.caller, self.asker["id"], admit=self.admit)
        outcome = "is now in" if self.admit else "plays alone, outside"
        return f"{self.asker['name']} {outcome} team {self.asker['asked_team']}."


def team_requests(page: ActionPage) -> list[tuple[PlayerDocument, Action, Action]]:
    """List each asker whom the viewer may answer, with the forms that admit and refuse them."""
    return [
        (
            asker,
            page.offer(AnswerTeamRequestForm(page, asker, admit=True)),
            page.offer(AnswerTeamRequestForm(page, asker, admit=False)),
        )
        for asker in page.state["players"]
        if "asked_team" in asker and asker != page.me
    ]


class LeaveForm(Action):
    """Gives up the player's seat."""

    slug = "leave"

    def perform(self) -> str:
        campaign = self.page.viewer.campaign
        departures.leave(self.page.caller, campaign.id)
        return f"You have given up your seat in {campaign.name}."

    def next_address(self) -> str:
        return reverse("home")


class SeatPage(ActionPage):
    """The viewer's own seat and team."""

    template_name = "campaign/players/own_seat.html"
    section = "armies"

    def context(self) -> dict[str, Any]:
        me = self.me
        context: dict[str, Any] = {"team_requests": team_requests(self)}
        if me:
            context["allies"] = [
                player
                for player in self.state["players"]
                if me["team"] and player["team"] == me["team"] and player != me
            ]
            context["leave"] = self.offer(LeaveForm(self))
            if "asked_team" in me:
                context["withdraw"] = self.offer(AnswerTeamRequestForm(self, me, admit=False))
        return context
