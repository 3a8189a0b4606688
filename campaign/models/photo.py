"""What players add to the story: photos, and a few lines about a battle."""

from django.conf import settings
from django.db import models

from accounts.ids import new_id
from campaign.models.army import Army
from campaign.models.campaign import Campaign
from campaign.models.engagement import Engagement
from campaign.models.seat import Seat


class Photo(models.Model):
    """A photo of a battle, or the picture of an army, as WebP in two sizes.

    It is in the database, so that a backup has it and web processes need no shared folder.
    """

    CAPTION_LENGTH = 200

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="photos")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="photos")
    # Only they can make it public, since a seat may pass to somebody else. An import has nobody.
    added_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    engagement = models.ForeignKey(Engagement, models.CASCADE, null=True, related_name="photos")
    army = models.ForeignKey(Army, models.CASCADE, null=True, related_name="+")
    caption = models.CharField(max_length=CAPTION_LENGTH, blank=True)
    # Whether spectators and the club's channel may have it too.
    is_public = models.BooleanField(default=False)
    added = models.DateTimeField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    # A hash of `image`, and the bytes of both sizes.
    digest = models.CharField(max_length=16)
    size = models.PositiveIntegerField()
    image = models.BinaryField()
    small_image = models.BinaryField()

    class Meta:
        ordering = ["added", "id"]

    def __str__(self) -> str:
        return self.caption or "A photo"


class BattleNote(models.Model):
    """A player's few lines about a battle that they fought in."""

    engagement = models.ForeignKey(Engagement, models.CASCADE, related_name="notes")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    text = models.TextField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["engagement", "seat"], name="one_note_a_player")
        ]

    def __str__(self) -> str:
        return self.text
