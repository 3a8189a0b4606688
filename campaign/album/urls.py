"""The API routes of `campaign.album`."""

from django.urls import path

from campaign.album.api import NotesView, NoteView, PhotosView, PhotoView

api = [
    path("campaigns/<slug:id>/photos/", PhotosView.as_view(), name="api-photos"),
    path("campaigns/<slug:id>/photos/<slug:photo>/", PhotoView.as_view(), name="api-photo"),
    path("engagements/<slug:id>/notes/", NotesView.as_view(), name="api-notes"),
    path("engagements/<slug:id>/notes/<slug:player>/", NoteView.as_view(), name="api-note"),
]
