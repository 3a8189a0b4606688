"""Players' seats, applications for one, and the holdings that seats have."""

from typing import NamedTuple

from django.conf import settings
from django.db import connection, models
from django.utils import timezone

from accounts.json_columns import JsonColumn
from campaign.models.base import HEX_NAME_LENGTH, RandomIdModel
from campaign.models.campaign import Campaign
from rulebook import limits
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.strategy.pairing import attendance
from rulebook.strategy.settings import Settings
from rulebook.strategy.waiting import TURNS_MISSED_WHEN_ABSENT

TEAM_PREFIX = "team:"


def side_of(seat_id: str, team: str) -> str:
    """Name the side that a seat plays for: its team or, with none, the seat itself."""
    return TEAM_PREFIX + team if team else seat_id


class SeatQuerySet(models.QuerySet["Seat"]):
    """Seats, by whether they are still in the campaign."""

    def present(self) -> "SeatQuerySet":
        return self.filter(removed=False)


class Seat(RandomIdModel):
    """A player's place in a campaign. The API calls it a Player."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats"
    )
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=limits.NAME)
    faction = models.CharField(max_length=limits.NAME, blank=True)
    # The profile of the sentries that the player chose, or blank for a guess (R7).
    sentries = models.CharField(max_length=limits.NAME, blank=True, default="")
    team = models.CharField(max_length=limits.NAME, blank=True)
    # The team that has yet to admit this seat (C9). Only in the lobby.
    asked_team = models.CharField(max_length=limits.NAME, blank=True, default="")
    home = models.CharField(max_length=HEX_NAME_LENGTH)
    credits = models.PositiveBigIntegerField()
    score = models.BigIntegerField(default=0)
    # The score by origin, but for holdings, which have the rest (C33).
    tally: JsonColumn[dict[str, int]] = models.JSONField(default=dict)
    # Credits for points given back, which are paid when the next turn begins (C34).
    refund_due = models.PositiveBigIntegerField(default=0)
    # What has counted against `spending_limit` in this turn. Null while no limit binds (C34).
    points_added = models.PositiveIntegerField(null=True)
    # By id, how often the player has taken each action of the pack in this turn (P11).
    actions_taken: JsonColumn[dict[str, int]] = models.JSONField(default=dict)
    victories = models.PositiveIntegerField(default=0)
    # They won by a rule of the pack, which puts their side first whatever its score (P8).
    won = models.BooleanField(default=False)
    ready = models.BooleanField(default=False)
    # Their answer for this turn, if they have given one, and their standing answer (C19).
    coming = models.BooleanField(null=True)
    usually_comes = models.BooleanField(default=True)
    computer = models.BooleanField(default=False)
    # Whoever opens this invitation takes the seat over.
    invite = models.CharField(max_length=24, unique=True, null=True)  # noqa: DJ001
    acted = models.BooleanField(default=False)
    turns_missed = models.PositiveIntegerField(default=0)
    # Kept, since past engagements and events name it.
    removed = models.BooleanField(default=False)
    # The turn in which this seat's player, a GM, last opened the full view (C12).
    looked_in_turn = models.PositiveIntegerField(null=True)

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_a_user"),
            models.UniqueConstraint(fields=["campaign", "number"], name="one_seat_a_number"),
        ]

    def __str__(self) -> str:
        return self.name

    def is_coming(self, settings: Settings) -> bool:
        """Whether this seat counts as coming in the present turn (C19)."""
        return attendance.is_coming(
            settings,
            answer=self.coming,
            usually=self.usually_comes,
            vacant=self.vacant,
            computer=self.computer,
            absent=self.absent,
        )

    @property
    def side(self) -> str:
        return side_of(self.id, self.team)

    @property
    def absent(self) -> bool:
        """Whether turns do not wait for this seat: it is vacant, or has missed turns (C9)."""
        return self.vacant or self.missed_too_many_turns

    @property
    def vacant(self) -> bool:
        return self.user_id is None and not self.computer

    @property
    def missed_too_many_turns(self) -> bool:
        return not self.computer and self.turns_missed >= TURNS_MISSED_WHEN_ABSENT

    def is_away(self, settings: Settings) -> bool:
        """Whether a challenge may cost this seat nothing unless its player agrees (C25)."""
        return self.absent or not self.is_coming(settings)

    @property
    def home_hex(self) -> Hex:
        return Hex.named(self.home)


class Application(RandomIdModel):
    """A request for a seat after the start. Its user sees nothing until the GM agrees (C9)."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="applications")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=limits.NAME)
    faction = models.CharField(max_length=limits.NAME, blank=True)
    team = models.CharField(max_length=limits.NAME, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["made_at", "id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="apply_once")]

    def __str__(self) -> str:
        return self.name


class Tenancy(NamedTuple):
    """A `Holding` without the cost of a model."""

    place: Hex
    seat_id: str
    taken_in_turn: int


class HoldingQuerySet(models.QuerySet["Holding"]):
    """Owned hexes, by whose they are and by whether they are true holdings."""

    def of_side(self, seat: Seat) -> "HoldingQuerySet":
        ours = self.filter(campaign_id=seat.campaign_id)
        return ours.filter(seat__team=seat.team) if seat.team else ours.filter(seat=seat)

    def proper(self, board: Board) -> list[Tenancy]:
        """List the cities, sprawl and ports, without the ground that a pack makes ownable (P2)."""
        places = board.holdings_by_name
        rows = self.values_list("hex", "seat_id", "taken_in_turn")
        return [Tenancy(places[name], seat, turn) for name, seat, turn in rows if name in places]


class Holding(models.Model):
    """A city, sprawl or port that somebody holds (C1), or other ground that they own (P2)."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="holdings")
    hex = models.CharField(max_length=HEX_NAME_LENGTH)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="holdings")
    taken_in_turn = models.PositiveIntegerField()

    objects = HoldingQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "hex"], name="one_holder_a_hex")]

    def __str__(self) -> str:
        return self.hex

    @property
    def place(self) -> Hex:
        return Hex.named(self.hex)

    # In SQL, as `Army.save_move` is: where all land is ownable, every sealed order needs these.
    @staticmethod
    def owner_of(campaign: Campaign, place: Hex) -> tuple[str, str] | None:
        """Return the id and the team of the seat that owns a hex."""
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT seat.id, seat.team FROM campaign_holding AS held "
                "JOIN campaign_seat AS seat ON seat.id = held.seat_id "
                "WHERE held.campaign_id = %s AND held.hex = %s",
                [campaign.id, str(place)],
            )
            owner: tuple[str, str] | None = cursor.fetchone()
            return owner

    @staticmethod
    def give(campaign: Campaign, place: Hex, seat: Seat) -> None:
        """Store that a seat has taken a hex in the present turn."""
        with connection.cursor() as cursor:
            cursor.execute(
                "INSERT INTO campaign_holding (campaign_id, hex, seat_id, taken_in_turn) "
                "VALUES (%s, %s, %s, %s) ON CONFLICT (campaign_id, hex) DO UPDATE "
                "SET seat_id = excluded.seat_id, taken_in_turn = excluded.taken_in_turn",
                [campaign.id, str(place), seat.id, campaign.turn],
            )
