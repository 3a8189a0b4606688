"""The list of a campaign's engagements, the page of one, and the page for reporting its result."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.album.pages import battle_album
from campaign.engagements.pages import gm_forms, player_forms, result_forms
from campaign.engagements.pages.display import EngagementDisplay
from campaign.engagements.pages.fates import ScoredReportForm
from campaign.engagements.pages.forecast import AskForecastForm
from campaign.engagements.selectors.support import standing_by
from campaign.engagements.selectors.verdicts import workers_verdict
from campaign.messages.pages import engagement_thread_context
from campaign.models import Engagement
from campaign.state.events import rule_lines
from campaign.web.actions import ActionPage
from campaign.web.pages import MemberPage

BATTLES_A_PAGE = 30

ENGAGEMENT_FORMS: tuple[type[player_forms.EngagementForm], ...] = (
    player_forms.StandForm,
    player_forms.SlipAwayForm,
    player_forms.PickMissionForm,
    player_forms.CityFightForm,
    player_forms.AutoResolveForm,
    player_forms.CommandForm,
    player_forms.PlanForm,
    player_forms.PlayForm,
    player_forms.ConcedeForm,
    result_forms.AmendForm,
    player_forms.ConfirmForm,
    player_forms.DisputeForm,
    result_forms.RulingForm,
    result_forms.SetMissionForm,
    gm_forms.MoreTimeForm,
    gm_forms.CorrectResultForm,
)


def offered_forms(
    page: ActionPage, display: EngagementDisplay
) -> dict[str, player_forms.EngagementForm]:
    """Offer the form of each action that the viewer may take now, and return them by slug."""
    actions, closed = display.engagement["actions"], display.engagement["stage"] == "closed"
    return {
        step.slug: page.offer(step(page, display))
        for step in ENGAGEMENT_FORMS
        if step.route in actions and step.once_closed == closed
    }


class EngagementPage(ActionPage):
    """One engagement, with the forms for its stage."""

    model = Engagement
    template_name = "campaign/engagements/page.html"
    section = "battles"

    def context(self) -> dict[str, Any]:
        engagement = self.visible.engagement(self.kwargs["id"])
        display = EngagementDisplay(self, engagement)
        return {
            "engagement": engagement,
            "display": display,
            "forms": offered_forms(self, display),
            "forecast": self.viewer.game.settings.computer_can_fight
            and AskForecastForm.is_on_offer(display)
            and self.offer(AskForecastForm(self, display)),
            "album": battle_album(self, engagement),
            "standing_by": standing_by(self.viewer, engagement["id"]),
            "thread": engagement_thread_context(self, engagement),
            "rule_lines": rule_lines(self.viewer, engagement["id"]),
            "verdict": workers_verdict(engagement),
            "disengaging": self.viewer.game.rules.disengaging,
        }


class ReportPage(ActionPage):
    """The page on which a player reports a tabletop result."""

    model = Engagement
    template_name = "campaign/engagements/report.html"
    section = "battles"

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        if "report" not in self.visible.engagement(id)["actions"]:
            return redirect(self.address("engagement", id))
        return super().get(request, id)

    def context(self) -> dict[str, Any]:
        engagement = self.visible.engagement(self.kwargs["id"])
        display = EngagementDisplay(self, engagement)
        form = self.offer(ScoredReportForm(self, display))
        return {"engagement": engagement, "display": display, "form": form}


class BattlesPage(MemberPage):
    """The Battles tab: the open engagements, then the closed ones."""

    template_name = "campaign/engagements/list.html"
    section = "battles"

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        after = request.GET.get("after")
        found = self.visible.engagements(after, BATTLES_A_PAGE + 1)
        shown = found[:BATTLES_A_PAGE]
        open_now = (
            [] if after else [EngagementDisplay(self, each) for each in self.state["engagements"]]
        )
        return self.show(
            open=sorted(open_now, key=lambda display: not display.waits_for_me),
            past=[EngagementDisplay(self, each) for each in shown if each["stage"] == "closed"],
            older=shown[-1]["id"] if len(found) > len(shown) else None,
        )
