"""Lists the pages under /battles/."""

from django.urls import path

from battles.pages.calculator import odds_page
from battles.pages.forecast import ForecastPage
from battles.pages.invitation import InvitationPage
from battles.pages.replay import replay
from battles.pages.try_battle import TryBattlePage

urlpatterns = [
    path("new/", TryBattlePage.as_view(), name="battle-new"),
    path("odds/", odds_page, name="odds"),
    path("forecasts/<slug:id>/", ForecastPage.as_view(), name="forecast"),
    path("invitations/<slug:code>/", InvitationPage.as_view(), name="battle-join"),
    path("<slug:id>/", replay, name="battle"),
]
