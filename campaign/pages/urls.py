from django.urls import path
from django.views.generic import TemplateView

from campaign.pages.base import MemberPage
from campaign.pages.map import MapPage
from campaign.pages.ready import Ready

urlpatterns = [
    path("", TemplateView.as_view(template_name="base.html"), name="home"),
    path("campaigns/new/", MemberPage.as_view(), name="campaign-new"),
    path("join/<slug:code>/", MemberPage.as_view(), name="invitation"),
    path("campaigns/<slug:id>/", MapPage.as_view(), name="campaign-map"),
    path("campaigns/<slug:id>/ready/", Ready.as_view(), name="campaign-ready"),
    path("campaigns/<slug:id>/armies/", MemberPage.as_view(), name="campaign-armies"),
    path("campaigns/<slug:id>/battles/", MemberPage.as_view(), name="campaign-battles"),
    path("campaigns/<slug:id>/standings/", MemberPage.as_view(), name="campaign-standings"),
    path("campaigns/<slug:id>/desk/", MemberPage.as_view(), name="campaign-desk"),
    path("armies/<slug:id>/", MemberPage.as_view(), name="army"),
    path("engagements/<slug:id>/", MemberPage.as_view(), name="engagement"),
    path("engagements/<slug:id>/report/", MemberPage.as_view(), name="engagement-report"),
]
