"""Signing in with Discord, against a stand-in on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter
from django.test import Client

from accounts import discord
from accounts.models import User
from tests.fixtures.users import page_client

pytestmark = pytest.mark.django_db
PROFILE = {"id": "80351110224678912", "username": "ada", "email": "ada@club.test", "verified": True}


class _Discord(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        (code,) = sent["code"]
        if code in ("good", "limited") and sent["client_secret"] == ["secret"]:
            self._answer(200, {"access_token": code, "token_type": "Bearer", "expires_in": 604800})
        else:
            self._answer(400, {"error": "invalid_grant"})

    def do_GET(self):
        if self.headers["Authorization"] == "Bearer good":
            self._answer(200, PROFILE)
        else:
            self._answer(429, {"message": "Rate limited.", "retry_after": 1, "global": False})

    def _answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@pytest.fixture
def keys(settings, monkeypatch):
    app = {"client_id": "1", "secret": "secret"}
    settings.SOCIALACCOUNT_PROVIDERS = {"discord": {"APP": app, "SCOPE": ["identify"]}}
    with HTTPServer(("127.0.0.1", 0), _Discord) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        for name in ("access_token_url", "authorize_url", "profile_url"):
            address = f"http://127.0.0.1:{server.server_port}/{name}"
            monkeypatch.setattr(DiscordOAuth2Adapter, name, address)
        yield
        server.shutdown()


def by_discord(browser, code="good", **fields):
    leaving = browser.post("/accounts/discord/login/", fields)
    state = parse_qs(urlsplit(leaving["Location"]).query)["state"][0]
    return browser.get(f"/accounts/discord/login/callback/?code={code}&state={state}", follow=True)


def signed_in(browser):
    return browser.session.get("_auth_user_id")


def test_without_the_keys_it_is_not_offered(client):
    assert "Discord" not in client.get("/accounts/login/").text
    assert client.post("/accounts/discord/login/").status_code == 404


def test_it_never_takes_over_an_account_with_the_same_name_and_address(keys, client, make_user):
    User.objects.filter(id=make_user("ada").id).update(email=PROFILE["email"])
    assert "Continue with Discord" in client.get("/accounts/login/").text
    assert "No account here is linked" in by_discord(client, next="/notices/").text
    assert "is taken" in client.post("/accounts/discord/signup/", {"username": "ADA"}).text
    assert signed_in(client) is None

    assert client.post("/accounts/discord/signup/", {"username": "ada2"}).url == "/notices/"
    by_discord(again := Client())
    assert signed_in(again) == signed_in(client) == User.objects.get(username="ada2").id


def test_a_newcomer_sets_a_password_before_unlinking(keys, client):
    by_discord(client)
    client.post("/accounts/discord/signup/", {"username": "ada"})
    assert "Set a password first" in client.post("/accounts/discord/unlink/", follow=True).text
    client.post("/accounts/password/change/", dict.fromkeys(["new_password", "again"], "w4rgames!"))
    client.post("/accounts/discord/unlink/")
    assert discord.name_of(User.objects.get()) is None


def test_an_account_links_it_and_no_other_account_can(keys, make_user):
    first, second = make_user("first"), make_user("second")
    for user in (first, second):
        by_discord(page_client(user), process="connect")
    assert (discord.name_of(first), discord.name_of(second)) == ("ada", None)


def test_an_account_that_is_turned_off_stays_out(keys, client, make_user):
    by_discord(page_client(make_user("first")), process="connect")
    User.objects.update(is_active=False)
    assert "turned off" in by_discord(client).text
    assert signed_in(client) is None


def test_a_refused_code_a_refused_profile_or_a_strange_state_signs_nobody_in(keys, client):
    strange = client.get("/accounts/discord/login/callback/?code=good&state=x", follow=True)
    for page in (strange, by_discord(client, "bad"), by_discord(client, "limited")):
        assert "Discord did not confirm" in page.text
    assert signed_in(client) is None


def test_a_site_by_invitation_still_needs_one(keys, client, settings, make_user, api_for):
    board = {"columns": 8, "rows": 6, "players": 2}
    made = api_for(make_user("gm")).post(
        "/api/v1/campaigns/", {"name": "War", "generate": board}, "json"
    )
    settings.SIGNUP = "invite"
    for onward, status in (("/", 200), (f"/join/{made.json()['invite']}/", 302)):
        by_discord(client, next=onward)
        assert client.post("/accounts/discord/signup/", {"username": "ada"}).status_code == status
