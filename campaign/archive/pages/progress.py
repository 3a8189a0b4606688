"""Answers a page that asks how far its export or import has come."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign.archive.progress import progress_of


@login_required
@require_safe
@never_cache
def archive_progress(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"progress": progress_of(request, request.GET.get("key", ""))})
