from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from rulebook.refusal import Malformed
from rulebook.strategy.schedule import load_schedule, read_schedule

START = datetime(2027, 3, 1, 9, tzinfo=UTC)  # a Monday
LONDON = ZoneInfo("Europe/London")


def weekly(*slots):
    return load_schedule(read_schedule({"weekly": slots, "timezone": "Europe/London"}, ""), START)


def test_c8_thursday_at_eight_in_london_stays_so_across_both_clock_changes():
    schedule, deadline, offsets = weekly("thu 20:00"), None, set()
    for _ in range(45):
        deadline = schedule.next_deadline(deadline or START, deadline)
        assert f"{deadline.astimezone(LONDON):%a %H:%M}" == "Thu 20:00"
        offsets.add(deadline.hour)
    assert offsets == {19, 20}
    assert deadline == datetime(2028, 1, 6, 20, tzinfo=UTC)


def test_c8_a_slot_in_the_hour_that_is_skipped_or_repeated_comes_once():
    schedule = weekly("sun 01:30")
    spring = schedule.slot_after(datetime(2027, 3, 27, tzinfo=UTC))
    autumn = schedule.slot_after(datetime(2027, 10, 30, tzinfo=UTC))
    assert (spring.day, autumn.day) == (28, 31)
    assert (schedule.slot_after(spring).day, schedule.slot_after(autumn).day) == (4, 7)


def test_c8_after_an_early_end_the_deadline_is_at_least_a_quarter_of_the_interval_away():
    schedule, thursday = weekly("thu 20:00"), datetime(2027, 3, 4, 20, tzinfo=UTC)
    assert schedule.next_deadline(thursday - timedelta(hours=42), thursday) == thursday
    assert schedule.next_deadline(thursday - timedelta(hours=41), thursday).day == 11


def test_c8_a_turn_that_ends_on_its_slot_takes_the_next_one_however_near():
    thursday = datetime(2027, 3, 4, 20, tzinfo=UTC)
    next_one = weekly("thu 20:00", "thu 23:00").next_deadline(
        thursday + timedelta(seconds=2), thursday
    )
    assert next_one == thursday + timedelta(hours=3)


def test_c8_hourly_slots_count_from_the_start_not_from_the_last_deadline():
    schedule = load_schedule({"every_hours": 72}, START)
    assert schedule.next_deadline(START) == START + timedelta(hours=72)
    assert schedule.next_deadline(START + timedelta(hours=80)) == START + timedelta(hours=144)


def test_a_schedule_as_people_type_it_reads_the_same():
    typed = {"weekly": ["Sunday 9:30", " THU  20:00", "thu 20:00"], "timezone": "europe/london "}
    clean = {"weekly": ["thu 20:00", "sun 09:30"], "timezone": "Europe/London"}
    assert read_schedule(typed, "schedule") == clean


@pytest.mark.parametrize(
    "schedule",
    [
        "weekly",
        {},
        {"every_hours": 0},
        {"every_hours": 24, "timezone": "UTC"},
        {"weekly": [], "timezone": "UTC"},
        {"weekly": ["thu 24:00"], "timezone": "UTC"},
        {"weekly": ["someday 20:00"], "timezone": "UTC"},
        {"weekly": ["thu 20:00"], "timezone": "../etc/passwd"},
    ],
)
def test_a_bad_schedule_is_refused(schedule):
    with pytest.raises(Malformed, match="schedule"):
        read_schedule(schedule, "schedule")
