"""Serves a user's own page, with their email address and their API tokens."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import discord, selectors, services
from accounts.models import User
from accounts.pages.forms import EmailForm, TokenForm, show_refusal
from accounts.pages.responses import ShownOnce
from rulebook.refusal import Refusal


@login_required
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return _page(request)


@login_required
@require_http_methods(["GET", "POST"])
def change_email(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("account")
    form = EmailForm(request.POST)
    if form.is_valid():
        try:
            services.change_email(_user(request), form.cleaned_data["email"])
        except Refusal as refusal:
            show_refusal(form, refusal)
        else:
            messages.success(request, "Your email address is saved.")
            return redirect("account")
    return _page(request, email_form=form)


@login_required
@require_http_methods(["GET", "POST"])
@never_cache
def make_token(request: HttpRequest) -> HttpResponse:
    """Make a token and show it at once, as a redirect would have to keep the secret somewhere."""
    if request.method == "GET":
        return redirect("account")
    form = TokenForm(request.POST)
    if form.is_valid():
        try:
            token, secret = services.make_token(_user(request), form.cleaned_data["name"])
        except Refusal as refusal:
            show_refusal(form, refusal)
        else:
            made = {"token": token, "secret": secret}
            return ShownOnce(render_to_string("account/token.html", made, request))
    return _page(request, token_form=form)


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: str) -> HttpResponse:
    services.revoke_token(_user(request), token_id)
    messages.success(request, "The token is revoked.")
    return redirect("account")


def _page(request: HttpRequest, **refused_forms: object) -> HttpResponse:
    user = _user(request)
    context = {
        "tokens": selectors.tokens_of(user),
        "discord_name": discord.name_of(user),
        "email_form": EmailForm(initial={"email": user.email}),
        "token_form": TokenForm(),
    }
    return render(request, "account/account.html", context | refused_forms)


def _user(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
