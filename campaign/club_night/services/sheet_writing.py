"""Turn one sheet into another: make and call off its games, and store each player's line."""

from collections.abc import Mapping
from dataclasses import replace

from campaign.challenges.services.fixtures import fixtures_for
from campaign.club_night.selectors.draw_input import as_game
from campaign.core.locking import Change
from campaign.engagements.services import allies, missions, off_map, stages, timeouts
from campaign.engagements.services.extra_battles import time_extra_battles
from campaign.models import Engagement, Pairing, Seat
from rulebook.strategy.pairing.attendance import is_asked
from rulebook.strategy.pairing.entries import Ally, Draw, Game


def rewrite(
    change: Change, before: Draw, after: Draw, seats: Mapping[str, Seat], why: str = ""
) -> Draw:
    """Make the turn's sheet `after`, and return it with its new games' engagements.

    `why` ends the news of a game that is called off: ", as Ann is not coming".
    """
    was, stays = ({game.engagement for game in sheet.games} for sheet in (before, after))
    for id_ in (game.engagement for game in before.games):
        if id_ and id_ not in stays:
            _take_off(change, stages.load(id_), why)
    old_allies, new_allies = _allies(before), _allies(after)
    for ally, id_ in old_allies.items():
        if id_ and id_ in stays and new_allies.get(ally) != id_:
            allies.remove_ally(change, stages.load(id_), seats[ally.player], why)
    for id_ in (game.engagement for game in after.games):
        if id_ and id_ not in was:
            _put_on(change, stages.load(id_))

    made = _make_games(change, [game for game in after.games if game.engagement is None], seats)
    games = [game for game in after.games if game.engagement] + list(map(as_game, made.values()))
    after = replace(after, games=games)
    for ally, id_ in _allies(after).items():
        if id_ and old_allies.get(ally) != id_:
            host = made.get(id_) or stages.load(id_)
            allies.add_ally(change, host, seats[ally.player], seats[ally.helps])
    _store(change, before, after)
    for game in made.values():
        missions.fight_unless_for_the_table(change, game)
    change.on_the_sheet.update(id_ for id_, game in made.items() if game.is_for_the_table)
    time_extra_battles(change)
    return after


def _allies(sheet: Draw) -> dict[Ally, str | None]:
    """Return each odd ally's engagement."""
    games = {player: game.engagement for game in sheet.games for player in game.players}
    return {ally: games[ally.helps] for ally in sheet.allies}


def _take_off(change: Change, engagement: Engagement, why: str) -> None:
    """Call a game off. A battle on the map goes on, as one that is not on the sheet."""
    if engagement.on_the_map:
        engagement.table_turn = None
        engagement.save(update_fields=["table_turn"])
    else:
        off_map.cancel_game(change, engagement, why)


def _put_on(change: Change, engagement: Engagement) -> None:
    """Make a battle on the map its players' table game, for which it needs its mission."""
    if is_asked(change.game.settings):
        engagement.table_turn = change.campaign.turn
        engagement.save(update_fields=["table_turn"])
        timeouts.skip_choices(change, engagement)


def _make_games(
    change: Change, games: list[Game], seats: Mapping[str, Seat]
) -> dict[str, Engagement]:
    pairs = [(seats[game.sides[0][0]], seats[game.sides[1][0]]) for game in games]
    fixtures = fixtures_for(change, pairs)
    made = off_map.create_games(change, fixtures, table_turn=change.campaign.turn)
    return {game.id: game for game in made}


def _store(change: Change, before: Draw, after: Draw) -> None:
    turn, odd = change.turn, {ally.player for ally in after.allies}
    rows = [
        Pairing(seat_id=player, engagement_id=game.engagement, with_mover=first, odd=player in odd)
        for game in after.tables()
        for first, side in zip((True, False), game.sides, strict=True)
        for player in side
    ]
    rows += [Pairing(seat_id=player, odd=True) for player in after.byes]
    for row in rows:
        row.turn = turn
    # Only the lines that were read, so that the unique constraint stops a second draw.
    turn.pairings.filter(seat__in=before.players).delete()
    Pairing.objects.bulk_create(rows)
    turn.given_up = [{"what": what.value, "players": [*who]} for what, who in after.compromises]
    turn.drawn_at, turn.draw_at = turn.drawn_at or change.now, None
    turn.save(update_fields=["given_up", "drawn_at", "draw_at"])
