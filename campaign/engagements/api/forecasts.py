"""The routes that forecast a campaign's battles from what the caller knows."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import NameField, StrictSerializer
from battles.api.forecasts import accepted
from battles.forecast_document import ForecastDocument
from campaign.engagements.selectors import forecast_input
from campaign.engagements.services.forecasts import forecast
from campaign.models import Army, Engagement
from campaign.state.visible import VisibleState
from campaign.web.api import VIEW, MemberView
from campaign.web.bodies import plan_field
from rulebook import limits
from rulebook.dice import LARGEST_SEED
from rulebook.odds.forecast import MOST_RUNS


class ProspectSerializer(StrictSerializer):
    """A request to forecast a battle in a campaign."""

    points = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=limits.POINTS,
        help_text="Your guess at the enemy. Needed if it is unspotted, and otherwise unused.",
    )
    mission = NameField(required=False, help_text="One of those that could still come up.")
    role = NameField(required=False, help_text="Yours: attacker or defender, while that is open.")
    plan = plan_field(required=False, help_text="To try in place of your army's own.")
    runs = serializers.IntegerField(required=False, min_value=1, help_text=f"Up to {MOST_RUNS}.")
    seed = serializers.IntegerField(required=False, min_value=0, max_value=LARGEST_SEED)


class AttackProspectSerializer(ProspectSerializer):
    """A request to forecast an attack that has not been made yet."""

    target = NameField(help_text="The enemy army's id.")
    landing = serializers.BooleanField(default=False, help_text="From the sea (M15).")


class AttackForecastsView(MemberView):
    """Forecasts an attack that has not been made yet."""

    model = Army

    @extend_schema(
        operation_id="forecast_attack",
        summary="Forecast this army's attack on an enemy, from what you know of it",
        parameters=[VIEW],
        request=AttackProspectSerializer,
        responses={202: ForecastDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        fields = self.body(AttackProspectSerializer)
        target, landing = fields.pop("target"), fields.pop("landing")
        prospect = forecast_input.of_attack(VisibleState(self.viewer), id, target, landing=landing)
        return accepted(forecast(self.user, prospect, **fields))


class EngagementForecastsView(MemberView):
    """Forecasts an open engagement's battle."""

    model = Engagement

    @extend_schema(
        operation_id="forecast_engagement",
        summary="Forecast an open engagement's battle, from what you know of it",
        parameters=[VIEW],
        request=ProspectSerializer,
        responses={202: ForecastDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        visible = VisibleState(self.viewer)
        prospect = forecast_input.of_engagement(visible, visible.engagement(id))
        return accepted(forecast(self.user, prospect, **self.body(ProspectSerializer)))
