"""A page's form acts once, however often it is sent."""

import re
from datetime import timedelta
from pathlib import Path

import pytest
from django.conf import settings
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.selectors import tokens_of
from campaign.models import Campaign
from hexfront.models import Submission
from hexfront.web import submissions
from hexfront.web.error_pages import server_error
from tests.fixtures.http import PASSWORD

TEMPLATES = Path(settings.TEMPLATES[0]["DIRS"][0])
FORM = re.compile(r"(<form\b[^>]*>)(.*?)</form>", re.DOTALL)
NO_DRAFT = {
    # They act at once on the editor's map, which has a draft of its own.
    *(f"campaign/maps/editor/{name}.html" for name in ("dialogs", "folds", "palette")),
    # The guess for a forecast belongs to a move that is only being planned.
    "campaign/maps/cards.html",
    # Its one field is a link to copy. The orders have a draft of their own.
    "battles/command.html",
    # A pack's draft is kept on the server.
    "campaign/pack_editor/command_form.html",
}
SENDING = "ab" * 16


def drawn(client, path):
    """The hidden field that tells one drawing of a page's forms from the next."""
    return {"csrfmiddlewaretoken": str(client.get(path).context["csrf_token"])}


@pytest.fixture
def member(user):
    client = Client(enforce_csrf_checks=True)
    client.force_login(user)
    return client


def test_each_form_in_the_templates_is_covered_and_only_the_known_ones_keep_no_draft():
    sources = {str(p.relative_to(TEMPLATES)): p.read_text() for p in TEMPLATES.rglob("*.html")}
    posted = [
        (name, body)
        for name, source in sources.items()
        for tag, body in FORM.findall(source)
        if 'method="post"' in tag
    ]
    # Mail programs send this one too, with no token. To stop the mail twice changes nothing.
    uncovered = [name for name, body in posted if not re.search("csrf_token|turn_check.html", body)]
    assert uncovered == ["campaign/notices/stop.html"]
    assert {name for name, source in sources.items() if "data-no-draft" in source} == NO_DRAFT


def test_a_form_sent_twice_acts_once_and_gets_the_same_answer(member):
    form = drawn(member, "/") | {"sending": SENDING}
    first, second = (member.post("/demo/", form) for _ in range(2))
    assert first.status_code == second.status_code == 302
    assert first["Location"] == second["Location"]
    assert f"saved-{SENDING}" in first.cookies.keys() & second.cookies.keys()
    assert Campaign.objects.count() == 1


def test_a_secret_that_is_shown_once_is_made_once_and_not_stored(member, user):
    form = drawn(member, "/accounts/") | {"name": "My bot"}
    secret = member.post("/accounts/tokens/", form).context["secret"]
    again = member.post("/accounts/tokens/", form, follow=True).content.decode()
    assert "That was already done" in again
    assert secret not in again + str(list(Submission.objects.values()))
    assert len(tokens_of(user)) == 1
    member.post("/accounts/tokens/", drawn(member, "/accounts/") | {"name": "My bot"})
    assert len(tokens_of(user)) == 2


def test_a_sign_up_whose_answer_was_lost_signs_in_when_it_is_sent_again(db):
    client = Client(enforce_csrf_checks=True)
    form = drawn(client, "/accounts/signup/") | {"username": "ilse", "password": PASSWORD}
    before = client.cookies.output(header="")
    client.post("/accounts/signup/", form)
    client.cookies.clear()
    client.cookies.load(before)
    client.post("/accounts/signup/", form)
    assert client.get("/accounts/").context["user"] == User.objects.get()
    assert PASSWORD not in str(list(Submission.objects.values()))


def test_an_answer_is_not_repeated_to_a_browser_that_has_since_signed_out(member):
    form = drawn(member, "/")
    member.post("/demo/", form)
    del member.cookies[settings.SESSION_COOKIE_NAME]
    answer = member.post("/demo/", form)
    assert answer["Location"].startswith("/accounts/signup/")


@pytest.mark.parametrize("signed_in", [True, False])
def test_a_form_that_did_not_act_is_not_called_saved(member, signed_in):
    form = drawn(member, "/accounts/") | {"email": "no address", "sending": SENDING}
    if not signed_in:
        del member.cookies[settings.SESSION_COOKIE_NAME]
    assert f"saved-{SENDING}" not in member.post("/accounts/email/", form).cookies
    assert not Submission.objects.exists()


def test_a_form_whose_first_sending_has_no_answer_yet_is_refused(member, monkeypatch):
    form = drawn(member, "/")
    member.post("/demo/", form)
    Submission.objects.update(answered=False)
    monkeypatch.setattr(submissions, "PATIENCE_SECONDS", 0.05)
    answer = member.post("/demo/", form)
    assert answer.status_code == 409
    assert "already sent" in answer.content.decode()
    assert Campaign.objects.count() == 1


def test_answers_are_forgotten_after_an_hour(db):
    for key, minutes in (("old", 61), ("new", 59)):
        Submission.objects.create(key=key)
        Submission.objects.filter(key=key).update(
            created=timezone.now() - timedelta(minutes=minutes)
        )
    submissions.forget_expired()
    assert [row.key for row in Submission.objects.all()] == ["new"]


def test_the_page_of_a_servers_fault_does_not_say_that_the_user_has_signed_out(member, user, rf):
    """The scripts would take that as the sign to clear the drafts."""
    assert f'data-user="{user.pk}"' in member.get("/").content.decode()
    assert 'data-user=""' in Client().get("/").content.decode()
    assert "data-user" not in server_error(rf.get("/")).content.decode()
