"""When a turn's club night falls, and when its draw runs (C19, C20)."""

from datetime import datetime, timedelta
from typing import NamedTuple

from rulebook.strategy.schedule import Schedule, Weekly, describe_weekly_time, load_schedule
from rulebook.strategy.settings import Settings

# A club night that is nearer than this leaves too little time to answer and to pack an army.
LEAST_NOTICE = timedelta(hours=24)
# For this long after it begins, a player may still turn up.
EVENING = timedelta(hours=6)


class Times(NamedTuple):
    """A turn's club night, if it has one, and the moment of its draw, if a clock runs."""

    night: datetime | None
    draw: datetime | None


def club_nights(settings: Settings, now: datetime) -> Schedule | None:
    """Return the series of club nights. They keep to the clocks of a weekly schedule."""
    if (night := _weekly_night(settings)) is None:
        return None
    slot, zone = night
    return load_schedule({"weekly": [slot], "timezone": zone}, now)


def describe_club_night(settings: Settings) -> str | None:
    """Word the weekly club night, as "Thursday at 19:00", if the campaign keeps one."""
    night = _weekly_night(settings)
    return describe_weekly_time(night[0]) if night else None


def _weekly_night(settings: Settings) -> tuple[str, str] | None:
    """Return the day and time of club night, and their time zone."""
    zone = (settings.schedule or {}).get("timezone")
    if not (settings.pairing and settings.battles != "auto" and settings.club_night and zone):
        return None
    return settings.club_night, zone


def deadline_after_a_night(
    settings: Settings, schedule: Schedule, now: datetime, deadline: datetime
) -> datetime:
    """Put off the deadline of a week that begins out of step, until it holds a club night."""
    nights = club_nights(settings, now)
    if nights is None or not isinstance(schedule, Weekly) or len(schedule.slots) > 1:
        return deadline
    return max(deadline, schedule.slot_after(nights.first_slot_from(now + LEAST_NOTICE)))


def times(settings: Settings, now: datetime, deadline: datetime | None) -> Times:
    """Plan the time from `now` to the deadline.

    The draw runs `draw_hours` before club night, but leaves at least half the time for answers.
    With no club night it runs a quarter of the way through, which leaves most for the games.
    """
    if deadline is None or not settings.pairing:
        return Times(None, None)
    if nights := club_nights(settings, now):
        for night in (nights.first_slot_from(now + LEAST_NOTICE), nights.slot_after(now)):
            if night < deadline:
                return Times(night, _draw_before(night, settings, now))
    return Times(None, now + (deadline - now) / 4)


def replanned(
    old: Times, settings: Settings, now: datetime, deadline: datetime | None, *, played_by: datetime
) -> Times:
    """Plan the rest of a turn again, and move nothing that still fits.

    A club night that began before `played_by` has been had. A later one was lost to a pause.
    """
    new = times(settings, now, deadline)
    if deadline is None or not settings.pairing:
        return new
    if old.night and old.night <= played_by:
        return old
    nights = club_nights(settings, now)
    night = old.night
    if not (night and nights and now < night < deadline and nights.first_slot_from(night) == night):
        night = new.night
    if night == old.night and old.draw and now < old.draw < deadline:
        return old
    return Times(night, _draw_before(night, settings, now)) if night else new


def _draw_before(night: datetime, settings: Settings, now: datetime) -> datetime:
    return night - min(timedelta(hours=settings.draw_hours), (night - now) / 2)


def has_begun(night: datetime | None, now: datetime) -> bool:
    """Whether it is too late for a player to withdraw from their game by themselves (C22)."""
    return night is not None and night <= now


def is_over(night: datetime | None, now: datetime) -> bool:
    """Whether it is too late for a player to turn up (C22)."""
    return night is not None and night + EVENING <= now
