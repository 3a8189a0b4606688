"""Times the home page and the API's list for a user with 50 campaigns, beside one with 5.

Each campaign has its own map, eight players and 32 armies. The user plays in all of them, is the GM
of one in five, and has an open battle in every other one. Times are the processor's.
"""

import time
from collections.abc import Callable, Iterator

from django.core.cache import cache
from django.test import Client, override_settings

from accounts.ids import new_id
from accounts.models import User
from benchmarks import sample_campaigns
from benchmarks.api import SETTINGS
from benchmarks.measuring import Measurement, side_by_side
from campaign.core import editions, game
from campaign.core.locking import Caller
from campaign.models import Campaign
from campaign.movement.services.moves import send_army
from campaign.state import state_cache
from rulebook.hexmap.document import write_map

FEW, MANY = 5, 50
ROUNDS = 15


def measurements() -> Iterator[Measurement]:
    many, few = _client_with(MANY), _client_with(FEW)
    page = many.get("/").content.decode()
    assert page.count("Your move in turn 1") == MANY
    for when, prepare in (
        ("with nothing changed", lambda: None),
        ("after a change in every campaign", _change_all),
        ("with cold caches", _empty_caches),
    ):
        work = f"The home page with {MANY} campaigns, beside {FEW}, {when}"
        yield Measurement(work, *_times("/", prepare, many, few), 2)
    work = f"The API's list of {MANY} campaigns, beside {FEW}, with cold caches"
    yield Measurement(work, *_times("/api/v1/campaigns/", _empty_caches, many, few), MANY / FEW / 2)


def _times(
    path: str, prepare: Callable[[], object], many: Client, few: Client
) -> tuple[float, float]:
    def read(client: Client) -> None:
        assert client.get(path).status_code == 200

    works = prepare, lambda: read(many), prepare, lambda: read(few)
    _, ours, _, peer = side_by_side(*works, rounds=ROUNDS, clock=time.process_time)
    return ours, peer


def _change_all() -> None:
    for id_ in Campaign.objects.values_list("id", flat=True):
        Campaign.objects.filter(id=id_).update(revision=new_id())


def _empty_caches() -> None:
    """Forget all that the process has read from the database."""
    cache.clear()
    for kept in (*vars(game).values(), *vars(state_cache).values()):
        if hasattr(kept, "cache_clear"):
            kept.cache_clear()


@override_settings(PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"])
def _client_with(campaigns: int) -> Client:
    user = User.objects.create(username=f"member-of-{campaigns}")
    for number in range(campaigns):
        sample = sample_campaigns.create_campaign(sample_campaigns.CLUB, SETTINGS)
        campaign, own, enemy = sample.campaign, sample.placed_armies[0], sample.placed_armies[-1]
        document = write_map(sample.board) | {"names": {str(own.place): f"Place {new_id()}"}}
        Campaign.objects.filter(id=campaign.id).update(map=editions.store(document))
        campaign.seats.filter(armies=own.id).update(user=user)
        if number % 5 == 0:
            campaign.gms.add(user)
        if number % 2:
            campaign.armies.filter(id=enemy.id).update(column=own.beside.column, row=own.beside.row)
            send_army(Caller(User.objects.get(seats__armies=enemy.id)), enemy.id, own.place)
    client = Client()
    client.force_login(user)
    return client
