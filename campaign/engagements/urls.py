"""The API routes and pages of `campaign.engagements`."""

from django.urls import path

from campaign.engagements.api import bodies, briefing, engagements, forecasts
from campaign.engagements.pages.briefing import BriefingPage
from campaign.engagements.pages.engagements import BattlesPage, EngagementPage, ReportPage
from campaign.engagements.pages.odds import OddsPage
from campaign.engagements.services import command, consents, extra_battles, results, start
from campaign.engagements.services.gm import refereeing
from campaign.engagements.services.gm.rulings import give_ruling
from campaign.engagements.services.missions import pick_mission

_ACTIONS = {
    "disengage": engagements.engagement_action(
        start.answer_attack, "disengage", "Target: flee or stand", bodies.DisengageSerializer
    ),
    "mission": engagements.engagement_action(
        pick_mission,
        "pick_mission",
        "Spotter: pick a mission",
        bodies.MissionPickSerializer,
    ),
    "city-fight": engagements.engagement_action(
        consents.agree_to_city_fight, "agree_to_city_fight", "Agree to a City Fight instead"
    ),
    "auto-resolve": engagements.engagement_action(
        consents.agree_to_auto_resolve, "auto_resolve", "Agree to have it settled unplayed"
    ),
    "command": engagements.engagement_action(
        command.agree_to_command, "agree_to_command", "Agree to command it in the browser"
    ),
    "plan": engagements.engagement_action(
        command.set_plan, "set_plan", "Set the plan of your army in it", bodies.NewPlanSerializer
    ),
    "play": engagements.engagement_action(
        extra_battles.choose_to_play, "choose_to_play", "Choose to play it on the table"
    ),
    "report": engagements.engagement_action(
        results.report, "report_result", "Report a tabletop result", bodies.TabletopReportSerializer
    ),
    "amend": engagements.engagement_action(
        results.amend, "amend_report", "Replace your own report", bodies.TabletopReportSerializer
    ),
    "confirm": engagements.engagement_action(
        results.confirm, "confirm_result", "Confirm the other's report", bodies.AnswerSerializer
    ),
    "dispute": engagements.engagement_action(
        results.dispute, "dispute_result", "Dispute the other's report", bodies.NewDisputeSerializer
    ),
    "concede": engagements.engagement_action(results.concede, "concede", "Concede the battle"),
    "extend": engagements.engagement_action(
        refereeing.give_time,
        "give_time",
        "give it more time",
        bodies.MoreTimeSerializer,
        for_gm=True,
    ),
    "ruling": engagements.engagement_action(
        give_ruling,
        "rule",
        "settle it, or correct its result",
        bodies.RulingSerializer,
        for_gm=True,
    ),
}

api = [
    path(
        "campaigns/<slug:id>/engagements/",
        engagements.EngagementsView.as_view(),
        name="api-engagements",
    ),
    path(
        "armies/<slug:id>/forecasts/",
        forecasts.AttackForecastsView.as_view(),
        name="api-attack-forecasts",
    ),
    path(
        "engagements/<slug:id>/", engagements.EngagementDetailView.as_view(), name="api-engagement"
    ),
    path("engagements/<slug:id>/briefing/", briefing.BriefingView.as_view(), name="api-briefing"),
    path(
        "engagements/<slug:id>/setup-rolls/",
        briefing.SetupRollsView.as_view(),
        name="api-setup-rolls",
    ),
    path(
        "engagements/<slug:id>/victory-points/",
        briefing.VictoryPointsView.as_view(),
        name="api-victory-points",
    ),
    path(
        "engagements/<slug:id>/forecasts/",
        forecasts.EngagementForecastsView.as_view(),
        name="api-engagement-forecasts",
    ),
    *(
        path(f"engagements/<slug:id>/{name}/", view.as_view(), name=f"api-step-{name}")
        for name, view in _ACTIONS.items()
    ),
]

pages = [
    path("campaigns/<slug:id>/battles/", BattlesPage.as_view(), name="campaign-battles"),
    path("campaigns/<slug:id>/odds/", OddsPage.as_view(), name="campaign-odds"),
    path("engagements/<slug:id>/", EngagementPage.as_view(), name="engagement"),
    path("engagements/<slug:id>/report/", ReportPage.as_view(), name="engagement-report"),
    path("engagements/<slug:id>/briefing/", BriefingPage.as_view(), name="engagement-briefing"),
]
