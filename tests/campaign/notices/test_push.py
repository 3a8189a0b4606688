"""Web Push, against a stand-in that decrypts what it gets."""

from datetime import UTC, datetime, time, timedelta

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from accounts.models import Preferences, PushDevice
from accounts.services import set_password
from campaign.models import Push
from campaign.notices.delivery import outbox, push_service
from campaign.notices.services.drafts import Lane
from tests.fixtures.push_service import KEYS, SUBSCRIPTION, PushService
from tests.fixtures.users import page_client

pytestmark = pytest.mark.usefixtures("dice")


@pytest.fixture
def service(settings):
    with PushService() as started:
        settings.PUSH_ORIGINS = [started.origin]
        yield started


def attacked(club, service):
    club.red.post("notices/push/", 201, **service.subscription())
    return club.meet(target={"stance": "ask"})


def pushed(service):
    outbox.deliver(Lane.PUSH)
    return service.pushes


def test_what_waits_is_pushed_once_in_the_notices_words_until_its_deadline(club, service):
    engagement = attacked(club, service)
    (push,) = pushed(service)
    notice = club.red.all("notices/")[0]
    assert (push["title"], push["text"]) == (f"The Vhal War: {notice['title']}", notice["text"])
    assert push["path"] == f"/engagements/{engagement['id']}/"
    assert push["ttl"] == pytest.approx(48 * 3600, abs=120)
    assert push["key"] == club.red.get("notices/push/")["key"]
    assert len(pushed(service)) == 1


@pytest.mark.parametrize("since", ["answered", "read", "muted", "taken over"])
def test_a_push_that_is_no_longer_wanted_is_dropped(club, service, since):
    engagement = attacked(club, service)
    waiting = set(Push.objects.values_list("pk", flat=True))
    match since:
        case "answered":
            club.red.act(engagement, "disengage", attempt=False)
            Push.objects.exclude(pk__in=waiting).delete()
        case "read":
            club.red.post("notices/read/")
        case "muted":
            chosen = club.red.patch("notices/preferences/", attack={"push": False})
            assert chosen["attack"] == {"app": True, "mail": True, "push": False}
        case "taken over":
            club.gm.post("notices/push/", endpoint=PushDevice.objects.get().endpoint, keys=KEYS)
    assert (len(waiting), pushed(service), Push.objects.count()) == (1, [], 0)


def test_a_push_waits_for_the_quiet_hours_to_end(club, service, clock):
    now = timezone.now()
    start, end = (f"{now + timedelta(hours=hours):%H:%M}" for hours in (-1, 2))
    club.red.call("patch", "notices/quiet-hours/", 200, start=start, end=end, time_zone="utc")
    attacked(club, service)
    assert pushed(service) == []
    clock.advance(hours=2)
    assert len(pushed(service)) == 1


@pytest.mark.parametrize(
    ("now", "ends"),
    [
        ("2026-10-24 20:59", None),
        ("2026-10-24 21:00", "2026-10-25 08:00"),  # The clocks go back in this night.
        ("2026-10-25 07:59", "2026-10-25 08:00"),
        ("2026-10-25 08:00", None),
    ],
)
def test_quiet_hours_follow_the_persons_own_clock(now, ends):
    now, ends = (each and datetime.fromisoformat(each).replace(tzinfo=UTC) for each in (now, ends))
    assert Preferences(time_zone="Europe/London").quiet_ends(now) == ends
    assert Preferences(time_zone="UTC", quiet_to=time(22)).quiet_ends(now) is None
    assert Preferences().quiet_ends(now) is None


def test_quiet_hours_that_end_in_an_hour_that_comes_twice_never_end_in_the_past():
    now = datetime(2026, 10, 25, 1, 10, tzinfo=UTC)
    ends = Preferences(time_zone="Europe/London", quiet_to=time(1, 30)).quiet_ends(now)
    assert ends - now == timedelta(minutes=20)


@pytest.mark.parametrize(
    ("status", "headers", "wait", "devices"),
    [
        (429, {"Retry-After": "120"}, 120, 1),
        (406, {"Retry-After": "60"}, 60, 1),
        (503, {"Retry-After": "soon"}, 10, 1),
        (410, {}, None, 0),
        (404, {}, None, 0),
        (400, {}, None, 1),
        (307, {"Location": "/elsewhere"}, None, 1),
    ],
)
def test_each_answer_of_the_service_is_heeded(club, service, status, headers, wait, devices):
    attacked(club, service)
    service.script.append((status, headers))
    assert (pushed(service), service.requests, PushDevice.objects.count()) == ([], 1, devices)
    waits = [(each.next_try - timezone.now()).total_seconds() for each in Push.objects.all()]
    assert waits == ([pytest.approx(wait, abs=8)] if wait else [])
    latest = club.red.all("notices/")[0]["title"]
    assert (latest == "Pushes to A browser have stopped") is not bool(devices)


