"""Change a sheet after its draw: a player drops out or turns up, or the GM swaps two (C22)."""

from collections.abc import Sequence

from campaign.club_night.selectors import draw_input
from campaign.club_night.selectors.stored_sheets import played, stored_sheet
from campaign.club_night.services import sheet_notices
from campaign.club_night.services.drawing import require_pairing
from campaign.club_night.services.sheet_writing import rewrite
from campaign.core.events.club_night import GmSwappedPlayers, SheetChanged
from campaign.core.locking import Caller, Change, Status, lock_campaign
from campaign.core.wording import say
from campaign.engagements.services import auto_resolve, results
from campaign.models import Pairing, Seat
from campaign.previews.recording import recorded
from rulebook.refusal import NotNow
from rulebook.strategy.engagement.engagement_stages import Stage
from rulebook.strategy.pairing import changes
from rulebook.strategy.pairing.attendance import is_asked


def follow_answer(change: Change, seat: Seat, *, coming: bool) -> None:
    """Put a player on the sheet or take them off it, if the turn has one and they can be moved."""
    campaign, game = change.campaign, change.game
    if campaign.status not in (Status.RUNNING, Status.PAUSED) or change.turn.drawn_at is None:
        return
    if not game.settings.pairing:
        return
    before, fixed = stored_sheet(change.turn), played(change.turn)
    if coming == (seat.id in before.players):
        return
    if any(seat.id in each.players and each.engagement in fixed for each in before.tables()):
        return
    if coming and not is_asked(game.settings) and _has_a_battle(change, seat):
        return
    seats, here = campaign.seats.in_bulk(), before.players ^ {seat.id}
    after = changes.pair_again(
        before,
        draw_input.entrants(campaign, (each for each in seats.values() if each.id in here)),
        draw_input.offered(game),
        draw_input.meetings(campaign),
        game.board.layout,
        game.settings,
        played=fixed,
    )
    cause = change.log.add(SheetChanged(player=seat, coming=coming))
    why = say(", as {} is {}", seat, "coming after all" if coming else "not coming")
    after = rewrite(change, before, after, seats, why)
    sheet_notices.of_change(change, before, after, seats, cause)


def forget_player(change: Change, seat: Seat, *, keeps_game: bool = False) -> None:
    """Drop the answers of a seat that loses its player. A person who takes it over keeps its game.

    The caller saves the seat.
    """
    seat.coming, seat.usually_comes = None, True
    if not keeps_game:
        follow_answer(change, seat, coming=False)


def prepare_removal(change: Change, seat: Seat) -> None:
    """Take a seat that is being removed off the sheet, so that its opponent still has a game.

    A report that waits for its answer stands. Any other game of which it is a leader counts as
    not yet played, and so is called off (C23).
    """
    open_games = change.campaign.engagements.open()
    for game in open_games.off_the_map().of_seat(seat).with_armies():
        if game.stage == Stage.CONFIRM and game.waiting_for == [seat.id]:
            results.accept_report(change, game, settled_by="default")
        elif game.stage != Stage.BATTLE and seat.id in game.leader_ids:
            auto_resolve.cancel_battle(game)
            game.stage, game.report, game.dispute = Stage.BATTLE, None, None
            game.save()
    follow_answer(change, seat, coming=False)


def finish_removal(change: Change, seat: Seat) -> None:
    """Drop a removed ally's line from a game that goes on, or it could be paired again."""
    Pairing.objects.filter(seat=seat, engagement__in=change.campaign.engagements.open()).delete()


def swap(caller: Caller, campaign_id: str, *, players: Sequence[str], reason: str = "") -> None:
    """Give each of two players the other's place on the sheet, as the GM."""
    with lock_campaign(campaign_id, caller) as change, recorded(change):
        change.require_gm()
        require_pairing(change)
        change.require_status(Status.RUNNING, Status.PAUSED)
        if change.turn.drawn_at is None:
            raise NotNow("not_drawn", "This turn's games have not been drawn yet.", rule="C22")
        before, seats = stored_sheet(change.turn), change.campaign.seats.in_bulk()
        one, other = players
        after = changes.swap(
            before,
            one,
            other,
            {seat.id: seat.side for seat in seats.values()},
            draw_input.offered(change.game),
            played=played(change.turn),
        )
        event = GmSwappedPlayers(player=seats[one], other=seats[other], reason=reason)
        cause = change.log.add(event)
        after = rewrite(change, before, after, seats, ", as the GM changed the sheet")
        sheet_notices.of_change(change, before, after, seats, cause)


def _has_a_battle(change: Change, seat: Seat) -> bool:
    battles = draw_input.battles_of_this_turn(change.campaign)
    return any(seat.id in battle.seat_ids for battle in battles)
