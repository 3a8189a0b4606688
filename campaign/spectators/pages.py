"""The pages under the spectator link, which need no sign-in and show only what is public (C10)."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaign.core.viewer import Viewer, spectator
from campaign.dice.pages import dice_context
from campaign.gazette.pages.gazette import gazette_context
from campaign.maps.pages.map import map_context
from campaign.state.visible import VisibleState
from campaign.turns.pages.chronicle import chronicle_context


@require_safe
def watch_map(request: HttpRequest, code: str) -> HttpResponse:
    return _show(request, code, "map", "campaign/maps/page.html", map_context)


@require_safe
def watch_chronicle(request: HttpRequest, code: str) -> HttpResponse:
    return _show(request, code, "chronicle", "campaign/turns/chronicle.html", chronicle_context)


@require_safe
def watch_gazette(request: HttpRequest, code: str) -> HttpResponse:
    def context(viewer: Viewer) -> dict[str, object]:
        return gazette_context(viewer, request) | {"frame": "campaign/spectators/page.html"}

    return _show(request, code, "gazette", "campaign/gazette/gazette.html", context)


@require_safe
def watch_dice(request: HttpRequest, code: str) -> HttpResponse:
    def context(viewer: Viewer) -> dict[str, object]:
        return dice_context(viewer, request.GET.get("after") or None) | {
            "frame": "campaign/spectators/page.html",
            "record": reverse("api-spectate-dice-record", args=[code]),
        }

    return _show(request, code, "dice", "campaign/dice/page.html", context)


def _show(
    request: HttpRequest,
    code: str,
    section: str,
    template: str,
    context: Callable[[Viewer], dict[str, object]],
) -> HttpResponse:
    viewer = spectator(code)
    state = VisibleState(viewer).state()
    shared = {
        "state": state,
        "campaign": state["campaign"],
        "section": section,
        "spectator_code": code,
    }
    return render(request, template, shared | context(viewer))
