"""Sends a notice by mail."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.mail.failures import read_failure
from accounts.models import User
from accounts.preferences import stop_code
from campaign.models import Notice
from campaign.notices.delivery.sending import TryLater, Undeliverable, due_line
from campaign.notices.services.drafts import gets_mail

# RFC 8058 allows it only beside an HTTPS address.
_ONE_CLICK = {"List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}


def send(notice: Notice, user: User) -> None:
    if not gets_mail(user, notice.kind):
        raise Undeliverable("Its reader has since stopped such mail.")
    try:
        _compose(notice, user).send()
    except OSError as error:
        failure = read_failure(error, user.email)
        raise (Undeliverable if failure.permanent else TryLater)(failure.reason) from None
    except ValueError:
        raise Undeliverable("No mail can go to its reader's address.") from None


def _compose(notice: Notice, user: User) -> EmailMessage:
    site = settings.PUBLIC_URL
    stop = site + reverse("stop-mail", args=[stop_code(user, notice.kind)])
    words = {
        "notice": notice,
        "lines": [notice.text, *due_line(notice)],
        "link": site + notice.path,
        "choose": site + reverse("notice-preferences"),
        "stop": stop,
    }
    # A mail library would decode a name that looks like an encoded word, line breaks and all.
    subject = " ".join(f"[{notice.campaign.name}] {notice.title}".split()).replace("=?", "= ?")
    return EmailMessage(
        subject,
        render_to_string("campaign/notices/mail.txt", words),
        to=[user.email],
        headers={
            # The same at each try, so that a mail sent twice is shown once.
            "Message-ID": f"<{notice.id}@{urlsplit(site).hostname}>",
            "Auto-Submitted": "auto-generated",
            "List-Unsubscribe": f"<{stop}>",
            **(_ONE_CLICK if site.startswith("https:") else {}),
        },
    )
