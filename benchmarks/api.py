"""Times moves and polls on the embedded server beside a bare view, and measures its memory."""

from collections.abc import Callable, Iterator

from accounts.ids import new_id
from benchmarks import sample_campaigns
from benchmarks.measuring import Measurement, side_by_side
from benchmarks.sample_campaigns import BenchmarkCampaign
from benchmarks.serving import Connection, embedded_server, peak_megabytes
from campaign.models import Campaign
from rulebook.strategy.scoring import is_city
from rulebook.strategy.settings import Settings

ROUNDS = 30
PASSES = 10
SETTINGS = Settings(turn_limit=None, end_when_ready=False)


def measurements() -> Iterator[Measurement]:
    club = sample_campaigns.create_campaign(sample_campaigns.CLUB, SETTINGS)
    with embedded_server() as (url, process):
        connection, placed = Connection(url), club.placed_armies[0]
        state = f"campaigns/{club.campaign.id}/state/"

        def bare() -> None:
            connection.request(f"bare/{placed.id}/", placed.token)

        moves, bares = _timed_moves(connection, [club], bare)
        yield Measurement("A move through the API, beside a bare view", moves, bares, 4)

        etag = connection.request(state, placed.token).headers["ETag"]

        def poll() -> None:
            assert connection.request(state, placed.token, etag=etag).status == 304

        polls, bares = side_by_side(poll, bare, rounds=ROUNDS * PASSES)
        yield Measurement("An unchanged poll of `state/`, beside a bare view", polls, bares, 1.5)

        version = connection.poll(state, placed.token)

        def poll_for_changes() -> None:
            assert connection.poll(state, placed.token, version) == version

        polls, bares = side_by_side(poll_for_changes, bare, rounds=ROUNDS * PASSES)
        yield Measurement("The same, asking for changes", polls, bares, 1.5)

        battle = {"mission": "purge", "attacker": {"points": 2000}, "defender": {"points": 2000}}
        connection.request("battles/", placed.token, battle)
        _read_everything(connection, club)
        yield Measurement(
            "Embedded server's peak memory, a club", peak_megabytes(process), None, 200, "MB"
        )

        largest = sample_campaigns.create_campaign(sample_campaigns.LARGEST, SETTINGS)
        late, early = _timed_moves(connection, [largest, club])
        yield Measurement("A move among 2,500 armies at turn 50, beside a club's", late, early, 1.5)
        work = "The most that a poll sends after one move, among 2,500 armies"
        yield Measurement(work, max(_polled_sizes(connection, largest)) / 1000, None, 5, "KB")
        work = "The same, after a move that takes a city and alters every rank"
        yield Measurement(work, _size_after_a_city(connection, largest) / 1000, None, 5, "KB")
        _read_everything(connection, largest)
        work = "Embedded server's peak memory, the largest campaign"
        yield Measurement(work, peak_megabytes(process), None, 500, "MB")


def _timed_moves(
    connection: Connection, samples: list[BenchmarkCampaign], *peers: Callable[[], None]
) -> list[float]:
    """Time passes that each move thirty armies of each campaign to the next hex, or back."""
    passes = []
    for number in range(PASSES):
        movers = [_mover(connection, sample, back=number % 2 == 1) for sample in samples]
        passes.append(side_by_side(*movers, *peers, rounds=ROUNDS))
        for sample in samples:
            sample.campaign.armies.update(moved=False)
    return [sorted(times)[PASSES // 2] for times in zip(*passes, strict=True)]


def _mover(connection: Connection, sample: BenchmarkCampaign, *, back: bool) -> Callable[[], None]:
    placed_armies = iter(sample.placed_armies[:: len(sample.placed_armies) // ROUNDS])

    def move() -> None:
        placed = next(placed_armies)
        to = placed.place if back else placed.beside
        connection.request(f"armies/{placed.id}/moves/", placed.token, {"to": str(to)})

    return move


def _polled_sizes(connection: Connection, sample: BenchmarkCampaign) -> Iterator[int]:
    """Move thirty armies, and after each yield the bytes of its owner's poll and of another's."""
    route = f"campaigns/{sample.campaign.id}/state/"
    for placed in sample.placed_armies[:: len(sample.placed_armies) // ROUNDS]:
        tokens = placed.token, sample.placed_armies[-1].token
        versions = {token: connection.poll(route, token) for token in tokens}
        connection.request(f"armies/{placed.id}/moves/", placed.token, {"to": str(placed.beside)})
        for token, version in versions.items():
            assert connection.poll(route, token, version) != version
            yield len(connection.last_answer)


def _size_after_a_city(connection: Connection, sample: BenchmarkCampaign) -> int:
    """Return the bytes of a poll by the owner of an army that has just taken a city."""
    campaign, board, placed = sample.campaign, sample.board, sample.placed_armies[-1]
    city = next(each for each in board.holdings if is_city(each, board) and each not in board.homes)
    start = next(filter(board.is_land, board.neighbours(city)))
    campaign.armies.near(city, 1).delete()
    campaign.armies.filter(id=placed.id).update(column=start.column, row=start.row, moved=False)
    Campaign.objects.filter(id=campaign.id).update(revision=new_id())
    route = f"campaigns/{campaign.id}/state/"
    version = connection.poll(route, placed.token)
    connection.request(f"armies/{placed.id}/moves/", placed.token, {"to": str(city)})
    connection.poll(route, placed.token, version)
    assert b'"rank":[1,2,2,' in connection.last_answer
    return len(connection.last_answer)


def _read_everything(connection: Connection, sample: BenchmarkCampaign) -> None:
    """Read the state and an army's reach as every player, and all the rest as one."""
    route = f"campaigns/{sample.campaign.id}/"
    for placed in {placed.token: placed for placed in sample.placed_armies}.values():
        connection.request(f"{route}state/", placed.token)
        connection.poll(f"{route}state/", placed.token)
        connection.request(f"armies/{placed.id}/reach/", placed.token)
    for part in ("map/", "events/", "turns/", f"turns/{sample.campaign.turn}/", "muster/"):
        connection.request(route + part, sample.placed_armies[0].token)
