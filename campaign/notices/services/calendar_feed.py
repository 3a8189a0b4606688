"""A person's deadlines as an iCalendar feed (RFC 5545).

A calendar replaces an entry only when its SEQUENCE rises. So each entry is compared with what
the feed last said of it. That catches every cause of a move, and counts only changes that the
reader has seen: a campaign's own counters and times would betray hidden moves.
"""

import hashlib
from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone
from icalendar import Calendar, Component, Event, Timezone, TimezoneStandard

from accounts.models import User
from campaign.models import CalendarEntry
from campaign.notices.selectors.deadlines import Deadline, deadlines_of

REFRESH_HOURS = 1


def feed(user: User, site: str) -> bytes:
    """The user's calendar file. `site` is the address that its links start with."""
    calendar = Calendar()
    calendar.add("prodid", "-//Hexfront//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "Hexfront deadlines")
    calendar.add(
        "refresh-interval", timedelta(hours=REFRESH_HOURS), parameters={"VALUE": "DURATION"}
    )
    calendar.add("x-published-ttl", f"PT{REFRESH_HOURS}H")  # Outlook's name for it
    events: list[Component] = [
        _event(each, _record(user, each), site) for each in deadlines_of(user)
    ]
    # A calendar must have a component, and a time zone is the one that shows nothing.
    for component in events or [_utc()]:
        calendar.add_component(component)
    return bytes(calendar.to_ical())


def _record(user: User, deadline: Deadline) -> CalendarEntry:
    """The deadline's row, with its revision raised if the deadline has changed."""
    said = "\n".join([str(deadline.due.timestamp()), deadline.title, deadline.text])
    digest, now = hashlib.sha256(said.encode()).hexdigest(), timezone.now()
    entry, _ = CalendarEntry.objects.get_or_create(
        user=user,
        uid=deadline.uid,
        defaults={"campaign_id": deadline.campaign_id, "digest": digest, "revised_at": now},
    )
    if entry.digest != digest:
        outdated = CalendarEntry.objects.filter(pk=entry.pk).exclude(digest=digest)
        outdated.update(digest=digest, revision=F("revision") + 1, revised_at=now)
        entry.refresh_from_db()
    return entry


def _event(deadline: Deadline, entry: CalendarEntry, site: str) -> Event:
    event = Event()
    event.add("uid", deadline.uid)
    event.add("sequence", entry.revision)
    event.add("dtstamp", entry.revised_at)
    event.add("last-modified", entry.revised_at)
    event.add("dtstart", deadline.due)
    event.add("summary", deadline.title)
    event.add("description", f"{deadline.text}\n{site}{deadline.path}")
    event.add("url", site + deadline.path)
    event.add("transp", "TRANSPARENT")
    return event


def _utc() -> Timezone:
    always = TimezoneStandard()
    always.add("dtstart", datetime(1970, 1, 1))  # noqa: DTZ001 (the RFC wants a local time here)
    always.add("tzoffsetfrom", timedelta())
    always.add("tzoffsetto", timedelta())
    zone = Timezone()
    zone.add("tzid", "UTC")
    zone.add_component(always)
    return zone
