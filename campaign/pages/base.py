"""What the pages of a campaign share: membership, the viewer's state, and the header."""

from typing import Any

from django.contrib.auth.mixins import LoginRequiredMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views import View

from accounts.models import User
from campaign.models import Army, Engagement, Seat
from campaign.selectors.picture import Picture
from campaign.selectors.viewer import campaign_id_of
from campaign.services.door import Caller
from campaign.services.oversight import look


class MemberPage(LoginRequiredMixin, View):
    """A page under a campaign, or under a `model` row of one. It shows only `picture`."""

    model: type[Army | Engagement | Seat] | None = None
    template_name: str
    # The tab that the header marks.
    section = ""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if isinstance(request.user, User):
            full_view = request.GET.get("view") == "gm"
            campaign_id = campaign_id_of(self.model, kwargs["id"]) if self.model else kwargs["id"]
            self.viewer = look(request.user, campaign_id, full_view=full_view)
            self.picture = Picture(self.viewer)
            turn, line = (_number(request.POST.get(name, "")) for name in ("turn", "line"))
            self.caller = Caller(request.user, full_view, turn, line)
        return super().dispatch(request, *args, **kwargs)

    def show(self, status: int = 200, **context: object) -> HttpResponse:
        state = self.picture.state()
        me = next((p for p in state["players"] if p["id"] == state["you"]["player"]), None)
        shared = {
            "state": state,
            "campaign": state["campaign"],
            "me": me,
            "section": self.section,
            "view_query": "?view=gm" if self.caller.full_view else "",
        }
        return render(self.request, self.template_name, shared | context, status=status)


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
