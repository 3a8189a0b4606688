"""The draw: one game for each player who is coming (C20, C21).

It rolls no dice, so the same facts always give the same games.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from dataclasses import replace

from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex, Layout
from rulebook.strategy.pairing.entries import Compromise, Draw, Entrant, Game, GivenUp, Meetings
from rulebook.strategy.pairing.matching import best_games
from rulebook.strategy.pairing.odd_players import seat_as_allies
from rulebook.strategy.scoring import is_city
from rulebook.strategy.settings import Settings


def at_stake(place: Hex, board: Board) -> int:
    """Rank a battle on the map by its hex. The armies' sizes may be secret, so do not count."""
    return 2 if is_city(place, board) else int(place in board.holdings)


def needs_a_table(entrants: Iterable[Entrant], settings: Settings) -> bool:
    """Whether any two of them would play each other at a table."""
    sides = {each.side for each in entrants if not each.is_computer}
    return people_meet_at_a_table(sides, settings)


def people_meet_at_a_table(sides: Set[str], settings: Settings) -> bool:
    """Whether people on these sides would play each other at a table, and so no computer."""
    return settings.battles != "auto" and len(sides) > 1


def draw(
    entrants: Sequence[Entrant],
    offered: Sequence[Game],
    meetings: Meetings,
    layout: Layout,
    settings: Settings,
    *,
    settled: Sequence[Game] = (),
) -> Draw:
    """Give each of `entrants` one game, or failing that a bye.

    `offered` are the unplayed battles on the map and the accepted challenges. `settled` are games
    that entrants have already: they stand, but an odd player may join one.
    """
    busy = {player for game in settled for player in game.players}
    free = [each for each in entrants if each.id not in busy]
    result = Draw()
    for pool in _pools(free, entrants, settings):
        games = _games_of_allies(pool, offered)
        taken = {player for game in games for player in game.players}
        single = [each for each in pool if each.id not in taken]
        duels = [game for game in offered if len(game.players) == 2]
        games += best_games(single, duels, meetings, layout)
        result.games += games
        hosts = [*games, *settled] if settings.odd_player == "ally" else []
        _place_the_rest(result, pool, hosts, entrants, meetings, settings)
    result.compromises += _given_up(result, free, offered, meetings, settings)
    return result


def _pools(
    free: Sequence[Entrant], entrants: Sequence[Entrant], settings: Settings
) -> list[list[Entrant]]:
    """Part people, who play at a table, from computers. A person with no rival joins those."""
    if not needs_a_table(entrants, settings):
        return [list(free)]
    return [[each for each in free if each.is_computer is kind] for kind in (False, True)]


def _games_of_allies(pool: Iterable[Entrant], offered: Sequence[Game]) -> list[Game]:
    """Pick the battles of more than two players, which a matching cannot express.

    Such a battle is the game of all its players who are free, unless a side would have nobody.
    A player who has a battle with more at stake is kept for that.
    """
    free = {each.id for each in pool}
    duels = [game for game in offered if len(game.players) == 2 and free.issuperset(game.players)]
    picked = []
    for game in sorted(offered, key=lambda game: (not game.on_map, -game.at_stake)):
        if len(game.players) == 2:
            continue
        here = free.difference(
            *(d.players for d in duels if (d.on_map, d.at_stake) > (game.on_map, game.at_stake))
        )
        attackers, defenders = (tuple(p for p in side if p in here) for side in game.sides)
        if attackers and defenders:
            picked.append(replace(game, sides=(attackers, defenders)))
            free.difference_update(attackers, defenders)
    return picked


def _place_the_rest(
    result: Draw,
    pool: Sequence[Entrant],
    hosts: Sequence[Game],
    entrants: Sequence[Entrant],
    meetings: Meetings,
    settings: Settings,
) -> None:
    """Make each of the pool who has no game an ally in one of `hosts`, or give them a bye."""
    playing = {player for game in result.games for player in game.players}
    odd = [each for each in pool if each.id not in playing]
    kinds = {each.is_computer for each in pool}
    company = {e.id: e for e in entrants if settings.battles == "auto" or e.is_computer in kinds}
    seated = seat_as_allies(odd, hosts, company, meetings)
    result.allies += [ally for ally, _ in seated]
    result.byes += [each.id for each in odd if all(each.id != ally.player for ally, _ in seated)]
    result.compromises += [
        Compromise(GivenUp.REMATCH, (ally.player, enemy))
        for ally, enemies in seated
        for enemy in enemies
        if meetings.too_soon(ally.player, enemy)
    ]
    if any(not each.odd_turns for each in pool if each.id in playing):
        result.compromises += [Compromise(GivenUp.ODD_AGAIN, (e.id,)) for e in odd if e.odd_turns]


def _given_up(
    result: Draw,
    free: Collection[Entrant],
    offered: Iterable[Game],
    meetings: Meetings,
    settings: Settings,
) -> Iterator[Compromise]:
    people = {each.id for each in free if not each.is_computer}
    for game in result.games:
        if not game.on_map and meetings.too_soon(game.sides[0][0], game.sides[1][0]):
            yield Compromise(GivenUp.REMATCH, game.players)
        if settings.battles != "auto" and len(alone := people.intersection(game.players)) == 1:
            yield Compromise(GivenUp.COMPUTER, tuple(alone))
    picked = {game.engagement or game.sides for game in result.games}
    for game in offered:
        could_be_played = all(people.intersection(side) for side in game.sides)
        if could_be_played and (game.engagement or game.sides) not in picked:
            yield Compromise(GivenUp.NOT_AT_TABLE, game.players)
    byes = tuple(player for player in result.byes if player in people)
    if len(byes) > (settings.odd_player == "bye"):
        yield Compromise(GivenUp.NO_GAME, byes)
