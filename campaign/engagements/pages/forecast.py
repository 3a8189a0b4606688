"""The form that forecasts an engagement's battle, before the player decides what to do."""

from django import forms
from django.urls import reverse

from battles.pages.plan_fields import plan_fields, plan_from
from battles.pages.try_battle_form import RunsField
from campaign.engagements.pages.display import EngagementDisplay
from campaign.engagements.pages.player_forms import ROLE_LABELS, EngagementForm
from campaign.engagements.selectors.forecast_input import of_engagement
from campaign.engagements.services.forecasts import forecast
from campaign.web.actions import ActionPage
from campaign.web.fields import WholeField
from rulebook.table.state.plan import Plan

STAGES = ("disengage", "mission", "battle")


class AskForecastForm(EngagementForm):
    """Orders a forecast, asking for whatever is not yet known or settled."""

    slug = "forecast"

    def __init__(self, page: ActionPage, display: EngagementDisplay) -> None:
        super().__init__(page, display)
        self.prospect = prospect = of_engagement(page.visible, self.engagement)
        if prospect.needs_a_guess:
            sightings = {seen["army"]: seen["points"] for seen in page.state["sightings"]}
            self.fields["points"] = WholeField(
                "Your guess at the enemy's points",
                least=1,
                initial=sightings.get(prospect.theirs["id"]),
                help_text="You have not spotted this army.",
            )
        if len(prospect.missions) > 1:
            named = [(id_, page.viewer.game.mission_name(id_)) for id_ in prospect.missions]
            choices = [("", "Compare them all"), *named]
            self.fields["mission"] = forms.ChoiceField(
                label="If the game is", choices=choices, required=False
            )
        if len(prospect.roles) > 1:
            roles = [(role, ROLE_LABELS[role]) for role in prospect.roles]
            self.fields["role"] = forms.ChoiceField(label="And you", choices=roles)
        self.fields |= plan_fields(prospect.plan)
        self.fields["runs"] = RunsField()

    @staticmethod
    def is_on_offer(display: EngagementDisplay) -> bool:
        return display.mine is not None and display.engagement["stage"] in STAGES

    def perform(self) -> str:
        asked = {key: is_ for key, is_ in self.cleaned_data.items() if key not in Plan.model_fields}
        plan = plan_from(self.cleaned_data)
        self.ordered = forecast(self.page.user, self.prospect, plan=plan, **asked)
        return "Only you can see this forecast. It changes nothing in the campaign."

    def next_address(self) -> str:
        return reverse("forecast", args=[self.ordered.id])
