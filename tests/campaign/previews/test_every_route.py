"""Previews of each of the GM's routes and forms, as found in the URL configuration (C12)."""

import pytest
from django.db import transaction
from django.test import TestCase
from django.urls import path, resolve
from rest_framework.response import Response

from accounts.api.base import ApiView
from campaign.core.locking import Caller
from campaign.turns.services import progress
from campaign.web.actions import Action, ActionPage
from campaign.web.api import MemberView
from campaign.web.desk import DeskPage
from hexfront import urls
from tests.campaign.guarantees.access import ACCESS, GM, Access, access_to
from tests.campaign.guarantees.routes import every_route
from tests.campaign.guarantees.scenes import SCENES, client_for, set_scene
from tests.campaign.previews.preview_requests import stored, texts

# Every other write that only a GM may make must leave both versions in the record.
ROUTES_THAT_UNDO_NOTHING = {
    # They move play on, or stop its clock.
    *(f"post api-{name}" for name in ("start", "end-turn", "pause", "resume", "extend", "finish")),
    *("post api-step-extend", "post api-engagements", "post api-pairings"),
    # They say who may take part, watch or be told.
    *("post api-gms", "delete api-gm", "post api-spectators", "post api-new-invite"),
    *("post api-computers", "post api-hand-over", "post api-approve", "delete api-application"),
    *("post api-fill-seats", "post api-admission", "post api-put-away", "post api-bring-back"),
    *("put api-channel", "delete api-channel"),
    # The picture is no part of play, and a check stores nothing.
    *(f"{method} api-map-picture" for method in ("put", "patch", "delete")),
    *(f"{method} api-mission-picture" for method in ("put", "delete")),
    "post api-map-check",
    # An editorial is no part of play either.
    "put api-editorial",
    # It only says that what a rule asked of the GM is done.
    "post api-request-done",
}
# Every other form that only a GM is offered must show its changes first.
FORMS_THAT_UNDO_NOTHING = {
    *("StartForm", "EndTurnForm", "PauseForm", "ResumeForm"),
    *("ExtendForm", "MoreTimeForm", "ArrangeBattleForm", "PlaceArmyForm"),
    *("SaveEntryForm", "AddGmForm", "RemoveGmForm", "SpectatorLinkForm"),
    *("RenewInvitationForm", "AddComputerForm", "HandOverForm", "ApproveForm"),
    *("DeclineForm", "FillSeatsForm", "AnswerTeamRequestForm", "PutAwayForm"),
    *("BringBackForm", "ConnectChannelForm", "DisconnectChannelForm", "AutoResolveForm"),
    *("CityFightForm", "DrawForm", "RequestDoneForm", "EditorialForm"),
    # A player's lines are no part of play. The page asks first, and their writer gets them back.
    "RemoveNoteForm",
    # They change only the draft of a pack.
    *("BeginDraftForm", "UploadPackForm", "TakeSetupForm", "DiscardDraftForm"),
    *("DraftSettingsForm", "DraftTextForm", "TryDraftForm"),
    # Its page lists all that goes, and the GM types the campaign's name.
    "DeleteCampaignForm",
}
# Where a preview must speak, if that part of the GM's `state/` changes.
TOPICS = {
    "campaign": {"campaign", "settings", "map", "pack"},
    "players": {"players", "pack", "counters and tags"},
    "armies": {"armies", "pack", "counters and tags"},
    "holdings": {"holdings"},
    "engagements": {"battles"},
}


def faults_of_route(club, ids, route, method, access):
    name, address = f"{method} {route.name}", route.address(ids)

    def send(query):
        body = access.body_in(ids)
        return getattr(club.gm.client, method)(f"{address}?{query}", body, format=access.encoding)

    state, rows, logged = club.state(), stored(), len(club.events())
    with TestCase.captureOnCommitCallbacks() as to_send:
        answer = send("preview=true")
    if stored() != rows or to_send:
        yield "it acts when asked for a preview"
        return
    preview = answer.json()
    assert answer.status_code == 200, (name, preview)
    if send("confirm=another").status_code != 409 or stored() != rows:
        yield "it acts on a preview that was not shown"
    if send(f"confirm={preview['digest']}").status_code >= 300:
        yield "its preview cannot be confirmed"
    if club.gm.client.get(f"/api/v1/{club.route}").status_code == 404:
        return
    later, topics = club.state(), {change["topic"] for change in preview["changes"]}
    for part, its_topics in TOPICS.items():
        if state[part] != later[part] and topics.isdisjoint(its_topics):
            yield f"its preview omits the {part}"
    if topics and access.allowed == GM and name not in ROUTES_THAT_UNDO_NOTHING:
        records = [e["data"] for e in club.events()[logged:] if "changes" in e["data"]]
        timeless = [change["text"] for change in preview["changes"] if not change["is_time"]]
        if not (records and set(timeless) <= set(texts(records[0]))):
            yield "it does not record both versions"


