"""The campaign's Celery tasks."""

from celery import shared_task

from campaign.computer.selectors.timing import seats_with_work
from campaign.computer.services import computer_player
from campaign.core.locking import COMPUTERS_TASK
from campaign.notices.delivery import outbox
from campaign.notices.services import drafts


@shared_task(name=COMPUTERS_TASK)
def play_computers(campaign_id: str) -> None:
    """Play each of the campaign's computer seats that has something to do."""
    for seat_id in seats_with_work(campaign_id):
        computer_player.play(seat_id)


@shared_task(name=drafts.TASK)
def deliver_notices(lane: str) -> None:
    """Send the mails, pushes or channel posts that are due."""
    outbox.deliver(drafts.Lane(lane))
