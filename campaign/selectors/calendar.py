"""A person's deadlines, as an iCalendar feed."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.urls import reverse
from icalendar import Calendar, Event

from accounts.models import User
from campaign.models import Campaign
from campaign.selectors.picture import Picture
from campaign.selectors.viewer import Viewer, viewers_of

REFRESH = timedelta(hours=1)


def feed(user: User, site: str) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Hexfront//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "Hexfront deadlines")
    calendar.add("refresh-interval", REFRESH, parameters={"VALUE": "DURATION"})
    for viewer in viewers_of(user):
        if viewer.campaign.status in (Campaign.Status.RUNNING, Campaign.Status.CLOSING):
            for event in _deadlines(viewer, site):
                calendar.add_component(event)
    return bytes(calendar.to_ical())


def _deadlines(viewer: Viewer, site: str) -> Iterator[Event]:
    state = Picture(viewer).state()
    campaign = state["campaign"]

    def entry(uid: str, title: str, text: str, due: datetime, path: str) -> Event:
        event = Event()
        event.add("uid", f"{uid}@hexfront")
        # Not the time of the last change, which would betray hidden moves.
        event.add("dtstamp", viewer.campaign.created_at)
        event.add("dtstart", due)
        event.add("summary", f"{campaign['name']}: {title}")
        event.add("description", f"{text}\n{site}{path}")
        event.add("url", site + path)
        event.add("transp", "TRANSPARENT")
        return event

    if due := campaign["deadline"]:
        running = campaign["status"] == Campaign.Status.RUNNING
        title = f"turn {campaign['turn']} ends" if running else "the last battles are due"
        uid = f"{campaign['id']}-{campaign['line']}-{campaign['turn']}-{campaign['status']}"
        page = reverse("campaign-map", args=[campaign["id"]])
        yield entry(uid, title, "Whatever is not done by then takes its default.", due, page)
    for todo in state["todo"]:
        if todo["engagement"] and todo["due"]:
            uid = f"{todo['engagement']}-{todo['action']}"
            page = reverse("engagement", args=[todo["engagement"]])
            yield entry(uid, todo["title"], todo["text"], todo["due"], page)
