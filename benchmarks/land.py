"""Times what players ask of the largest map when all its land is owned, with and without fog.

Times are the processor's, so that other work on the machine counts for little.
"""

import json
import resource
import time
from collections.abc import Callable, Iterator

import orjson
from django.core.serializers.json import DjangoJSONEncoder

from accounts.ids import new_id
from accounts.models import User
from benchmarks.measuring import Measurement
from benchmarks.pack_turns import largest
from campaign.core.locking import Caller
from campaign.core.viewer import viewer_of
from campaign.models import Campaign, Mark
from campaign.movement.selectors.reach import reach
from campaign.movement.services.moves import send_army
from campaign.state.changes.summed_state import changes_for
from campaign.state.visible import VisibleState
from campaign.turns.services import progress
from rulebook.hexmap.grid import Hex
from rulebook.packs.definitions import Kind


def measurements() -> Iterator[Measurement]:
    sample = largest("front-line")
    campaign = sample.campaign
    row = Campaign.objects.filter(id=campaign.id)
    Mark.objects.bulk_create(
        (
            Mark(campaign=campaign, type=Mark.Type.TAG, name="base", on=Kind.HEX, key=seat.home)
            for seat in campaign.seats.all()
        ),
        ignore_conflicts=True,
    )
    armies = campaign.armies.select_related("seat__user")
    first = armies[0]
    second = armies.filter(seat__team=first.seat.team).exclude(seat=first.seat)[0]
    assert first.seat.user
    assert second.seat.user
    users = first.seat.user, second.seat.user

    def state(player: int) -> None:
        document = VisibleState(viewer_of(users[player], campaign.id)).state()
        assert document["supply"]["sources"]
        json.dumps(document, cls=DjangoJSONEncoder)

    state(0)  # the map is read once for each process
    for fog in ("markers", "full"):
        campaign.holdings.filter(hex=campaign.holdings.latest("hex").hex).delete()
        row.update(revision=new_id(), settings=campaign.settings | {"fog": fog})
        yield _timed(
            f"The first `state/` after a hex changes hands, fog `{fog}`", lambda: state(0), 1
        )
        yield _timed(f"A team-mate's after that, fog `{fog}`", lambda: state(1), 0.25)
        row.update(revision=new_id())
        yield _timed(f"The first after another change, fog `{fog}`", lambda: state(0), 1)
    viewer = viewer_of(users[0], campaign.id)
    yield _timed("Where an army can go", lambda: reach(viewer, first.id), 0.25)
    for fog in ("markers", "full"):
        row.update(revision=new_id(), settings=campaign.settings | {"fog": fog})
        yield from _poll_after_a_move(users[0], campaign, fog)
    gm = Caller(sample.gm)
    yield _timed(
        "Ending a turn, fog `full`", lambda: progress.end_turn_by_hand(gm, campaign.id), 10
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    yield Measurement("Peak memory, with the making of the campaign", peak, None, 500, "MB")


def _poll_after_a_move(user: User, campaign: Campaign, fog: str) -> Iterator[Measurement]:
    """Move an army onto a hex that nobody owns, and measure its owner's next poll for changes."""
    armies = campaign.armies.filter(seat__user=user, moved=False)
    army = armies.latest("raised_at")
    viewer = viewer_of(user, campaign.id)
    to = next(
        name
        for name, route in reach(viewer, army.id)["hexes"].items()
        if not route["engages"] and name in viewer.game.board.ownable_by_name
    )
    campaign.holdings.filter(hex=to).delete()
    settings = viewer.campaign.settings
    row = Campaign.objects.filter(id=campaign.id)
    row.update(revision=new_id(), settings=settings | {"turn_mode": "live"})
    answers = [changes_for(viewer_of(user, campaign.id), "none")]
    send_army(Caller(user), army.id, Hex.named(to))

    def poll() -> None:
        answers.append(changes_for(viewer_of(user, campaign.id), answers[0]["version"]))

    yield _timed(f"The first poll for changes after a move takes a hex, fog `{fog}`", poll, 1)
    assert ["holdings"] in [change["path"] for change in answers[1]["changes"]]
    size = len(orjson.dumps(answers[1])) / 1000
    yield Measurement(f"What that poll sends, fog `{fog}`", size, None, 5, "KB")
    row.update(revision=new_id(), settings=settings)


def _timed(name: str, work: Callable[[], object], most_seconds: float) -> Measurement:
    began = time.process_time()
    work()
    return Measurement(name, time.process_time() - began, None, most_seconds, "s")
