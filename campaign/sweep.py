"""Does the work that falls due with time, such as ending turns. Safe to run twice at once."""

import logging
from collections.abc import Callable, Iterable

from django.db.models import QuerySet
from django.utils import timezone

from campaign.challenges.services import upkeep as challenges
from campaign.club_night.services import asking, drawing
from campaign.computer.selectors.timing import seats_with_work
from campaign.computer.services import computer_player
from campaign.core.locking import SERVER, Status
from campaign.engagements.services import stages, timeouts
from campaign.models import Campaign, Engagement
from campaign.pack_rules import offer_defaults
from campaign.turns.services import progress

logger = logging.getLogger(__name__)


def sweep() -> None:
    """Take the defaults that are due, play the computer's seats, run draws and end turns."""
    # Answers first: one that fell due before the deadline belongs to the turn that is ending.
    _run_for_each(_unanswered().values_list("id", flat=True), _take_default)
    _run_for_each(challenges.unanswered().values_list("id", flat=True), challenges.answer_overdue)
    _run_for_each(offer_defaults.campaigns_with_unanswered(), offer_defaults.answer_overdue)
    _run_for_each(seats_with_work(), computer_player.play)
    asking.remind()
    _run_for_each(drawing.due_draws().values_list("campaign_id", flat=True), drawing.draw_when_due)
    overdue = Campaign.objects.filter(deadline__lte=timezone.now()).order_by("deadline")
    _run_for_each(overdue.values_list("id", flat=True), progress.end_turn_at_deadline)


def _run_for_each(ids: Iterable[str], work: Callable[[str], None]) -> None:
    for id_ in ids:
        try:
            work(id_)
        except Exception:
            # One campaign's fault must not stop the clocks of all the others.
            logger.exception("%s failed for %s", work.__name__, id_)


def _take_default(engagement_id: str) -> None:
    with stages.lock_engagement(engagement_id, SERVER) as (change, engagement):
        if _unanswered().contains(engagement):
            timeouts.take_default(change, engagement)


def _unanswered() -> QuerySet[Engagement]:
    """The engagements whose time to answer has run out. A commanded battle keeps its own time."""
    return Engagement.objects.filter(
        due__lte=timezone.now(),
        campaign__status__in=[Status.RUNNING, Status.CLOSING],
        awaited_commander="",
    ).order_by("due")
