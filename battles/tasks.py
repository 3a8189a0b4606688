from celery import shared_task

from battles.services import fighting, heartbeat, queue
from battles.services.forecasts import calls, working


@shared_task(name=queue.TASK, time_limit=heartbeat.LONGEST_SECONDS)
def fight_battle(battle_id: str) -> None:
    fighting.fight_in_turn(battle_id)


@shared_task(name=calls.RALLY)
def rally_for_forecasts() -> None:
    working.answer_rally()


@shared_task(name=calls.WORK, time_limit=heartbeat.LONGEST_SECONDS)
def work_on_forecasts() -> None:
    working.answer_call()
