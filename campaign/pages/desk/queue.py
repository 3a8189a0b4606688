"""What needs the GM, each thing with its remedy."""

from typing import Any

import segno
from django.conf import settings
from django.urls import reverse

from campaign.pages.desk.base import DeskPage
from campaign.pages.desk.clock import COMMANDS
from campaign.pages.engagements.choices import Step
from campaign.pages.engagements.meeting import Meeting
from campaign.pages.engagements.views import steps_on_offer
from campaign.selectors.documents import EngagementDocument
from rulebook.strategy.schedule import describe

Case = tuple[Meeting, dict[str, Step]]


def _cases(page: DeskPage, engagements: list[EngagementDocument]) -> list[Case]:
    meetings = (Meeting(page, engagement) for engagement in engagements)
    return [(meeting, steps_on_offer(page, meeting)) for meeting in meetings]


class QueuePage(DeskPage):
    template_name = "campaign/desk/queue.html"
    drawer = "queue"

    def context(self) -> dict[str, Any]:
        campaign, engagements = self.state["campaign"], self.state["engagements"]
        disputed = [each for each in engagements if each["stage"] == "disputed"]
        overdue = [each for each in engagements if self._is_overdue(each)]
        armed = {army["player"] for army in self.state["armies"]}
        return {
            "cases": _cases(self, disputed + overdue),
            "waiting_for": [self.players[player] for player in self.state["waiting_for"]],
            "armed": armed if self.viewer.sees_all or self.viewer.settings.fog != "full" else None,
            "schedule": describe(self.viewer.settings.schedule),
            "commands": {
                command.slug: self.offer(command(self))
                for command in COMMANDS
                if campaign["status"] in command.statuses
            },
            **self._invitation(campaign["invite"]),
        }

    def _is_overdue(self, engagement: EngagementDocument) -> bool:
        """A game left over from an earlier turn, whose time runs out with this one."""
        campaign = self.state["campaign"]
        is_last_chance = engagement["turn"] < campaign["turn"] >= engagement["last_turn_to_play"]
        return engagement["stage"] == "battle" and (
            is_last_chance or campaign["status"] == "closing"
        )

    def _invitation(self, code: str) -> dict[str, str]:
        path = reverse("invitation", args=[code])
        public = settings.PUBLIC_URL
        link = public + path if public else self.request.build_absolute_uri(path)
        picture = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
        return {"invitation": link, "qr_code": picture}


class RulingsPage(DeskPage):
    template_name = "campaign/desk/rulings.html"
    drawer = "rulings"

    def context(self) -> dict[str, Any]:
        return {"cases": _cases(self, self.state["engagements"])}
