from django.db import models

from campaign.models.campaign import Campaign


class Turn(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="turns")
    line = models.PositiveIntegerField()
    number = models.PositiveIntegerField()
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    # C18: `spotting_seed` serves M13's secret rolls, and `seed` all others.
    seed = models.CharField(max_length=64)
    spotting_seed = models.CharField(max_length=64)
    # The campaign at this turn's start, after spotting: compressed JSON.
    snapshot = models.BinaryField(default=b"")

    class Meta:
        ordering = ["line", "number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "line", "number"], name="one_row_a_turn")
        ]

    def __str__(self) -> str:
        return f"Turn {self.number}"


class Roll(models.Model):
    """C18: the ledger of every die rolled on the map."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="rolls")
    secret = models.BooleanField()
    label = models.CharField(max_length=255)
    purpose = models.CharField(max_length=20)
    army = models.CharField(max_length=24, blank=True)
    sides = models.PositiveSmallIntegerField()
    value = models.PositiveSmallIntegerField()
    modifier = models.SmallIntegerField()

    def __str__(self) -> str:
        return f"{self.label}: {self.value}"
