from django.urls import path

from battles.api import odds, views

urlpatterns = [
    path("battles/", views.Battles.as_view(), name="api-battles"),
    path("battles/<slug:id>/", views.OneBattle.as_view(), name="api-battle"),
    path("odds/", odds.Odds.as_view(), name="api-odds"),
    path("forecasts/", odds.Forecasts.as_view(), name="api-forecasts"),
    path("forecasts/<slug:id>/", odds.OneForecast.as_view(), name="api-forecast"),
]
