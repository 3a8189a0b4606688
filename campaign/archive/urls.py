"""The API routes and pages of `campaign.archive`."""

from django.urls import path

from campaign.archive.api import exports
from campaign.archive.pages.exporting import ExportPage
from campaign.archive.pages.importing import ImportPage
from campaign.archive.pages.progress import archive_progress

api = [
    path("campaigns/import/", exports.ImportView.as_view(), name="api-import"),
    path("campaigns/<slug:id>/export/", exports.ExportView.as_view(), name="api-export"),
    *(
        path(f"campaigns/<slug:id>/export/{name}/", view.as_view(), name=f"api-export-{name}")
        for name, view in exports.FILES.items()
    ),
]

pages = [
    path("campaigns/import/", ImportPage.as_view(), name="campaign-import"),
    path("archive-progress/", archive_progress, name="archive-progress"),
    path("campaigns/<slug:id>/desk/export/", ExportPage.as_view(), name="desk-export"),
]
