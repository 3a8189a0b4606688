"""The GM desk's queue and its Rulings tab."""

from typing import Any

from campaign.core.events.campaigns import CampaignStalled
from campaign.core.events.turns import GmPaused
from campaign.desk.turn_forms import TURN_FORMS
from campaign.engagements.pages.display import EngagementDisplay
from campaign.engagements.pages.engagements import offered_forms
from campaign.engagements.pages.gm_forms import ArrangeBattleForm
from campaign.engagements.pages.player_forms import EngagementForm
from campaign.packs.requests.forms import RequestDoneForm
from campaign.players.pages.own_seat import team_requests
from campaign.players.pages.seating import (
    AddComputerForm,
    ApproveForm,
    DeclineForm,
    FillSeatsForm,
    HandOverForm,
)
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.events import events
from campaign.state.lobby import lobby
from campaign.web.desk import DeskPage
from campaign.web.links import link_with_qr_code
from rulebook.strategy.pairing.clock import describe_club_night
from rulebook.strategy.schedule import describe

REQUESTS_SHOWN = 30

EngagementCard = tuple[EngagementDisplay, dict[str, EngagementForm]]


def _engagement_cards(
    page: DeskPage, engagements: list[EngagementDocument]
) -> list[EngagementCard]:
    displays = (EngagementDisplay(page, engagement) for engagement in engagements)
    return [(display, offered_forms(page, display)) for display in displays]


class QueuePage(DeskPage):
    """Everything that waits for the GM, each with the forms that settle it."""

    template_name = "campaign/desk/queue.html"
    desk_tab = "queue"

    def context(self) -> dict[str, Any]:
        campaign, engagements = self.state["campaign"], self.state["engagements"]
        disputed = [each for each in engagements if each["stage"] == "disputed"]
        overdue = [each for each in engagements if self._is_overdue(each)]
        armed = {army["player"] for army in self.state["armies"]}
        return {
            "engagement_cards": _engagement_cards(self, disputed + overdue),
            "waiting_for": [self.players[player] for player in self.state["waiting_for"]],
            "armed": armed
            if self.viewer.sees_all or self.viewer.game.settings.fog != "full"
            else None,
            "schedule": describe(self.viewer.game.settings.schedule),
            "club_night": describe_club_night(self.viewer.game.settings),
            "commands": {
                command.slug: self.offer(command(self))
                for command in TURN_FORMS
                if campaign["status"] in command.statuses
            },
            "invitation": link_with_qr_code(self.request, "invitation", campaign["invite"]),
            "applications": [
                (asked, self.offer(ApproveForm(self, asked)), self.offer(DeclineForm(self, asked)))
                for asked in self.state["applications"]
            ],
            "requests": [
                (asked, self.players[asked["player"]], self.offer(RequestDoneForm(self, asked)))
                for asked in self.state.get("requests", [])[:REQUESTS_SHOWN]
            ],
            "absent": [
                (player, self.offer(HandOverForm(self, player)))
                for player in self.state["players"]
                if player["absent"] or player["vacant"]
            ],
            "add_computer": self.offer(AddComputerForm(self)),
            "lobby": lobby(self.viewer.game),
            "fill": self.offer(FillSeatsForm(self)),
            "team_requests": team_requests(self),
            "stalled": self._has_stalled(),
        }

    def _is_overdue(self, engagement: EngagementDocument) -> bool:
        """Say whether a game is left over from an earlier turn, and out of time with this one."""
        campaign = self.state["campaign"]
        if campaign["settings"]["pairing"] and campaign["status"] != "closing":
            return False  # last turn's orders make this turn's games (C31)
        is_last_chance = engagement["turn"] < campaign["turn"] >= engagement["last_turn_to_play"]
        return engagement["stage"] == "battle" and (
            is_last_chance or campaign["status"] == "closing"
        )

    def _has_stalled(self) -> bool:
        """Say whether the campaign paused itself because nobody acted in a turn (C8)."""
        if self.state["campaign"]["status"] != "paused":
            return False
        latest = (event["type"] for event in events(self.viewer, limit=50, newest_first=True))
        pauses = (type_ for type_ in latest if type_ in (CampaignStalled.type, GmPaused.type))
        return next(pauses, None) == CampaignStalled.type


class RulingsPage(DeskPage):
    """Every open engagement with the GM's forms, and the form that arranges a battle."""

    template_name = "campaign/desk/rulings.html"
    desk_tab = "rulings"

    def context(self) -> dict[str, Any]:
        in_play = self.state["campaign"]["status"] in ("running", "paused")
        return {
            "engagement_cards": _engagement_cards(self, self.state["engagements"]),
            "arrange": self.offer(ArrangeBattleForm(self)) if in_play else None,
        }