def faults_of_routes(club, ids, scene, routes):
    faults = {}
    for route in routes:
        for method in route.methods if route.is_api else ():
            access = access_to(route, method)
            is_a_gms = access and "gm" in access.allowed and "outsider" not in access.allowed
            if method != "get" and is_a_gms and access.scene == scene:
                with transaction.atomic():
                    if found := list(faults_of_route(club, ids, route, method, access)):
                        faults[f"{method} {route.name}"] = found
                    transaction.set_rollback(True)
    return faults


def forms_without_a_preview(club, ids, routes, monkeypatch):
    offered, offer = [], ActionPage.offer
    monkeypatch.setattr(ActionPage, "offer", lambda *both: offered.append(both[1]) or offer(*both))
    unasked, forms = set(), {}
    pages = [route for route in routes if not route.is_api and "post" in route.methods]
    for role, member in (("gm", club.gm), ("player", club.blue), ("player", club.red)):
        for route in pages:
            access = access_to(route, "get")
            if route.subject not in ids or (role == "player" and access.allowed == GM):
                continue
            view = resolve(route.address(ids)).func.view_class
            if issubclass(view, ActionPage):
                client_for(member, route, None).get(route.address(ids))
            elif access.allowed == GM:
                unasked.add(view.__name__)
        forms.setdefault(role, []).extend(offered)
        offered.clear()
    players = {type(form) for form in forms["player"]}
    only_gms = [form for form in forms["gm"] if type(form) not in players]
    assert only_gms
    unasked |= {type(form).__name__ for form in only_gms if not form.previewed}
    return unasked - FORMS_THAT_UNDO_NOTHING


@pytest.mark.parametrize("scene", SCENES)
def test_each_write_of_a_gm_has_a_true_preview_and_each_correction_a_record(
    make_campaign, dice, scene
):
    club, ids = set_scene(make_campaign, dice, scene)
    assert faults_of_routes(club, ids, scene, every_route()) == {}


@pytest.mark.parametrize("scene", ["battle", "lobby", "paused"])
def test_each_form_with_which_a_gm_undoes_something_asks_first(
    make_campaign, dice, monkeypatch, scene
):
    club, ids = set_scene(make_campaign, dice, scene)
    assert forms_without_a_preview(club, ids, every_route(), monkeypatch) == set()


def pause(view, request, id):
    progress.pause(Caller(request.user), id)
    return Response({})


class Unpreviewed(ApiView):
    post = pause


class Unrecorded(MemberView):
    post = pause


class Unasked(Action):
    slug = "unasked"


class CarelessPage(DeskPage):
    template_name = "campaign/setup/settings.html"

    def context(self):
        return {"form": self.offer(Unasked(self))}


urlpatterns = [
    path("api/v1/campaigns/<slug:id>/new-1/", Unpreviewed.as_view(), name="new-1"),
    path("api/v1/campaigns/<slug:id>/new-2/", Unrecorded.as_view(), name="new-2"),
    path("campaigns/<slug:id>/desk/new-3/", CarelessPage.as_view(), name="new-3"),
    *urls.urlpatterns,
]


def test_a_new_route_or_form_with_no_preview_or_record_is_found_out(
    make_campaign, dice, settings, monkeypatch
):
    club, ids = set_scene(make_campaign, dice)
    settings.ROOT_URLCONF = __name__
    for name in ("post new-1", "post new-2"):
        monkeypatch.setitem(ACCESS, name, Access(GM))
    new = [route for route in every_route() if route.name.startswith("new-")]
    assert faults_of_routes(club, ids, "battle", new) == {
        "post new-1": ["it acts when asked for a preview"],
        "post new-2": ["it does not record both versions"],
    }
    assert forms_without_a_preview(club, ids, new, monkeypatch) == {"Unasked"}
