import re
import smtplib

import pytest
from django.core import mail
from django.test import Client
from django.urls import reverse

from accounts.mail.failures import read_failure
from campaign.models import Notice
from campaign.notices.delivery import attempts


@pytest.fixture
def smtp(settings, post_office):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", post_office.port
    return post_office


def subjects(name):
    return [each.subject for each in mail.outbox if each.to == [f"{name}@club.example"]]


def test_turns_end_with_mail_and_webhooks_down_and_the_notices_follow(mailed, smtp, chat, later):
    mailed.gm.call("put", f"{mailed.route}channel/", address=chat.discord, kinds=["turn"])
    chat.script += [(503, {})] * 2
    mailed.start().blue.post(f"{mailed.route}ready/")
    later(seconds=1)
    later(hours=48)
    assert mailed.state()["campaign"]["turn"] == 2
    assert smtp.mails == chat.posts == []

    smtp.start()
    later(minutes=1)
    later(hours=1)
    # "Your move in turn 1" asks for nothing by now, so it is not sent late.
    assert sorted(each["Subject"] for each in smtp.mails if each["To"] == "red@club.example") == [
        "[The Vhal War] Turn 1 in brief",
        "[The Vhal War] You missed a turn",
        "[The Vhal War] Your move in turn 2",
    ]
    assert [re.search(r"Turn \d|$", text)[0] for text in chat.texts] == ["", "Turn 1", "Turn 2"]


def test_each_failure_doubles_the_wait_and_a_refused_address_is_given_up(mailed, smtp, later):
    smtp.refusal = "451 Try later"
    smtp.start()
    mailed.blue.patch("auth/account/", email="")
    mailed.start()
    tries = []
    for seconds in (0, 9, 1, 19, 1):
        later(seconds=seconds)
        tries.append(smtp.callers)
    assert tries == [1, 1, 2, 2, 3]
    smtp.refusal = "550 No such user"
    later(minutes=5)
    later(hours=2)
    assert smtp.callers == 4


@pytest.mark.parametrize("step", ["MAIL", "RCPT", "DATA"])
@pytest.mark.parametrize(("code", "tries"), [(451, 2), (553, 1), (554, 1)])
def test_only_a_passing_refusal_is_retried_and_the_log_says_why(
    mailed, smtp, later, caplog, step, code, tries
):
    smtp.step, smtp.refusal = step, f"{code} 5.7.1 <Red@club.example>: not in the allow list"
    smtp.start()
    mailed.blue.patch("auth/account/", email="")
    mailed.start()
    later(seconds=1)
    later(hours=2)
    assert (smtp.callers, smtp.mails) == (tries, [])
    assert f"with {code} 5.7.1 <[hidden]>: not in the allow list" in caplog.text
    assert "club.example" not in caplog.text


@pytest.mark.parametrize(
    "refusal", [smtplib.SMTPConnectError, smtplib.SMTPHeloError, smtplib.SMTPAuthenticationError]
)
def test_a_refusal_before_the_mail_is_permanent_and_quotes_no_secret(settings, refusal):
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "club", "pw1"
    settings.PUBLIC_URL = "https://site.example"
    said = b"No\r\nclub pw1 AGNsdWIAcHcx for ann at https://site.example/reset/a/b/ \xff"
    failure = read_failure(refusal(554, said), "ann@a.example")
    assert failure.permanent
    assert failure.reason.endswith(
        "554 No [hidden] [hidden] [hidden] for [hidden] at [hidden] \ufffd"
    )


def test_a_refused_password_reset_is_logged_without_its_address(mailed, smtp, client, caplog):
    smtp.refusal = "550 5.1.1 red@club.example has no mailbox"
    smtp.start()
    page = client.post(reverse("account_reset_password"), {"email": "red@club.example"})
    assert page.status_code == 302
    assert "refused the recipient with 550 5.1.1 [hidden] has no mailbox" in caplog.text
    assert "club.example" not in caplog.text


def test_one_worker_wins_a_claim_and_a_dead_ones_notice_is_sent_later(mailed, later):
    mailed.start()
    first, second = (Notice.objects.get(user=mailed.red.user) for _ in range(2))
    assert (attempts.claim(first), attempts.claim(second)) == (True, False)
    later(seconds=30)
    assert subjects("red") == []
    later(minutes=2)
    later(minutes=5)
    assert subjects("red") == ["[The Vhal War] Your move in turn 1"]


def test_a_mail_links_to_its_page_and_can_be_stopped_with_no_sign_in(mailed, dice, later):
    engagement = mailed.start().meet(target={"stance": "ask"})
    later(seconds=1)
    attacked = mail.outbox[-1]
    assert f"\nhttps://club.example/engagements/{engagement['id']}/\n" in attacked.body
    assert re.search(r"^Deadline: \w+ \d+ \w+, \d\d:\d\d UTC$", attacked.body, re.M)
    stop = re.search(r"Stop these mails: https://club.example(\S+)", attacked.body)[1]
    assert attacked.extra_headers["List-Unsubscribe"] == f"<https://club.example{stop}>"

    def muted():
        chosen = mailed.red.get("notices/preferences/")
        return [kind for kind, ways in chosen.items() if not ways["mail"]]

    stranger = Client(enforce_csrf_checks=True)
    assert (stranger.get(stop).status_code, muted()) == (200, [])
    assert stranger.post(stop.replace(".attack", ".turn")).status_code == 404
    stranger.post(stop, {"stop": "kind"})
    assert muted() == ["attack"]
    mailed.end_turn()
    stranger.post(stop, {"List-Unsubscribe": "One-Click"})
    before = subjects("red")
    later(seconds=1)
    assert subjects("red") == before
    assert "[The Vhal War] Your move in turn 2" in subjects("blue")


@pytest.mark.parametrize(
    ("scheme", "one_click"), [("https", "List-Unsubscribe=One-Click"), ("http", None)]
)
def test_one_click_is_offered_only_on_https_and_its_address_arrives_whole(
    mailed, smtp, later, settings, scheme, one_click
):
    settings.PUBLIC_URL = site = f"{scheme}://campaigns.the-wargames-club-of-a-long-name.example"
    smtp.start()
    mailed.start()
    later(seconds=1)
    undecoded = dict(smtp.mails[0].raw_items())
    assert re.fullmatch(rf"\s*<{site}/\S+>", undecoded["List-Unsubscribe"])
    assert undecoded.get("List-Unsubscribe-Post") == one_click


def test_no_name_or_message_can_add_a_header(mailed, smtp, later):
    smtp.start()
    mailed.gm.patch(mailed.route, name="Ünd =?utf-8?q?a=0D=0ABcc:_x@club.example?=")
    mailed.blue.post(f"{mailed.route}messages/", to="gm", text="Bcc: y@club.example\r\n.\r\n<b>&")
    later(seconds=1)
    mails = {each["To"]: each for each in smtp.mails}
    assert sorted(mails) == ["blue@club.example", "gm@club.example", "red@club.example"]
    assert [each["Bcc"] for each in smtp.mails] == [None] * 3
    sent = mails["gm@club.example"]
    assert sent["Subject"].endswith("=0D=0ABcc:_x@club.example?=] Blue wrote to the GM")
    assert "<b>&" in sent.get_content()


def test_a_reminder_is_dropped_once_its_deadline_has_passed(mailed, smtp, later):
    mailed.start().blue.post(f"{mailed.route}ready/")
    later(hours=40)
    smtp.start()
    later(hours=9)
    assert smtp.mails
    assert not [each for each in smtp.mails if "ends soon" in each["Subject"]]
