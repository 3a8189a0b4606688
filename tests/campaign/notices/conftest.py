import pytest

from campaign.notices.delivery import outbox
from campaign.notices.services import reminders
from campaign.notices.services.drafts import Lane
from tests.fixtures.fake_services import ChatServer, MailServer

SITE = "https://club.example"


@pytest.fixture
def chat(settings):
    with ChatServer() as stand_in:
        settings.WEBHOOK_ORIGINS = [stand_in.origin]
        yield stand_in


@pytest.fixture
def post_office():
    """It is down until it is started."""
    office = MailServer()
    yield office
    office.stop()


@pytest.fixture
def mailed(make_campaign, settings, clock):
    """A campaign in its lobby whose members all have an address, as gm@, blue@ and red@."""
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, SITE
    club = make_campaign(schedule={"every_hours": 48})
    for name in ("gm", "blue", "red"):
        getattr(club, name).patch("auth/account/", email=f"{name}@club.example")
    return club


@pytest.fixture
def later(clock):
    """`later(seconds=5)`: time passes, and the sweep and the senders do their work."""

    def pass_time(**span):
        clock.advance(**span)
        outbox.sweep()
        reminders.remind()
        for lane in Lane:
            outbox.deliver(lane)

    return pass_time
