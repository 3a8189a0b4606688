from django.urls import path

from battles.api import views

urlpatterns = [
    path("battles/", views.Battles.as_view(), name="api-battles"),
    path("battles/<slug:id>/", views.OneBattle.as_view(), name="api-battle"),
]
