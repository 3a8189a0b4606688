"""Lists what waits for a user in many campaigns at once, in a few queries and with no map read.

It gives `todo` just the parts of each state that decide which items there are.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from datetime import datetime
from typing import Any, NamedTuple, TypeVar, cast

from django.core.cache import cache
from django.db.models import F, Max, Q

from campaign.core.events.pack_rules import RuleAsked
from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.models import (
    Application,
    Army,
    Campaign,
    Challenge,
    Engagement,
    Event,
    Offer,
    Seat,
    Turn,
)
from campaign.state import challenges, club_night, engagements, offers
from campaign.state.documents.state import StateDocument
from campaign.state.pack_requests import requests_for
from campaign.state.todo import todo
from campaign.state.visible import VisibleState, describe_application
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex, Layout

_Row = TypeVar("_Row", Application, Challenge, Engagement, Offer, Seat)


class TodoTitle(NamedTuple):
    """An item of `todo` without its text. Its title calls a place by its hex alone."""

    action: str
    title: str
    due: datetime | None
    engagement: str | None
    offer: str | None


def todo_titles(viewers: Sequence[Viewer]) -> dict[str, list[TodoTitle]]:
    """Return what waits for each viewer, by the id of their campaign."""
    keys = {viewer: _cache_key(viewer) for viewer in viewers}
    known = cache.get_many(keys.values())
    if unknown := {key: _unmapped(viewer) for viewer, key in keys.items() if key not in known}:
        rows = _Rows(list(unknown.values()))
        found = {key: _titles(viewer, rows) for key, viewer in unknown.items()}
        cache.set_many(found)
        known |= found
    return {viewer.campaign.id: known[key] for viewer, key in keys.items()}


def _cache_key(viewer: Viewer) -> str:
    campaign, seat = viewer.campaign, viewer.seat.id if viewer.seat else ""
    return f"todo:{campaign.id}:{campaign.revision}:{seat}:{viewer.is_gm}:{viewer.sees_all}"


class _Unmapped(Game):
    """A game whose map is left unread, since reading one takes longer than all the rest."""

    board = Board(Layout.ODD_R, rows=("",))


def _unmapped(viewer: Viewer) -> Viewer:
    other = copy(viewer)
    other.game = _Unmapped(viewer.campaign)
    return other


class _Rows:
    """The rows that can give these viewers something to do, each kind by the campaign's id."""

    def __init__(self, viewers: Sequence[Viewer]) -> None:
        ids = [viewer.campaign.id for viewer in viewers]
        mine = [viewer.seat.id for viewer in viewers if viewer.seat]
        run = [viewer.campaign.id for viewer in viewers if viewer.is_gm]
        with_pack = [viewer for viewer in viewers if viewer.campaign.pack_id]
        self.armies = _armies(mine)
        self.weeks = _weeks([each.campaign.id for each in viewers if each.game.settings.pairing])
        self.awaiting = _awaiting_a_player(run)
        asking_or_vacant = ~Q(asked_team="") | Q(user=None, computer=False)
        self.seats = _grouped(Seat.objects.present().filter(asking_or_vacant, campaign__in=ids))
        self.engagements = _grouped(_engagements(viewers, ids, mine))
        self.challenges = _grouped(
            Challenge.objects.standing().filter(defender__in=mine).select_related("challenger")
        )
        self.applications = _grouped(
            Application.objects.filter(campaign__in=run).select_related("user")
        )
        self.offers = _grouped(Offer.objects.filter(seat__in=mine) if with_pack else ())
        run_with_pack = [viewer.campaign.id for viewer in with_pack if viewer.is_gm]
        asked = Event.objects.filter(campaign__in=run_with_pack, type=RuleAsked.type)
        self.with_requests = set(asked.order_by().values_list("campaign", flat=True).distinct())


def _titles(viewer: Viewer, rows: _Rows) -> list[TodoTitle]:
    game = viewer.game
    return [
        TodoTitle(item["action"], item["title"], item["due"], item["engagement"], item.get("offer"))
        for item in todo(_partial_state(viewer, rows), game.settings, has_armies=game.has_armies)
    ]


