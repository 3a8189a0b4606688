"""Serves signing in with Discord, through allauth, and linking it to an account."""

from typing import Any
from urllib.parse import urlsplit

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.providers.base import ProviderException
from allauth.socialaccount.providers.discord import views as allauth
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from django import forms
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve, reverse
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from accounts import discord, throttle
from accounts.models import User
from accounts.pages.forms import USERNAME_INPUT, show_refusal
from rulebook import limits
from rulebook.refusal import Missing, Refusal

NEWCOMER = "discord_newcomer"


class DiscordAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    """Sends somebody whom Discord vouches for, but who has no account, to our own sign-up."""

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        account = sociallogin.account
        account.extra_data = {"id": account.uid, "username": account.extra_data.get("username")}
        if sociallogin.is_existing and not sociallogin.user.is_active:
            messages.error(request, "That account is turned off. Ask whoever runs this site.")
            raise ImmediateHttpResponse(redirect("account_login"))
        if sociallogin.is_existing:
            account.save()
        elif sociallogin.state.get("process") != "connect":
            onward = sociallogin.get_redirect_url(request) or "/"
            request.session[NEWCOMER] = {"profile": account.extra_data, "next": onward}
            raise ImmediateHttpResponse(redirect("discord_signup"))
        elif isinstance(request.user, User) and discord.name_of(request.user) is not None:
            messages.error(request, "Unlink your other Discord account first.")
            raise ImmediateHttpResponse(redirect("account"))

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: Any) -> str:
        return reverse("account")

    def on_authentication_error(self, request: HttpRequest, *args: Any, **more: Any) -> None:
        messages.error(request, "Discord did not confirm who you are, so nothing has changed.")
        page = "account" if request.user.is_authenticated else "account_login"
        raise ImmediateHttpResponse(redirect(page))


class ProfileFetcher(allauth.DiscordOAuth2Adapter):  # type: ignore[misc]
    """Fails the sign-in if Discord answers with an error, which allauth would read as a profile."""

    def complete_login(self, *args: Any, **more: Any) -> Any:
        try:
            return super().complete_login(*args, **more)
        except KeyError:
            raise ProviderException("Discord gave no profile.") from None


class NewcomerForm(forms.Form):
    """Asks somebody from Discord for their name here."""

    username = forms.CharField(max_length=limits.NAME, widget=forms.TextInput(USERNAME_INPUT))


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    _require_keys()
    leaving: HttpResponse = allauth.oauth2_login(request)
    return leaving


@require_GET
def callback(request: HttpRequest) -> HttpResponse:
    _require_keys()
    throttle.SIGN_INS.count(throttle.address_of(request))
    arriving: HttpResponse = OAuth2CallbackView.adapter_view(ProfileFetcher)(request)
    if request.user.is_authenticated:
        throttle.SIGN_INS.refund(throttle.address_of(request))
    return arriving


@require_http_methods(["GET", "POST"])
def sign_up(request: HttpRequest) -> HttpResponse:
    if not (newcomer := request.session.get(NEWCOMER)):
        return redirect("account_login")
    profile, onward = newcomer["profile"], newcomer["next"]
    form = NewcomerForm(request.POST or None, initial={"username": profile["username"]})
    if form.is_valid():
        name, address = form.cleaned_data["username"], throttle.address_of(request)
        try:
            user = discord.sign_up(profile, name, address=address, invite=_invitation_in(onward))
        except Refusal as refusal:
            show_refusal(form, refusal)
        else:
            del request.session[NEWCOMER]
            auth.login(request, user)
            return redirect(onward)
    return render(request, "account/discord_signup.html", {"form": form, "profile": profile})


@login_required
@require_POST
def unlink(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    try:
        discord.unlink(request.user)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    else:
        messages.success(request, "Discord is no longer linked to your account.")
    return redirect("account")


def offered(request: HttpRequest) -> dict[str, bool]:
    """Tell every template whether to show the button."""
    return {"offers_discord": discord.is_offered()}


def _require_keys() -> None:
    if not discord.is_offered():
        raise Missing


def _invitation_in(address: str) -> str:
    """Return the code of the invitation whose page this is, if it is one."""
    try:
        page = resolve(urlsplit(address).path)
    except Resolver404:
        return ""
    return str(page.kwargs["code"]) if page.url_name == "invitation" else ""
