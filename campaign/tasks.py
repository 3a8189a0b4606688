from celery import shared_task

from campaign.services import computer
from campaign.services.door import COMPUTERS_TASK
from campaign.services.notices import drafts, outbox


@shared_task(name=COMPUTERS_TASK)
def play_computers(campaign_id: str) -> None:
    for seat_id in computer.with_work(campaign_id):
        computer.play(seat_id)


@shared_task(name=drafts.TASK)
def deliver_notices(lane: str) -> None:
    outbox.deliver(drafts.Lane(lane))
