"""Serves the service worker, which must be at the site's root, and its page for no signal."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.http import require_safe


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """A browser installs the worker anew when this text changes, as it does with any upgrade."""
    script = f'import {{ start }} from "{static("js/worker/main.js")}";\nstart("{_version()}");\n'
    return HttpResponse(script, "text/javascript", headers={"Cache-Control": "no-cache"})


@require_safe
def no_signal(request: HttpRequest) -> HttpResponse:
    return render(request, "no_signal.html")


@cache
def _version() -> str:
    """Hash the static files, so that every web machine of one release gives the same version."""
    digest = hashlib.sha256()
    for file in sorted(Path(settings.STATICFILES_DIRS[0]).rglob("*.*")):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:12]
