"""Lists the routes for battles, odds and forecasts."""

from django.urls import path

from battles.api import battles, forecasts, odds

urlpatterns = [
    path("battles/", battles.BattlesView.as_view(), name="api-battles"),
    path("battles/<slug:id>/", battles.BattleDetailView.as_view(), name="api-battle"),
    path("battles/<slug:id>/position/", battles.PositionView.as_view(), name="api-position"),
    path("battles/<slug:id>/orders/", battles.OrdersView.as_view(), name="api-orders"),
    path("battle-invitations/<slug:code>/", battles.JoinView.as_view(), name="api-battle-join"),
    path("odds/", odds.OddsView.as_view(), name="api-odds"),
    path("forecasts/", forecasts.ForecastsView.as_view(), name="api-forecasts"),
    path("forecasts/<slug:id>/", forecasts.ForecastDetailView.as_view(), name="api-forecast"),
]
