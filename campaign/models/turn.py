"""Turns, with their seeds and snapshots, and the dice rolled in them."""

from django.db import models
from typing_extensions import TypedDict

from accounts.ids import new_id
from accounts.json_columns import JsonColumn
from campaign.models.army import SIDE_LENGTH
from campaign.models.campaign import Campaign
from campaign.models.seat import Seat
from rulebook.dice import commitment


class SeedHashes(TypedDict):
    """The published hashes of a turn's two seeds (C18)."""

    hash: str
    spotting_hash: str


class StoredCompromise(TypedDict):
    """A preference that the draw gave up, as a value of `GivenUp`, and the players it touches."""

    what: str
    players: list[str]


class Turn(models.Model):
    """One turn, with the seeds of its dice. Each rewind begins a new `line` of turns."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="turns")
    line = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    # `spotting_seed` serves the secret rolls to spot, and `seed` all others (C18, M13).
    seed = models.CharField(max_length=64)
    spotting_seed = models.CharField(max_length=64)
    # An import brings no unpublished seed. Such a seed is blank, and its hash is kept here.
    seed_hash = models.CharField(max_length=64, blank=True)
    spotting_hash = models.CharField(max_length=64, blank=True)
    # Those of the seeds that this turn had before each import gave it new ones.
    earlier_hashes: JsonColumn[list[SeedHashes]] = models.JSONField(default=list)
    # A rewind went back to its start, or to before it.
    abandoned = models.BooleanField(default=False)
    # Each seat's score at this turn's start, for the chart.
    scores: JsonColumn[dict[str, int]] = models.JSONField(default=dict)
    club_night = models.DateTimeField(null=True)
    # When the clock will run the draw, until it has been run (C20).
    draw_at = models.DateTimeField(null=True, db_index=True)
    drawn_at = models.DateTimeField(null=True)
    given_up: JsonColumn[list[StoredCompromise]] = models.JSONField(default=list)
    # The GM's words at the head of its gazette.
    editorial = models.TextField(blank=True, default="")
    # The campaign at this turn's start, after spotting: compressed JSON.
    snapshot = models.BinaryField(default=b"")

    class Meta:
        ordering = ["line", "number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "line", "number"], name="one_row_a_turn")
        ]

    def __str__(self) -> str:
        return f"Turn {self.number}"

    @property
    def label(self) -> str:
        """Its id in the API. Unlike the row's, it counts nothing but public facts."""
        return f"line-{self.line}-turn-{self.number}"

    @property
    def hashes(self) -> SeedHashes:
        return {
            "hash": self.seed_hash or commitment(self.seed),
            "spotting_hash": self.spotting_hash or commitment(self.spotting_seed),
        }


class Roll(models.Model):
    """One die rolled on the map, as the ledger records it (C18)."""

    sequence = models.BigAutoField(primary_key=True)
    id = models.CharField(max_length=24, unique=True, default=new_id)
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="rolls")
    secret = models.BooleanField()
    label = models.CharField(max_length=255)
    purpose = models.CharField(max_length=20)
    # Whose die it was. The mission table's is nobody's.
    side = models.CharField(max_length=SIDE_LENGTH, blank=True)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    engagement = models.ForeignKey("Engagement", models.SET_NULL, null=True, related_name="+")
    sides = models.PositiveSmallIntegerField()
    value = models.PositiveSmallIntegerField()
    modifier = models.SmallIntegerField()
    # Rolled before an import, with one of the seeds behind the turn's `earlier_hashes`.
    earlier_seed = models.BooleanField(default=False)

    class Meta:
        ordering = ["sequence"]

    def __str__(self) -> str:
        return f"{self.label}: {self.value}"