def _partial_state(viewer: Viewer, rows: _Rows) -> StateDocument:
    campaign, me, id_ = viewer.campaign, viewer.seat, viewer.campaign.id
    challenged = rows.challenges[id_] if viewer.game.settings.challenges else []
    seats = {*rows.seats[id_], *(each.challenger for each in challenged), *([me] if me else [])}
    state: dict[str, Any] = {
        "campaign": {
            "status": campaign.status,
            "turn": campaign.turn,
            "deadline": campaign.deadline,
        },
        "you": {"player": me.id if me else None, "gm": viewer.is_gm},
        "players": [
            VisibleState(viewer).seat(seat) for seat in sorted(seats, key=lambda seat: seat.number)
        ],
        "armies": rows.armies[id_],
        "engagements": [engagements.describe(row, viewer) for row in rows.engagements[id_]],
        "challenges": [challenges.describe(row, viewer) for row in challenged],
        "offers": offers.waiting(viewer, rows.offers[id_]) or [],
        "waiting_for": ["somebody"] if id_ in rows.awaiting else [],
        "applications": list(map(describe_application, rows.applications[id_])),
        "requests": requests_for(viewer) if id_ in rows.with_requests else [],
    }
    if week := rows.weeks.get(id_):
        state["club_night"] = club_night.describe(week, [me] if me else [], viewer)
    return cast(StateDocument, state)


def _grouped(rows: Iterable[_Row]) -> defaultdict[str, list[_Row]]:
    by_campaign = defaultdict(list)
    for row in rows:
        by_campaign[row.campaign_id].append(row)
    return by_campaign


def _armies(seats: list[str]) -> defaultdict[str, list[dict[str, Any]]]:
    columns = "campaign", "seat", "name", "status", "column", "row", "moved", "engagement", "order"
    rows = Army.objects.surviving().filter(seat__in=seats).order_by().values_list(*columns)
    by_campaign = defaultdict(list)
    for campaign, seat, name, status, column, row, moved, engagement, order in rows:
        place = None if column is None or row is None else str(Hex(column, row))
        army = {"player": seat, "name": name, "status": status, "hex": place, "moved": moved}
        army |= {"engagement": engagement} | ({"order": order} if order else {})
        by_campaign[campaign].append(army)
    return by_campaign


def _weeks(campaigns: list[str]) -> dict[str, club_night.Week]:
    turns = Turn.objects.filter(
        campaign__in=campaigns, line=F("campaign__line"), number=F("campaign__turn")
    )
    times = turns.values_list("campaign", "club_night", "draw_at", "drawn_at")
    return {id_: club_night.Week(night, due, drawn, {}) for id_, night, due, drawn in times}


def _awaiting_a_player(campaigns: list[str]) -> set[str]:
    """Find those whose turn waits for anybody. One row stands for all the seats that are alike."""
    unready = Seat.objects.present().filter(campaign__in=campaigns, ready=False).order_by()
    alike = unready.values_list("campaign", "computer", "turns_missed").annotate(Max("user"))
    return {
        campaign
        for campaign, computer, missed, user in alike
        if not Seat(id="", computer=computer, turns_missed=missed, user_id=user).absent
    }


def _engagements(
    viewers: Sequence[Viewer], campaigns: list[str], seats: list[str]
) -> Iterable[Engagement]:
    closing = [
        each.campaign.id for each in viewers if each.campaign.status == Campaign.Status.CLOSING
    ]
    may_concern = (
        Q(mover_seat__in=seats)
        | Q(target_seat__in=seats)
        | ~Q(allies=[])
        | Q(stage=Engagement.Stage.DISPUTED)
        | Q(campaign__in=closing)
    )
    found = Engagement.objects.open().filter(may_concern, campaign__in=campaigns)
    return found.select_related("mover_seat", "target_seat")
