"""Armies, and what each side has seen of its enemies' armies."""

from django.db import connection, models
from django.db.models import Q
from django.utils import timezone

from accounts.json_columns import JsonColumn
from campaign.models.base import HEX_NAME_LENGTH, RandomIdModel
from campaign.models.campaign import Campaign
from campaign.models.json_types import StoredOrder
from campaign.models.seat import TEAM_PREFIX, Seat, side_of
from rulebook import limits
from rulebook.armies.units import StoredUnit
from rulebook.hexmap import army as map_rules
from rulebook.hexmap.grid import Hex
from rulebook.schema import Document

SIDE_LENGTH = len(TEAM_PREFIX) + limits.NAME


class ArmyQuerySet(models.QuerySet["Army"]):
    """Armies, by whether and where they are on the map."""

    def on_the_map(self) -> "ArmyQuerySet":
        return self.filter(status=Army.Status.ACTIVE)

    def surviving(self) -> "ArmyQuerySet":
        """Keep those that are on the map, or scattered and due to come back."""
        return self.filter(status__in=[Army.Status.ACTIVE, Army.Status.SCATTERED])

    def findable(self) -> "ArmyQuerySet":
        """Keep those that a request may name: no removed army, and no force off the map."""
        return self.exclude(status__in=[Army.Status.REMOVED, Army.Status.OFF_MAP])

    def pieces(self) -> list[map_rules.MapArmy]:
        """Return the `piece` of each one on the map, without the cost of making models."""
        facts = ("name", "points", "mounted", "scouts", "moved")
        columns = ("id", "seat_id", "seat__team", "column", "row", "engagement_id", *facts)
        rows = self.on_the_map().order_by().values_list(*columns)
        return [
            map_rules.MapArmy(
                id_, side_of(seat, team), Hex(x, y), name, points, mounted, scouts, moved, bool(met)
            )
            for id_, seat, team, x, y, met, name, points, mounted, scouts, moved in rows
        ]

    def near(self, place: Hex, radius: int) -> "ArmyQuerySet":
        """Keep those in a box that holds every hex within `radius`, in any layout."""
        return self.filter(
            column__range=(place.column - radius, place.column + radius),
            row__range=(place.row - radius, place.row + radius),
        )


class Army(RandomIdModel):
    """A player's army. A new column needs a default: docs/developing.md says what else."""

    class Status(models.TextChoices):
        """Whether it is on the map. A scattered army comes back, and a gone one does not."""

        ACTIVE = "active"
        SCATTERED = "scattered"
        GONE = "gone"
        # Disbanded, merged or taken off by the GM. Kept, since past engagements name it.
        REMOVED = "removed"
        # A force in an open game that is not on the map (C23). It is removed when that closes.
        OFF_MAP = "off_map"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="armies")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="armies")
    raised_at = models.DateTimeField(default=timezone.now)
    name = models.CharField(max_length=limits.NAME)
    points = models.PositiveIntegerField()
    mounted = models.BooleanField(default=False)
    scouts = models.BooleanField(default=False)
    # As `rulebook.armies.lists` writes them. Each battle system adds keys of its own.
    units: JsonColumn[list[StoredUnit]] = models.JSONField(default=list)
    stance = models.CharField(max_length=5, default="ask")
    # Its standing order to join a friend's battle in the next hex (C27).
    supports = models.BooleanField(default=True)
    # How the computer is to fight with it, as far as that is not as usual (B2).
    plan: JsonColumn[Document] = models.JSONField(default=dict)

    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    column = models.PositiveSmallIntegerField(null=True)
    row = models.PositiveSmallIntegerField(null=True)
    moved = models.BooleanField(default=False)
    engagement = models.ForeignKey("Engagement", models.SET_NULL, null=True, related_name="+")
    order: JsonColumn[StoredOrder | None] = models.JSONField(null=True)
    # Where a new army will form when the next turn begins. Until then it is scattered (C34).
    arrives_at = models.CharField(max_length=HEX_NAME_LENGTH, blank=True, default="")
    # What was paid before the start for its speed and scouts, and can still come back (C34).
    extras_paid = models.PositiveBigIntegerField(default=0)
    gone_in_turn = models.PositiveIntegerField(null=True)

    objects = ArmyQuerySet.as_manager()

    class Meta:
        ordering = ["raised_at", "id"]
        indexes = [models.Index(fields=["campaign", "column", "row"])]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "column", "row"],
                condition=Q(engagement=None),
                name="one_unengaged_army_a_hex",
            ),
            models.CheckConstraint(
                condition=Q(status="active", column__isnull=False, row__isnull=False)
                | (~Q(status="active") & Q(column=None, row=None, engagement=None)),
                name="only_active_armies_are_on_the_map",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def place(self) -> Hex | None:
        return None if self.column is None or self.row is None else Hex(self.column, self.row)

    @place.setter
    def place(self, place: Hex | None) -> None:
        self.column, self.row = place or (None, None)

    @property
    def mobility(self) -> str:
        return "mounted" if self.mounted else "foot"

    @property
    def piece(self) -> map_rules.MapArmy:
        """This army as the map rules take it. It must be on the map."""
        assert self.place is not None
        return map_rules.MapArmy(
            id=self.id,
            side=self.seat.side,
            place=self.place,
            name=self.name,
            points=self.points,
            mounted=self.mounted,
            scouts=self.scouts,
            moved=self.moved,
            engaged=self.engagement_id is not None,
        )

    def save_move(self) -> None:
        """Store the army's hex, with its move used and its order gone.

        In SQL, since building this query with the ORM took a quarter of a sealed turn's time.
        """
        self.moved, self.order = True, None
        with connection.cursor() as cursor:
            cursor.execute(
                'UPDATE campaign_army SET "column" = %s, "row" = %s, moved = %s, "order" = NULL '
                "WHERE id = %s",
                [self.column, self.row, self.moved, self.id],
            )


class SightingQuerySet(models.QuerySet["Sighting"]):
    """Sightings, by whether they still matter."""

    def remembered(self, fog: str) -> "SightingQuerySet":
        """Leave out the armies that everyone knows to be no more. Full fog hides a disbanding."""
        no_more = [Army.Status.GONE] if fog == "full" else [Army.Status.GONE, Army.Status.REMOVED]
        kept = self.filter(seat__removed=False).exclude(army__status__in=no_more)
        return kept.order_by("turn", "army_id", "side")


class Sighting(models.Model):
    """An enemy army that a side has in sight (`current`), or as it last saw it (M13)."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sightings")
    side = models.CharField(max_length=SIDE_LENGTH)
    army = models.ForeignKey(Army, models.CASCADE, related_name="sightings")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    current = models.BooleanField(default=True)
    hex = models.CharField(max_length=HEX_NAME_LENGTH)
    points = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()

    objects = SightingQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["campaign", "side"])]
        constraints = [models.UniqueConstraint(fields=["army", "side"], name="one_sighting_a_side")]

    def __str__(self) -> str:
        return f"{self.army_id} at {self.hex}"
