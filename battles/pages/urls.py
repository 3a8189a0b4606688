from django.urls import path

from battles.pages.replay import replay
from battles.pages.trial import TrialPage

urlpatterns = [
    path("new/", TrialPage.as_view(), name="battle-new"),
    path("<slug:id>/", replay, name="battle"),
]
