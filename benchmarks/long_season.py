"""Gives a benchmark's campaign the battles and photos of a long season."""

from itertools import cycle, islice

import pyvips
from django.db import transaction
from django.utils import timezone

from accounts.ids import new_id
from battles.models import Battle
from battles.services.fighting import fight
from benchmarks.sample_campaigns import BenchmarkCampaign, PlacedArmy
from campaign.core.locking import SERVER, Caller
from campaign.engagements.services import stages, timeouts
from campaign.models import Army, Campaign, Engagement, Event, Photo, Roll
from campaign.movement.services.moves import send_army
from campaign.pictures.photos import from_upload
from tests.fixtures.programs import wait_until

POINTS = 1000


def fight_at(sample: BenchmarkCampaign, placed: PlacedArmy) -> None:
    """Have an army attack a new one beside it, and the computer fight their battle."""
    campaign = sample.campaign
    campaign.armies.filter(id=placed.id).update(points=POINTS)
    seat = campaign.armies.get(id=placed.id).seat
    enemy = campaign.seats.exclude(id=seat.id)[0]
    target = Army(campaign=campaign, seat=enemy, name="Garrison", points=POINTS, stance="stand")
    target.place = placed.beside
    target.save()
    send_army(Caller(seat.user), placed.id, placed.beside)
    engagement = campaign.engagements.get(target=target)
    while engagement.battle_id is None:
        with stages.lock_engagement(engagement.id, SERVER) as (change, engagement):
            timeouts.take_default(change, engagement)
    fight(engagement.battle_id)
    wait_until(lambda: not campaign.engagements.open().exists(), "the battle's end")


def copy_battles(campaign: Campaign, total: int) -> None:
    """Copy those that were fought, with their engagements, events and dice, up to a total."""
    fought = list(campaign.engagements.all())
    events = {e.id: list(campaign.events.filter(data__engagement=e.id)) for e in fought}
    rolls = {id_: list(Roll.objects.filter(engagement=id_)) for id_ in events}
    battles = {e.id: (e, e.battle) for e in fought}
    with transaction.atomic():
        ordinals = range(len(fought) + 1, total + 1)
        for ordinal, original in zip(ordinals, cycle(battles), strict=False):
            engagement, battle = battles[original]
            battle.id = engagement.battle_id = new_id()
            engagement.id, engagement.ordinal, engagement.battle = new_id(), ordinal, battle
            for row in (*events[original], *rolls[original]):
                row.sequence, row.id = None, new_id()
            Battle.objects.bulk_create([battle])
            Engagement.objects.bulk_create([engagement])
            Roll.objects.bulk_create(rolls[original])
            Event.recipients.through.objects.bulk_create(
                Event.recipients.through(event_id=event.sequence, seat_id=seat)
                for event in Event.objects.bulk_create(events[original])
                for seat in engagement.leader_ids
            )
        Campaign.objects.filter(id=campaign.id).update(engagements_begun=total)


def add_photos(campaign: Campaign, count: int) -> None:
    bands = [pyvips.Image.gaussnoise(400, 300, sigma=40, seed=n).resize(4) for n in range(3)]
    image = bands[0].bandjoin(bands[1:]).cast("uchar").copy(interpretation="srgb")
    pixels = from_upload(image.jpegsave_buffer(Q=90), "file")
    for engagement in islice(cycle(campaign.engagements.all()), count):
        Photo.objects.create(
            campaign=campaign,
            seat_id=engagement.mover_seat_id,
            engagement=engagement,
            added=timezone.now(),
            **pixels,
        )
