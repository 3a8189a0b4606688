"""The API route of `campaign.offline`."""

from django.urls import path

from campaign.offline.api import OfflinePagesView

api = [path("offline-pages/", OfflinePagesView.as_view(), name="api-offline-pages")]
