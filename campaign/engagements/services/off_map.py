"""Make and call off games that are not on the map: those of the draw and of challenges (C23)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campaign.core.events.stakes import GameCancelled, GameMade
from campaign.core.locking import Change
from campaign.core.wording import say
from campaign.engagements.services import allies, auto_resolve, forces
from campaign.engagements.services.closing import aftermath
from campaign.engagements.services.engagement_dice import dice_for, record_roll
from campaign.models import Army, Challenge, Engagement, Seat
from campaign.pack_rules import battle_moments
from campaign.state.armies import force
from rulebook.hexmap.grid import Hex
from rulebook.strategy.engagement.engagement_stages import Stage
from rulebook.strategy.stakes import games


class Fixture(NamedTuple):
    """A game to be made. With no `stake`, it is for credits."""

    challenger: Seat
    defender: Seat
    origin: str
    stake: Hex | None = None
    challenge: Challenge | None = None
    # The pair's earlier game of this turn, whose battlefield and mission are kept (C22).
    called_off: Engagement | None = None


def create_games(
    change: Change, fixtures: Sequence[Fixture], *, table_turn: int | None = None
) -> list[Engagement]:
    """Make games at the stage `battle`, in a fixed number of queries.

    Once any allies have joined, pass each to `missions.fight_unless_for_the_table`.
    """
    seat_ids = [seat.id for each in fixtures for seat in (each.challenger, each.defender)]
    bands = forces.bands_of(change, seat_ids)
    made = [_new_game(change, fixture, bands, table_turn) for fixture in fixtures]
    Army.objects.bulk_create(army for game in made for army in (game.mover, game.target))
    Engagement.objects.bulk_create(made)
    for fixture, game in zip(fixtures, made, strict=True):
        if challenge := fixture.challenge:
            challenge.status, challenge.game = Challenge.Status.SCHEDULED, game
            challenge.closed_in_turn = game.turn
            challenge.save()
        change.log.add(GameMade(engagement=game, game=change.game))
        change.advanced.add(game.id)
    battle_moments.made(change, made)
    return made


def cancel_game(change: Change, engagement: Engagement, why: str) -> None:
    """Call off an open game, and leave it out of every list. `why` is as ", as Ann is away".

    A challenge that led to it waits for the draw again.
    """
    assert not engagement.on_the_map
    auto_resolve.cancel_battle(engagement)
    engagement.abandoned = True
    engagement.challenges.update(status=Challenge.Status.ACCEPTED, closed_in_turn=None)
    news = change.log.add(GameCancelled(engagement=engagement, why=why))
    battle_moments.called_off(change, engagement)
    aftermath.close_as_cancelled(change, engagement, news)


def cancel_games_of(change: Change, seat: Seat) -> None:
    """Call off the open games that a removed seat was to lead. Others go on without it."""
    why = say(", as {} is no longer in the campaign", seat)
    for game in change.campaign.engagements.open().off_the_map().of_seat(seat).with_armies():
        if seat.id in game.leader_ids:
            cancel_game(change, game, why)
        else:
            allies.remove_ally(change, game, seat, why)


def _new_game(
    change: Change, fixture: Fixture, bands: Mapping[str, Army], table_turn: int | None
) -> Engagement:
    campaign, size = change.campaign, games.game_size(change.game.settings, change.campaign.turn)
    mover, target = (
        forces.new_force(change, seat, name, size, bands.get(seat.id))
        for seat, name in (
            (fixture.challenger, "Attacking force"),
            (fixture.defender, "Defending force"),
        )
    )
    campaign.engagements_begun += 1
    game = Engagement(
        campaign=campaign,
        ordinal=campaign.engagements_begun,
        line=campaign.line,
        turn=campaign.turn,
        grace_from=campaign.turn,
        table_turn=table_turn,
        origin=fixture.origin,
        stake=str(fixture.stake or ""),
        size=size,
        stage=Stage.BATTLE,
        mover=mover,
        target=target,
        attacker=mover,
        mover_seat=fixture.challenger,
        target_seat=fixture.defender,
        mover_has_spotted=True,
        target_has_spotted=True,
        forces={army.id: force(army) for army in (mover, target)},
    )
    if (earlier := fixture.called_off) and earlier.stake == game.stake:
        for field in ("hex", "came_from", "mission", "mission_name", "cell", "rolls"):
            setattr(game, field, getattr(earlier, field))
    else:
        _roll_scene(change, game, fixture)
    game.record_mentions()
    return game


def _roll_scene(change: Change, game: Engagement, fixture: Fixture) -> None:
    scene = games.roll_scene(
        fixture.stake,
        fixture.defender.home_hex,
        change.game.board,
        change.game.rules,
        dice_for(change, game),
    )
    game.hex = game.came_from = str(scene.place)
    game.mission, cell = scene.mission, scene.cell
    game.mission_name = change.game.name_to_keep(scene.mission)
    game.cell = {"ground": cell.ground, "spotted": cell.spotted, "missions": list(cell.missions)}
    for roll in scene.rolls:
        record_roll(game, roll)
