from celery import shared_task

from campaign.services import computer
from campaign.services.door import COMPUTERS_TASK


@shared_task(name=COMPUTERS_TASK)
def play_computers(campaign_id: str) -> None:
    for seat_id in computer.with_work(campaign_id):
        computer.play(seat_id)
