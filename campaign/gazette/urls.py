"""The API routes and pages of `campaign.gazette`."""

from django.urls import path

from campaign.gazette.api import BookMapView, BookView, EditorialView, GazetteMapView, GazetteView
from campaign.gazette.pages.book import BookPage
from campaign.gazette.pages.gazette import GazettePage
from campaign.gazette.pages.posted_map import posted_map

_GAZETTE = "campaigns/<slug:id>/gazettes/<int:number>/"

api = [
    path(_GAZETTE, GazetteView.as_view(), name="api-gazette"),
    path(f"{_GAZETTE}map/", GazetteMapView.as_view(), name="api-gazette-map"),
    path(f"{_GAZETTE}editorial/", EditorialView.as_view(), name="api-editorial"),
    path("campaigns/<slug:id>/book/", BookView.as_view(), name="api-book"),
    path("campaigns/<slug:id>/book/maps/<int:number>/", BookMapView.as_view(), name="api-book-map"),
]

pages = [
    path("campaigns/<slug:id>/gazette/", GazettePage.as_view(), name="campaign-gazette"),
    path("campaigns/<slug:id>/book/", BookPage.as_view(), name="campaign-book"),
    path("gazette-maps/<str:token>.jpg", posted_map, name="posted-map"),
]
