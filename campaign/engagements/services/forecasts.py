"""Order a forecast of a campaign's battle. It changes nothing in the campaign."""

from django.urls import reverse

from accounts.models import User
from battles.models import Forecast
from battles.services.forecasts import jobs
from campaign.engagements.selectors.forecast_input import PossibleBattle
from rulebook.schema import Document


def forecast(
    user: User,
    possible: PossibleBattle,
    *,
    points: int | None = None,
    mission: str | None = None,
    role: str | None = None,
    plan: Document | None = None,
    runs: int = jobs.DEFAULT_RUNS,
    seed: int = 0,
) -> Forecast:
    """Queue the forecast.

    The seed owes nothing to the campaign's dice, and is fixed: asking again tells no more.
    """
    given = possible.forecast_input(points, mission, role)
    plan = possible.plan if plan is None else plan
    if plan:
        given.battle[given.role]["plan"] = plan
    options = jobs.ForecastOptions(given.missions, given.role, given.assumptions, _origin(possible))
    return jobs.submit_forecast(user, given.battle | {"seed": seed}, runs, options)


def _origin(possible: PossibleBattle) -> str:
    """The address of the page that the forecast links back to."""
    engagement = possible.ours["engagement"]
    if engagement and engagement == possible.theirs["engagement"]:
        return reverse("engagement", args=[engagement])
    the_map = reverse("campaign-map", args=[possible.visible.viewer.campaign.id])
    return f"{the_map}#{possible.ours['hex'] or possible.hex}"
