"""Gathers every app's pages and routes, and names the error handlers."""

from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularSwaggerSplitView

from campaign import urls as campaign
from hexfront import admin
from hexfront.api.schema_view import SchemaView
from hexfront.monitoring.health import healthz
from hexfront.web import installing

api: list[URLPattern | URLResolver] = [
    path("schema/", SchemaView.as_view(), name="schema"),
    # The split view keeps its script in a file, as the content security policy demands.
    path("docs/", SpectacularSwaggerSplitView.as_view(), name="api-docs"),
    path("", include("accounts.api.urls")),
    path("", include("battles.api.urls")),
    *campaign.api,
]

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("service-worker.js", installing.service_worker, name="service-worker"),
    path("no-signal/", installing.no_signal, name="no-signal"),
    path("api/v1/", include(api)),
    path("admin/", admin.site.urls),
    path("accounts/", include("accounts.pages.urls")),
    path("battles/", include("battles.pages.urls")),
    *campaign.pages,
]

handler400 = "hexfront.web.error_pages.bad_request"
handler403 = "hexfront.web.error_pages.forbidden"
handler404 = "hexfront.web.error_pages.not_found"
handler500 = "hexfront.web.error_pages.server_error"
