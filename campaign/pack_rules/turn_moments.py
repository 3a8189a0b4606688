"""Runs a pack's rules as a campaign or a turn starts or ends (P9). With no pack, nothing runs."""

from campaign.core.locking import Change
from campaign.models import Seat
from campaign.pack_rules.applying import apply_outcomes
from campaign.pack_rules.dice import dice_source
from campaign.pack_rules.loading import load_world
from rulebook.packs.parts import Moment
from rulebook.packs.play import moments
from rulebook.packs.play.outcomes import Outcome, Win, first_win
from rulebook.packs.run import Part

# What the log calls a latecomer's `campaign_start`, which comes after the turn's snapshot.
LATE_START = "late_start"


def start_turn(change: Change) -> None:
    """Reset counters and end tags, then run the rules for the start. Turn 1 starts the campaign."""
    if (pack := change.game.pack) is None:
        return
    if change.campaign.turn == 1:
        _run(change, Moment.CAMPAIGN_START)
    else:
        apply_outcomes(change, moments.begin_turn(pack, load_world(change)), Moment.TURN_START)
    _run(change, Moment.TURN_START)


def start_late(change: Change, seat: Seat, *, before_snapshot: bool = False) -> None:
    """Give a player who joins a running campaign what the others got at its start.

    A rewind to the start of this turn takes that back, unless it came `before_snapshot`.
    """
    if change.campaign.turn:
        logged_as = None if before_snapshot else LATE_START
        _run(change, Moment.CAMPAIGN_START, [Part(seat.id)], logged_as)


def end_turn(change: Change) -> None:
    _run(change, Moment.TURN_END)


def end_campaign(change: Change, win: Win | None) -> None:
    """Put first whoever has a `win` by a rule, and run the rules of the end, which may give one."""
    if change.game.pack and change.campaign.turn:  # one that ends in its lobby was never played
        _put_first(change, win)
        _put_first(change, first_win(_run(change, Moment.CAMPAIGN_END)))


def _put_first(change: Change, win: Win | None) -> None:
    seats = change.campaign.seats
    if win and not seats.filter(won=True).exists():
        seats.filter(id__in=win.players).update(won=True)


def _run(
    change: Change,
    moment: Moment,
    latecomers: list[Part] | None = None,
    logged_as: str | None = None,
) -> list[Outcome]:
    if not ((pack := change.game.pack) and pack.has_rules_at(moment)):
        return []
    dice = dice_source(change, moment.replace("_", "-"))
    outcomes = moments.run_moment(
        pack, load_world(change), moment, dice, latecomers, late=bool(latecomers)
    )
    apply_outcomes(change, outcomes, logged_as or moment)
    return outcomes
