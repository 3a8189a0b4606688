"""One page that makes a campaign."""

import json
from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib.auth.mixins import LoginRequiredMixin
from django.db import transaction
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    JsonResponse,
    StreamingHttpResponse,
)
from django.shortcuts import redirect, render
from django.views import View

from accounts.models import User
from accounts.statuses import status_of
from campaign.core.drawings.pack_art import terrain_looks
from campaign.core.drawings.themes import THEMES
from campaign.core.locking import Caller
from campaign.maps.services.generating import MapOrder
from campaign.players.services import joining
from campaign.setup.pages.day_and_time import DayAndTimeWidget
from campaign.setup.pages.map_choice import MapFields
from campaign.setup.pages.setting_fields import SettingsFields, as_fields
from campaign.setup.services import campaigns
from campaign.web.fields import NameField, WholeField, refuse
from campaign.web.quotas import CAMPAIGNS
from rulebook.hexmap.board import Board
from rulebook.hexmap.document import write_map
from rulebook.packs.reading import read_pack
from rulebook.packs.shipped import as_preset, ways_to_play
from rulebook.refusal import Refusal
from rulebook.schema import Document
from rulebook.strategy.presets import last_day_of_turn
from rulebook.strategy.schedule import DAYS
from rulebook.strategy.settings import CHOICES, SETTINGS, read_settings

# Each raises its armies while the page waits. The GM desk adds more.
MOST_COMPUTERS = 12
JSON_LINES = "application/x-ndjson"


def _values(settings: Document) -> dict[str, Any]:
    """Return the form's values for these settings, with the safeguards on by default.

    A program that uses the API must ask for those safeguards.
    """
    safeguards = {name: True for name, setting in SETTINGS.items() if setting.on_in_pages}
    return as_fields(read_settings(safeguards | settings).document())


def starting_points() -> dict[str, Document]:
    """Say what the page fills in when a preset, a game or a club night is chosen."""
    return {
        "preset": {id_: _inputs(preset.settings) for id_, preset in ways_to_play().items()},
        "system": {
            id_: {
                system: _inputs(preset.settings | {"system": system})
                for system in CHOICES["system"]
            }
            for id_, preset in ways_to_play().items()
        },
        "club_night_0": {day: {"days": [last_day_of_turn(day)]} for day in DAYS},
    }


def _inputs(settings: Document) -> dict[str, Any]:
    """Return the values by the names of their inputs. Club night has one for its day and time."""
    values = _values(settings)
    day, at = DayAndTimeWidget().decompress(values.pop("club_night"))
    return values | {"club_night_0": day, "club_night_1": at}


class NewCampaignForm(SettingsFields, MapFields):
    """Asks for a new campaign's name, settings and map."""

    shown_apart = ("system", "club_night", "map_theme")

    name = NameField(label="Name of the campaign")
    plays = forms.BooleanField(
        label="I play too",
        required=False,
        help_text="You then see only what your own armies see, like everyone else.",
    )
    player_name = NameField(
        label="Your name on the map", required=False, help_text="Leave it blank for your username."
    )
    computers = WholeField(
        "Computer opponents",
        most=MOST_COMPUTERS,
        initial=0,
        required=False,
        help_text="They count among the players.",
    )

    @transaction.atomic
    def create(self, user: User, board: Board) -> str:
        typed, settings = self.cleaned_data, read_settings(self.settings())
        pack = self.pack_document
        campaign = campaigns.create_campaign(user, typed["name"], board, settings, pack)
        if typed["plays"]:
            joining.accept_invitation(user, campaign.invite, name=typed["player_name"])
        for _ in range(typed["computers"] or 0):
            joining.add_computer(Caller(user), campaign.id)
        return campaign.id


class NewCampaignPage(LoginRequiredMixin, View):
    """The page that creates a campaign."""

    def get(self, request: HttpRequest) -> HttpResponse:
        first_preset = _values(next(iter(ways_to_play().values())).settings)
        return self._show(NewCampaignForm(initial=first_preset, request=request))

    def post(self, request: HttpRequest) -> HttpResponse:
        assert isinstance(request.user, User)
        form = NewCampaignForm(request.POST, request=request)
        if not form.is_valid():
            return self._show(form, 400)
        try:
            CAMPAIGNS.charge(request)
            page = "desk-map" if form.is_blank else "campaign-desk"
            return redirect(page, form.create(request.user, form.board()))
        except Refusal as refusal:
            refuse(form, refusal)
            return self._show(form, status_of(refusal))

    def _show(self, form: NewCampaignForm, status: int = 200) -> HttpResponse:
        context = {"form": form, "starting_points": starting_points()}
        return render(self.request, "campaign/setup/new.html", context, status=status)


class MapPreviewView(LoginRequiredMixin, View):
    """Answers with the map that the form, as it stands, would make, and what any pack sets.

    To a page that accepts them, a large map comes as lines of JSON, of which all but the last say
    how far the work has got.
    """

    def get(self, request: HttpRequest) -> HttpResponse:
        return redirect("campaign-new")

    def post(self, request: HttpRequest) -> HttpResponseBase:
        form = MapFields(request.POST, request=request)
        is_valid, rest = form.is_valid(), _terrain(form) | _pack(form)
        if not is_valid:
            name, errors = next(iter(form.errors.items()))
            return JsonResponse({"problem": f"{form[name].label}: {errors[0]}"} | rest, status=400)
        takes_lines = JSON_LINES in request.headers.get("Accept", "")
        if takes_lines and isinstance(form.map, MapOrder) and form.map.is_large:
            return StreamingHttpResponse(_lines(form.map, rest), content_type=JSON_LINES)
        return JsonResponse({"map": write_map(form.board())} | rest)


def _lines(order: MapOrder, rest: Document) -> Iterator[str]:
    yield json.dumps({"progress": 0}) + "\n"
    for step in order.steps():
        line = {"map": write_map(step)} | rest if isinstance(step, Board) else {"progress": step}
        yield json.dumps(line) + "\n"


def _terrain(form: MapFields) -> Document:
    if not (document := form.pack_document):
        return {}
    return {"terrain": terrain_looks(read_pack(document).own_terrain, THEMES[form.theme])}


def _pack(form: MapFields) -> Document:
    if "pack" in form.errors:
        return {"pack_problem": form.errors["pack"][0]}
    if not (document := form.cleaned_data["pack"]):
        return {}
    preset = as_preset(read_pack(document))
    words = {"name": preset.name, "summary": preset.description}
    return {"pack": words | {"inputs": _inputs(preset.settings)}, "is_packs": "map" in document}
