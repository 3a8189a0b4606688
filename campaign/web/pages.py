"""What the pages of a campaign share: membership, the viewer's state, and the header."""

from functools import cached_property
from typing import Any

from django.contrib.auth.mixins import LoginRequiredMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.views import View

from accounts.models import User
from campaign.core.full_view import open_view
from campaign.core.locking import Caller
from campaign.core.viewer import campaign_id_of
from campaign.models import Army, Engagement, Seat
from campaign.state.documents.campaign import PlayerDocument
from campaign.state.documents.state import StateDocument
from campaign.state.visible import VisibleState


class MemberPage(LoginRequiredMixin, View):
    """The base of a page under a campaign, or under a `model` row of one.

    It reads the campaign through `visible`, which holds only what the viewer may know.
    """

    model: type[Army | Engagement | Seat] | None = None
    template_name: str
    # The tab that the header marks.
    section = ""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if isinstance(request.user, User):
            self.user, full_view = request.user, request.GET.get("view") == "gm"
            campaign_id = campaign_id_of(self.model, kwargs["id"]) if self.model else kwargs["id"]
            self.viewer = open_view(request.user, campaign_id, full_view=full_view)
            self.visible = VisibleState(self.viewer)
            turn, line = (_number(request.POST.get(name, "")) for name in ("turn", "line"))
            self.caller = Caller(request.user, full_view, turn, line)
        return super().dispatch(request, *args, **kwargs)

    @cached_property
    def state(self) -> StateDocument:
        return self.visible.state()

    @cached_property
    def players(self) -> dict[str, PlayerDocument]:
        return self.visible.players_by_id()

    @property
    def me(self) -> PlayerDocument | None:
        mine = self.state["you"]["player"]
        return next((player for player in self.state["players"] if player["id"] == mine), None)

    @property
    def view_query(self) -> str:
        return "?view=gm" if self.caller.full_view else ""

    def address(self, name: str, id: str | None = None) -> str:
        """Return the address of a page of this campaign, or of its row `id`, in the same view."""
        return reverse(name, args=[id or self.viewer.campaign.id]) + self.view_query

    def show(self, status: int = 200, **context: object) -> HttpResponse:
        """Render the template, with what the header needs added to its context."""
        shared = {
            "state": self.state,
            "campaign": self.state["campaign"],
            "me": self.me,
            "has_armies": self.viewer.game.has_armies,
            "section": self.section,
            "view_query": self.view_query,
        }
        return render(self.request, self.template_name, shared | context, status=status)


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
