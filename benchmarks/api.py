"""Moves and polls through the embedded server, beside a bare view; and the server's memory."""

from collections.abc import Callable, Iterator

from benchmarks import wars
from benchmarks.measuring import Figure, side_by_side
from benchmarks.serving import Connection, embedded, peak_megabytes
from benchmarks.wars import War
from rulebook.strategy.settings import Settings

ROUNDS = 30
PASSES = 10
SETTINGS = Settings(turn_limit=None, end_when_ready=False)


def figures() -> Iterator[Figure]:
    club = wars.found(wars.CLUB, SETTINGS)
    with embedded() as (url, process):
        connection, trooper = Connection(url), club.troopers[0]
        state = f"campaigns/{club.campaign.id}/state/"

        def bare() -> None:
            connection.ask(f"bare/{trooper.id}/", trooper.token)

        moves, bares = _timed_moves(connection, [club], bare)
        yield Figure("A move through the API, beside a bare view", moves, bares, 4)

        etag = connection.ask(state, trooper.token).headers["ETag"]

        def poll() -> None:
            assert connection.ask(state, trooper.token, etag=etag).status == 304

        polls, bares = side_by_side(poll, bare, rounds=ROUNDS * PASSES)
        yield Figure("An unchanged poll of `state/`, beside a bare view", polls, bares, 1.5)

        battle = {"mission": "purge", "attacker": {"points": 2000}, "defender": {"points": 2000}}
        connection.ask("battles/", trooper.token, battle)
        _look_around(connection, club)
        yield Figure(
            "Embedded server's peak memory, a club", peak_megabytes(process), None, 150, "MB"
        )

        largest = wars.found(wars.LARGEST, SETTINGS)
        late, early = _timed_moves(connection, [largest, club])
        yield Figure("A move among 2,500 armies at turn 50, beside a club's", late, early, 1.5)
        _look_around(connection, largest)
        work = "Embedded server's peak memory, the largest campaign"
        yield Figure(work, peak_megabytes(process), None, 500, "MB")


def _timed_moves(
    connection: Connection, in_wars: list[War], *peers: Callable[[], None]
) -> list[float]:
    """Each pass moves thirty armies of each war, to the hex beside them or back."""
    passes = []
    for number in range(PASSES):
        movers = [_mover(connection, war, back=number % 2 == 1) for war in in_wars]
        passes.append(side_by_side(*movers, *peers, rounds=ROUNDS))
        for war in in_wars:
            war.campaign.armies.update(moved=False)
    return [sorted(times)[PASSES // 2] for times in zip(*passes, strict=True)]


def _mover(connection: Connection, war: War, *, back: bool) -> Callable[[], None]:
    troopers = iter(war.troopers[:: len(war.troopers) // ROUNDS])

    def move() -> None:
        trooper = next(troopers)
        to = trooper.place if back else trooper.beside
        connection.ask(f"armies/{trooper.id}/moves/", trooper.token, {"to": str(to)})

    return move


def _look_around(connection: Connection, war: War) -> None:
    """Every player reads the state, and an army's reach; one reads all the rest."""
    route = f"campaigns/{war.campaign.id}/"
    for trooper in {trooper.token: trooper for trooper in war.troopers}.values():
        connection.ask(f"{route}state/", trooper.token)
        connection.ask(f"armies/{trooper.id}/reach/", trooper.token)
    for part in ("map/", "events/", "turns/", f"turns/{war.campaign.turn}/", "muster/"):
        connection.ask(route + part, war.troopers[0].token)
