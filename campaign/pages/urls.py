from django.urls import path

from campaign.pages.map import MapPage

urlpatterns = [
    path("campaigns/<slug:id>/", MapPage.as_view(), name="campaign-map"),
]
