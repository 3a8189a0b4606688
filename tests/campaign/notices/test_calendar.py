from datetime import timedelta

import pytest
from icalendar import Calendar

from campaign.models import Campaign


@pytest.fixture
def fetch(mailed, client):
    path = mailed.red.get("notices/calendar/")["url"].removeprefix("https://club.example")
    return lambda: client.get(path).content


def only_event(content):
    (event,) = Calendar.from_ical(content).walk("VEVENT")
    return event


def test_the_sequence_rises_each_time_a_deadline_moves_whichever_way(mailed, fetch, clock):
    mailed.start()
    seen = [only_event(fetch())]

    def look():
        clock.advance(hours=1)
        seen.append(only_event(fetch()))

    mailed.gm.post(f"{mailed.route}extend/", hours=5)
    look()
    mailed.gm.post(f"{mailed.route}pause/")
    assert b"VEVENT" not in fetch()
    clock.advance(days=4)
    mailed.gm.post(f"{mailed.route}resume/")
    look()
    Campaign.objects.update(deadline=seen[-1].decoded("dtstart") - timedelta(hours=2))
    look()
    assert len({event["uid"] for event in seen}) == 1
    assert [event["sequence"] for event in seen] == [0, 1, 2, 3]
    assert seen[0].decoded("dtstamp") < seen[1].decoded("dtstamp")


def test_the_feed_is_the_same_after_what_does_not_touch_its_deadlines(mailed, fetch, clock):
    mailed.start()
    before = fetch()
    clock.advance(hours=1)
    mailed.blue.post(f"{mailed.route}messages/", to="gm", text="Between us")
    assert fetch() == before


def test_times_are_in_utc_and_every_calendar_is_told_how_often_to_look(mailed, fetch):
    mailed.start()
    lines = fetch().decode().split("\r\n")
    assert {"REFRESH-INTERVAL;VALUE=DURATION:PT1H", "X-PUBLISHED-TTL:PT1H"} <= set(lines)
    assert [line[-1] for line in lines if line.startswith(("DTSTART", "DTSTAMP"))] == ["Z", "Z"]
    assert max(len(line.encode()) for line in lines) <= 75


def test_a_feed_with_no_deadline_still_has_a_component(fetch):
    lines = fetch().decode().split("\r\n")
    assert lines[lines.index("BEGIN:VTIMEZONE") :] == [
        *("BEGIN:VTIMEZONE", "TZID:UTC", "BEGIN:STANDARD", "DTSTART:19700101T000000"),
        *("TZOFFSETFROM:+0000", "TZOFFSETTO:+0000", "END:STANDARD", "END:VTIMEZONE"),
        *("END:VCALENDAR", ""),
    ]