def test_a_long_message_is_cut_to_fit(db, service):
    device = PushDevice(endpoint=service.subscription()["endpoint"], **KEYS)
    push_service.send(device, {"title": "Hello", "text": "\N{BOMB}" * 5000}, 60)
    assert len(service.pushes[0]["text"]) > 550


def test_a_service_gets_the_same_token_each_time_and_another_its_own(db, service, settings):
    with PushService() as other:
        settings.PUSH_ORIGINS = [service.origin, other.origin]
        for each in (service, other, service):
            device = PushDevice(endpoint=each.subscription()["endpoint"], **KEYS)
            push_service.send(device, {"title": "Hello", "text": ""}, 60)
    first, second = service.pushes
    assert first["token"] == second["token"] != other.pushes[0]["token"]


def test_the_server_names_itself_only_by_a_public_name(db, service, settings):
    device = PushDevice(endpoint=service.subscription()["endpoint"], **KEYS)
    private = ("localhost", "club.local", "pi.home.arpa", "192.168.1.9:8443", "[fd00::9]")
    for host in ("local.example.org:8443", *private):
        settings.PUBLIC_URL = f"https://{host}"
        push_service.send(device, {"title": "Hello", "text": ""}, 60)
    contacts = [push["contact"] for push in service.pushes]
    assert contacts == ["https://local.example.org", *["mailto:hexfront@example.org"] * 5]


def test_a_push_in_the_last_second_before_its_deadline_is_dropped(club, service, clock):
    attacked(club, service)
    clock.now = Push.objects.get().notice.due - timedelta(seconds=0.5)
    assert (pushed(service), service.requests, Push.objects.count()) == ([], 0, 0)


@pytest.mark.parametrize(
    ("endpoint", "status"),
    [
        ("https://web.push.invalid/a", 201),
        ("https://hooks.invalid/a?token=b%2B", 201),
        ("http://hooks.invalid/a", 422),
        ("https://hooks.invalid:8443/a", 422),
        ("https://hooks.invalid.other.invalid/a", 422),
        ("https://hooks.invalid@other.invalid/a", 422),
        ("https://other.invalid\\.push.invalid/a", 422),
        ("https://notpush.invalid/a", 422),
    ],
)
def test_only_known_services_are_taken(club, settings, endpoint, status):
    settings.PUSH_ORIGINS = ["https://hooks.invalid", "https://.push.invalid"]
    club.red.post("notices/push/", status, endpoint=endpoint, keys=KEYS)


def test_a_key_that_is_no_point_on_the_curve_is_refused(club):
    sent = SUBSCRIPTION | {"keys": KEYS | {"p256dh": "B" * 87}}
    assert club.red.post("notices/push/", 400, **sent)["field"] == "keys.p256dh"


def test_the_page_lists_a_device_without_its_address_and_signing_out_there_removes_it(club):
    browser = page_client(club.red.user)
    sent = SUBSCRIPTION | {"name": "Android", "time_zone": "Europe/Paris", "expirationTime": None}
    assert browser.post("/api/v1/notices/push/", sent, "application/json").status_code == 201
    page = browser.get("/notices/choose/").text
    assert ("this one" in page, "<option selected>Europe/Paris" in page) == (True, True)
    assert SUBSCRIPTION["endpoint"] not in page
    browser.post("/accounts/logout/")
    assert club.red.get("notices/push/")["devices"] == []


def test_a_new_password_stops_pushes_to_a_lost_phone(club, service):
    attacked(club, service)
    user, password = club.red.user, "another-long-password"
    link = reverse(
        "account_reset_link",
        args=[urlsafe_base64_encode(user.pk.encode()), default_token_generator.make_token(user)],
    )
    browser = Client()
    typed = {"new_password1": password, "new_password2": password}
    told = browser.post(browser.get(link).url, typed, follow=True)
    assert ("Pushes have stopped" in told.text, pushed(service)) == (True, [])

    club.red.post("notices/push/", 201, **service.subscription())
    set_password(user, "a-third-long-password")
    assert club.red.get("notices/push/")["devices"] == []


def test_somebody_who_has_left_is_not_pushed_what_waited(club, service):
    attacked(club, service)
    club.gm.call("delete", f"players/{club.red.id}/", reason="Moved away")
    assert [push["title"] for push in pushed(service) if "D2" in push["title"]] == []
