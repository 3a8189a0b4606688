"""The home page: what Hexfront is or, once signed in, my campaigns and what waits in each."""

from collections.abc import Sized
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views import View

from accounts.models import User
from battles.pages.friends import awaiting_orders
from campaign.core.viewer import Viewer, viewers_of
from campaign.models import Campaign
from campaign.players.selectors.invitations import asked_to_join
from campaign.state.todo_titles import TodoTitle, todo_titles
from campaign.state.visible import VisibleState
from rulebook.hexmap.document import write_map
from rulebook.hexmap.generator import generate
from rulebook.schema import Document

# A card takes its campaign's whole state. Any further campaign gets a line of what waits in it.
MOST_CARDS = 5


@cache
def _sample_map() -> Document:
    return write_map(generate(columns=20, rows=13, players=4, seed=7))


class HomePage(View):
    """The landing page for a visitor, and the list of campaigns for a user."""

    def get(self, request: HttpRequest) -> HttpResponse:
        if not isinstance(request.user, User):
            return render(request, "campaign/setup/landing.html", {"map": _sample_map()})
        newest_first = viewers_of(request.user)[::-1]
        viewers = [viewer for viewer in newest_first if not viewer.campaign.put_away]
        titles = {}
        if len(viewers) > MOST_CARDS:
            titles = todo_titles(viewers)
            viewers.sort(key=lambda each: _claim_to_a_card(each.campaign, titles[each.campaign.id]))
        cards = list(map(_card, viewers[:MOST_CARDS]))
        context = {
            "cards": sorted(
                cards, key=lambda each: _rank(each["campaign"]["status"], each["todo"])
            ),
            "others": [
                (each.campaign, each.is_gm, titles[each.campaign.id])
                for each in viewers[MOST_CARDS:]
            ],
            "put_away": [viewer for viewer in newest_first if viewer.campaign.put_away],
            "asked": asked_to_join(request.user).values(),
            "battles": awaiting_orders(request.user),
        }
        return render(request, "campaign/setup/home.html", context)


def _rank(status: str, todo: Sized) -> tuple[bool, bool]:
    """Put first the campaigns in which something waits, and last those that have ended."""
    return status == "ended", not todo


def _claim_to_a_card(campaign: Campaign, titles: list[TodoTitle]) -> tuple[bool, ...]:
    """Rank as for cards, and put any other decision before a turn's ordinary moves."""
    return *_rank(campaign.status, titles), all(
        each.action in ("ready", "order") for each in titles
    )


def _card(viewer: Viewer) -> dict[str, Any]:
    state = VisibleState(viewer).state()
    players = {player["id"]: player for player in state["players"]}
    mine = state["you"]["player"] or ""
    week = state.get("club_night")
    awaited = [] if week and not week["asks_ready"] else state["waiting_for"]
    return {
        "campaign": state["campaign"],
        "todo": state["todo"],
        "is_gm": state["you"]["gm"],
        "me": players.get(mine),
        "week": week,
        "players": len(players),
        "side": next((side for side in state["standings"] if mine in side["players"]), None),
        "winners": [
            side["name"] for side in state["standings"] if side["players"][0] in state["winners"]
        ],
        "tie_break": state["tie_break"],
        "waiting_for": [players[player]["name"] for player in awaited],
    }
