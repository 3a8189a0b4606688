from celery import shared_task

from battles.services import fighting, queue


@shared_task(name=queue.TASK, time_limit=fighting.LONGEST_SECONDS)
def fight_battle(battle_id: str) -> None:
    fighting.fight(battle_id)
