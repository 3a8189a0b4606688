"""C8: the turn's deadline."""

from datetime import timedelta

from campaign.services.door import Caller, Change, Status, changing
from campaign.services.log import by_gm
from rulebook.refusal import NotNow
from rulebook.strategy.schedule import Schedule, load_schedule


def reset(change: Change) -> None:
    """Give the campaign its next deadline, or none where no clock runs."""
    campaign, schedule = change.campaign, _schedule(change)
    timed = campaign.status in (Status.RUNNING, Status.CLOSING) and not campaign.last_call
    last = campaign.deadline
    campaign.deadline = schedule.next_deadline(change.now, last) if schedule and timed else None


def extend(
    caller: Caller, campaign_id: str, *, hours: float | None = None, reason: str = ""
) -> None:
    """To the schedule's next slot, or by `hours`. Later deadlines stay on the schedule."""
    with changing(campaign_id, caller) as change:
        change.require_gm()
        change.require_status(Status.RUNNING, Status.CLOSING)
        campaign, schedule = change.campaign, _schedule(change)
        if schedule is None or campaign.deadline is None:
            raise NotNow("no_deadline", "This turn has no deadline to extend.", rule="C8")
        due = max(campaign.deadline, change.now)
        if hours is None:
            campaign.deadline = max(schedule.slot_after(due), schedule.next_deadline(change.now))
        else:
            campaign.deadline = due + timedelta(hours=hours)
        text = by_gm(f"The GM gave turn {campaign.turn} more time.", reason)
        change.log.announce("gm.extended", text, deadline=campaign.deadline.isoformat())


def _schedule(change: Change) -> Schedule | None:
    schedule, started = change.settings.schedule, change.campaign.started_at
    return load_schedule(schedule, started) if schedule and started else None
