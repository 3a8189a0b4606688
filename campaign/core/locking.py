"""The lock that every write to a campaign takes, with its transaction, turn check and log."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from battles.services.queue import QUEUE, publish
from campaign.core.dice_ledger import DiceLedger
from campaign.core.events.players import PlayerBack
from campaign.core.game import Game
from campaign.core.log import EventLog
from campaign.core.pack_work import PackWork
from campaign.core.signals import campaign_won, change_ending
from campaign.core.viewer import Owned, Viewer, campaign_id_of, membership
from campaign.core.writes import Writes
from campaign.models import Campaign, Engagement, Seat, Turn
from rulebook.dice import Dice
from rulebook.packs.play.outcomes import Win
from rulebook.refusal import Missing, NotNow, NotYours

Status = Campaign.Status

_WHY_NOT_NOW: dict[str, tuple[str, str]] = {
    Status.LOBBY: ("not_started", "The campaign has not started yet."),
    Status.RUNNING: ("running", "The campaign is already running."),
    Status.PAUSED: ("paused", "The GM has paused the campaign."),
    Status.CLOSING: ("closing", "The last turn is over; only its battles remain to be settled."),
    Status.ENDED: ("ended", "The campaign has ended."),
}


def why_not_now(status: str) -> NotNow:
    """Return the refusal of something that cannot be done while a campaign has this status."""
    return NotNow(*_WHY_NOT_NOW[status])


@dataclass(frozen=True)
class Caller:
    """Who asks for a change, and the turn and line that they believe it is."""

    user: User | None
    full_view: bool = False
    turn: int | None = None
    line: int | None = None
    # With no user: the id of the seat that the computer plays.
    computer: str | None = None


SERVER = Caller(None)
COMPUTERS_TASK = "campaign.tasks.play_computers"


class Change:
    """One write to a locked campaign. The campaign's own row is saved when the change ends."""

    def __init__(self, campaign: Campaign, caller: Caller, seat: Seat | None, is_gm: bool) -> None:
        self.campaign = campaign
        self.seat = seat
        self.viewer = Viewer(campaign, seat, is_gm=is_gm, asks_full_view=caller.full_view)
        self.game: Game = self.viewer.game
        self.caller = caller
        self.wakes_computers = False
        # Sealed orders are being carried out, as their turn ends (C5).
        self.runs_orders = False
        # The ids of the engagements that reach a new stage, whose players are told.
        self.advanced: set[str] = set()
        # The ids of new games of which the sheet's own notices tell their players.
        self.on_the_sheet: set[str] = set()
        # The first win by a rule of the pack, which ends the campaign (P8).
        self.win: Win | None = None
        self.pack_work = PackWork()
        self.now = timezone.now()
        self.log = EventLog(campaign, self.now)
        self.writes = Writes()
        self._ledger = DiceLedger()
        self._original_values = {
            field.attname: getattr(campaign, field.attname)
            for field in Campaign._meta.concrete_fields
        }

    @property
    def speaks_as_gm(self) -> bool:
        """Whether the caller acts as the GM. One with a seat does so only in the full view."""
        return self.viewer.is_gm and (self.seat is None or self.caller.full_view)

    def require_gm(self) -> None:
        if not self.viewer.is_gm:
            raise NotYours("gm_only", "Only the GM can do this.")

    def require_seat(self) -> Seat:
        if self.seat is None:
            raise NotYours("no_seat", "Only a player can do this, and you have no seat.")
        return self.seat

    def require_status(self, *allowed: str) -> None:
        if self.campaign.status not in allowed:
            raise why_not_now(self.campaign.status)

    def require_not_ended(self) -> None:
        self.require_status(*(status for status in Status if status != Status.ENDED))

    @cached_property
    def turn(self) -> Turn:
        turns = self.campaign.turns.defer("snapshot")
        return turns.get(line=self.campaign.line, number=self.campaign.turn)

    def dice(
        self,
        scope: str,
        *,
        secret: bool = False,
        side: str = "",
        engagement: Engagement | None = None,
    ) -> Dice:
        """This turn's dice, or its `secret` ones. Whatever they roll goes into the ledger (C18)."""
        return self._ledger.dice(self.turn, scope, secret=secret, side=side, engagement=engagement)

    def save(self) -> None:
        """Store the events and rolls, file the notices, and give the campaign a new revision."""
        if self.win:
            campaign_won.send(Change, change=self)
        self.log.save()
        self._ledger.save()
        change_ending.send(Change, change=self)
        if self.wakes_computers:
            transaction.on_commit(
                lambda: publish(COMPUTERS_TASK, QUEUE, self.campaign.id), robust=True
            )
        now = vars(self.campaign)
        changed = [name for name, was in self._original_values.items() if now[name] != was]
        self.writes.start_revision(self.campaign, changed)
        self.campaign.save(update_fields={*changed, "revision", "recent_writes"})


@contextmanager
def lock_campaign(campaign_id: str, caller: Caller) -> Iterator[Change]:
    """Lock a campaign for one change, in a transaction.

    A refusal raised inside leaves nothing changed. `SERVER` is not checked for membership.
    """
    with transaction.atomic():
        # Not FOR UPDATE: that would also wait for every insert that refers to the campaign.
        locked = Campaign.objects.select_for_update(no_key=True).filter(id=campaign_id)
        if caller.user is None:
            campaign = locked.get()
            change = Change(campaign, caller, _computers_seat(campaign, caller), is_gm=False)
        else:
            campaign, seat, is_gm = membership(caller.user, locked)
            change = Change(campaign, caller, seat, is_gm)
        _check_fresh(change.campaign, caller)
        with connection.execute_wrapper(change.writes):
            if caller.user:
                _note_activity(change)
            yield change
            change.save()


@contextmanager
def lock_campaign_of(model: Owned, row_id: str, caller: Caller) -> Iterator[Change]:
    """Lock the campaign that a row belongs to."""
    with lock_campaign(campaign_id_of(model, row_id), caller) as change:
        yield change


def _computers_seat(campaign: Campaign, caller: Caller) -> Seat | None:
    if caller.computer is None:
        return None
    seat = campaign.seats.present().filter(id=caller.computer, computer=True).first()
    if seat is None:
        raise Missing  # the GM has just given it to a person
    return seat


def _note_activity(change: Change) -> None:
    """Note that a person has acted, so they are not absent and the turn does not stall (C8, C9)."""
    change.campaign.person_acted = True
    seat = change.seat
    if seat and (seat.turns_missed or not seat.acted):
        if seat.absent:
            change.log.add(PlayerBack(player=seat))
        seat.acted, seat.turns_missed = True, 0
        seat.save(update_fields=["acted", "turns_missed"])


def _check_fresh(campaign: Campaign, caller: Caller) -> None:
    """Refuse a write that was meant for an earlier turn, or for before a rewind."""
    if caller.line not in (None, campaign.line):
        raise NotNow("stale_line", "The GM has rewound the campaign since you last looked.")
    if caller.turn not in (None, campaign.turn):
        detail = f"That was meant for turn {caller.turn}, and it is now turn {campaign.turn}."
        raise NotNow("stale_turn", detail)
