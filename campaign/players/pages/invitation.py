"""The invitation link's page, where one form signs up or in and takes a seat."""

from typing import Any

from django import forms
from django.contrib import auth, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.views import View

from accounts import services, throttle
from accounts.models import User
from accounts.pages.forms import SignUpForm
from accounts.statuses import status_of
from campaign.core.drawings.pack_art import pack_art
from campaign.core.game import Game
from campaign.core.viewer import Viewer, viewer_of
from campaign.models import Application, Seat
from campaign.players.selectors.invitations import asked_to_join, invitation, invited_to
from campaign.players.services import joining
from campaign.web.fields import NameField, radios, refuse
from campaign.web.quotas import JOINS, trying_invitation
from rulebook.hexmap.document import write_map
from rulebook.packs.vocabulary.base import listed
from rulebook.refusal import Missing, Refusal
from rulebook.strategy.pairing.clock import describe_club_night
from rulebook.strategy.schedule import describe
from rulebook.strategy.settings import SETTINGS, Settings

# The choices that somebody should know of before they join.
_TERMS = ("system", "turn_mode", "fog", "battles", "casualties")


class SeatForm(forms.Form):
    """Takes a seat for somebody who is signed in."""

    name = NameField(
        label="Your name on the map",
        required=False,
        help_text="Such as Azure Guard. Leave it blank for your username.",
    )
    faction = NameField(
        label="Faction (optional)", required=False, help_text="The army that you collect."
    )
    team = NameField(
        label="Team (optional)",
        required=False,
        help_text="Allies type the same team.",
        widget=forms.TextInput({"list": "teams"}),
    )

    def join(self, request: HttpRequest, code: str) -> Seat | Application:
        assert isinstance(request.user, User)
        return self._sit(request.user, code)

    def _sit(self, user: User, code: str) -> Seat | Application:
        typed = {name: self.cleaned_data[name] for name in SeatForm.base_fields}
        return joining.accept_invitation(user, code, **typed)


class SignUpAndSeatForm(SeatForm, SignUpForm):
    """Signs a visitor up or in, and then takes a seat."""

    account = radios(
        "Your account", [("new", "I am new here"), ("known", "I have an account")], initial="new"
    )

    def join(self, request: HttpRequest, code: str) -> Seat | Application:
        typed = self.cleaned_data
        if typed["account"] == "known":
            address = throttle.address_of(request)
            user = services.sign_in(typed["username"], typed["password"], address=address)
            auth.login(request, user)
            return self._sit(user, code)
        # A refused seat must not leave behind an account whose name is then taken.
        with transaction.atomic():
            user = self.sign_up(request, invite=code)
            seat = self._sit(user, code)
        auth.login(request, user)
        return seat


class InvitationPage(View):
    """Shows the campaign to whoever has its link, with the form to join it."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            with trying_invitation(request):
                self.invitation = invitation(kwargs["code"])
        except Missing:
            return render(request, "campaign/players/no_invitation.html", status=404)
        return super().dispatch(request, *args, **kwargs)

    def get(self, request: HttpRequest, code: str) -> HttpResponse:
        return self._show(self._form_class()())

    def post(self, request: HttpRequest, code: str) -> HttpResponse:
        form = self._form_class()(request.POST)
        if not form.is_valid():
            return self._show(form, 400)
        try:
            JOINS.charge(request)
            seat = form.join(request, code)
        except Refusal as refusal:
            if refusal.code == "already_seated":
                return redirect("campaign-map", self.invitation["campaign"])
            refuse(form, refusal)
            return self._show(form, status_of(refusal))
        if isinstance(seat, Application):
            messages.success(request, f"You have asked to join {self.invitation['name']}.")
            return redirect("home")
        welcome = f"Welcome, {seat.name}. Your home is at {seat.home}."
        if seat.team:
            welcome += f" You are in team {seat.team}."
        if seat.asked_team:
            welcome += f" Team {seat.asked_team} has been asked to admit you."
        messages.success(request, welcome)
        return redirect("campaign-map", seat.campaign_id)

    def _form_class(self) -> type[SeatForm]:
        return SeatForm if self.request.user.is_authenticated else SignUpAndSeatForm

    def _member(self) -> Viewer | None:
        user = self.request.user
        try:
            return viewer_of(user, self.invitation["campaign"]) if isinstance(user, User) else None
        except Missing:
            return None

    def _show(self, form: SeatForm, status: int = 200) -> HttpResponse:
        user, member, settings = self.request.user, self._member(), self.invitation["settings"]
        if settings["team_approval"] and self.invitation["teams"]:
            form.fields["team"].help_text = "Start one, or name one and it is asked to admit you."
        game = Game(invited_to(self.kwargs["code"])[0])
        if game.pack and game.pack.teams:
            teams = listed(self.invitation["teams"], "or")
            form.fields["team"].help_text = format_html(
                "{}. Leave it blank to join the smallest.", teams
            )
        context = {
            "invitation": self.invitation,
            "form": form,
            "map": write_map(game.board),
            "has_armies": game.has_armies,
            "pack": game.pack,
            "pack_art": pack_art(game),
            "is_member": member is not None,
            "is_seated": member is not None and member.seat is not None,
            "has_asked": isinstance(user, User)
            and self.invitation["campaign"] in asked_to_join(user),
            "schedule": describe(settings["schedule"]),
            "club_night": describe_club_night(game.settings),
            "terms": [
                (SETTINGS[name].label, Settings(**settings).choices(name)[settings[name]])
                for name in _TERMS
                if game.uses_setting(name)
            ],
        }
        return render(self.request, "campaign/players/invitation.html", context, status=status)
