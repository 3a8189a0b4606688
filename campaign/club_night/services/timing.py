"""Set a turn's club night and the time of its draw, once its deadline is known (C19, C20)."""

from collections.abc import Collection
from datetime import datetime

from campaign.club_night.services import asking
from campaign.core.locking import Change, Status
from rulebook.strategy.pairing import clock
from rulebook.strategy.schedule import load_schedule

_TIMING_SETTINGS = {"schedule", "pairing", "battles", "club_night", "draw_hours"}


def plan_turn(change: Change, *, on_its_slot: bool = False) -> None:
    """Plan a turn that has just begun. One that began out of step may end a week later."""
    if change.game.settings.pairing:
        if not on_its_slot:
            _make_room_for_a_night(change)
        _store(change, clock.times(change.game.settings, change.now, change.campaign.deadline))


def plan_after_pause(change: Change, paused_at: datetime) -> None:
    """Plan the rest of the turn. If it has missed its club night, it gets the next."""
    turn = change.turn
    if clock.has_begun(turn.club_night, change.now) and not turn.pairings.exists():
        turn.club_night = turn.drawn_at = None  # nobody came, so it is drawn afresh
        turn.save(update_fields=["club_night", "drawn_at"])
        change.campaign.seats.update(coming=None)
    if turn.club_night is None or paused_at < turn.club_night <= change.now:
        _make_room_for_a_night(change)
    plan_again(change, played_by=paused_at)


def follow_rewind(change: Change, night_before: datetime | None) -> None:
    """Ask everybody again, if their answers were about another night than the turn now has."""
    if night_before and change.turn.club_night != night_before:
        change.campaign.seats.update(coming=None)
        if change.campaign.status == Status.RUNNING:
            asking.ask(change)


def follow_settings(change: Change, changed: Collection[str]) -> None:
    if change.campaign.turn and not _TIMING_SETTINGS.isdisjoint(changed):
        plan_again(change, moves_the_draw="draw_hours" in changed)


def plan_again(
    change: Change, *, played_by: datetime | None = None, moves_the_draw: bool = False
) -> None:
    """Plan the rest of a running turn, whose deadline or settings have changed."""
    campaign, settings = change.campaign, change.game.settings
    if campaign.status == Status.RUNNING:
        turn = change.turn
        old = clock.Times(turn.club_night, None if moves_the_draw else turn.draw_at)
        if turn.drawn_at is None and clock.has_begun(old.night, change.now):
            old = clock.Times(None, None)
        played_by = played_by or change.now
        new = clock.replanned(old, settings, change.now, campaign.deadline, played_by=played_by)
        _store(change, new)


def _make_room_for_a_night(change: Change) -> None:
    campaign, settings = change.campaign, change.game.settings
    if campaign.deadline and settings.schedule:
        schedule = load_schedule(settings.schedule, change.now)
        campaign.deadline = clock.deadline_after_a_night(
            settings, schedule, change.now, campaign.deadline
        )


def _store(change: Change, times: clock.Times) -> None:
    turn, was = change.turn, change.turn.club_night
    turn.club_night, turn.draw_at = times.night, None if turn.drawn_at else times.draw
    turn.save(update_fields=["club_night", "draw_at"])
    if was and times.night and times.night != was:
        asking.tell_of_new_night(change, times.night)
    if turn.drawn_at is None and change.campaign.status == Status.RUNNING:
        asking.ask(change)
