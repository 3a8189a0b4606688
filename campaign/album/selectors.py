"""Finds and describes the photos and notes that a viewer may see."""

from datetime import datetime

from django.db.models import Sum
from typing_extensions import TypedDict

from campaign.core.viewer import Viewer
from campaign.models import BattleNote, Photo, Seat
from rulebook.refusal import Missing
from rulebook.strategy.fog import Knowledge


class PhotoDocument(TypedDict):
    """A photo of an `engagement`, or the picture of an `army`.

    `public` lets spectators and the club's channel have it.
    """

    id: str
    player: str
    engagement: str | None
    army: str | None
    caption: str
    public: bool
    width: int
    height: int
    added: datetime


class NoteDocument(TypedDict):
    """A player's few lines about a battle."""

    player: str
    text: str


def photos(viewer: Viewer, **matching: object) -> list[Photo]:
    """List photos without their images. An army's is as hidden as its name (C10)."""
    found = viewer.campaign.photos.filter(**matching)
    if not (viewer.is_gm or viewer.seat):
        found = found.filter(is_public=True)
    return [
        photo
        for photo in found.select_related("army__seat").defer("image", "small_image")
        if photo.army is None
        or viewer.owns(photo.seat_id)
        or viewer.sight.of(photo.army) >= Knowledge.SPOTTED
    ]


def find(viewer: Viewer, photo_id: str) -> Photo:
    if not (found := photos(viewer, id=photo_id)):
        raise Missing
    return found[0]


def may_publish(viewer: Viewer, photo: Photo) -> bool:
    return viewer.seat is not None and viewer.seat.user_id == photo.added_by_id


def describe(photo: Photo) -> PhotoDocument:
    return {
        "id": photo.id,
        "player": photo.seat_id,
        "engagement": photo.engagement_id,
        "army": photo.army_id,
        "caption": photo.caption,
        "public": photo.is_public,
        "width": photo.width,
        "height": photo.height,
        "added": photo.added,
    }


def bytes_used(seat: Seat) -> int:
    return seat.photos.aggregate(used=Sum("size"))["used"] or 0


def notes(engagement_id: str) -> list[NoteDocument]:
    return [describe_note(note) for note in BattleNote.objects.filter(engagement=engagement_id)]


def describe_note(note: BattleNote) -> NoteDocument:
    return {"player": note.seat_id, "text": note.text}
