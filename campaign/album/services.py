"""Adds, changes and removes photos and notes. They change no play, so none takes the lock."""

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from accounts.ids import new_id
from accounts.json_text import MEGABYTE
from accounts.models import NoticeKind
from campaign.album import selectors
from campaign.core.viewer import Viewer
from campaign.models import Army, Engagement, Photo, Seat
from campaign.notices.services.drafts import Draft, store
from campaign.pictures.photos import Pixels, from_upload
from campaign.state import armies, engagements
from rulebook.refusal import Malformed, Missing, NotNow, NotYours, TooLarge

QUOTA_MEGABYTES = 20


def add_photo(
    viewer: Viewer,
    raw: bytes,
    *,
    engagement: str | None = None,
    army: str | None = None,
    caption: str = "",
    public: bool = False,
    field: str = "file",
) -> Photo:
    """Add a photo to a battle of the viewer's, or make it the picture of an army of theirs."""
    if bool(engagement) == bool(army):
        raise Malformed("engagement", "Name either an engagement or an army.")
    subject = _own_battle(viewer, engagement) if engagement else _own_army(viewer, army or "")
    return store_photo(viewer, read_photo(viewer, raw, field), subject, caption, public=public)


def read_photo(viewer: Viewer, raw: bytes, field: str) -> Pixels:
    """Make an upload fit to be stored, if the viewer has room for it."""
    seat, pixels = _seat(viewer), from_upload(raw, field)
    if selectors.bytes_used(seat) + pixels["size"] > QUOTA_MEGABYTES * MEGABYTE:
        detail = f"Your photos in this campaign may fill {QUOTA_MEGABYTES} MB. Remove one first."
        raise TooLarge("quota", detail, field=field)
    return pixels


@transaction.atomic
def store_photo(
    viewer: Viewer, pixels: Pixels, subject: Engagement | Army, caption: str, *, public: bool
) -> Photo:
    """Store a photo from `read_photo`. One that is sent twice is stored once."""
    # Locked, or the two sendings of a double tap would each find that they are the first.
    seat = Seat.objects.select_for_update(no_key=True).get(id=_seat(viewer).id)
    of = {"army" if isinstance(subject, Army) else "engagement": subject}
    present = viewer.campaign.photos.filter(**of).defer("image", "small_image")
    if same := present.filter(seat=seat, digest=pixels["digest"]).first():
        return same
    if isinstance(subject, Army):
        present.delete()
    words = {"caption": caption, "is_public": public, "added": timezone.now()}
    return viewer.campaign.photos.create(
        seat=seat, added_by_id=seat.user_id, **of, **words, **pixels
    )


def change_photo(
    viewer: Viewer, photo_id: str, *, caption: str | None = None, public: bool | None = None
) -> Photo:
    photo = selectors.find(viewer, photo_id)
    if not viewer.owns(photo.seat_id):
        raise NotYours("not_your_photo", "Only its owner can change a photo.")
    if public and not (photo.is_public or selectors.may_publish(viewer, photo)):
        raise NotYours("not_your_photo", "Only the person who added a photo can make it public.")
    photo.caption = photo.caption if caption is None else caption
    photo.is_public = photo.is_public if public is None else public
    Photo.objects.filter(id=photo.id).update(caption=photo.caption, is_public=photo.is_public)
    return photo


@transaction.atomic
def remove_photo(viewer: Viewer, photo_id: str) -> None:
    """Remove a photo for good. Its owner is told if the GM has."""
    photo = selectors.find(viewer, photo_id)
    if not (viewer.owns(photo.seat_id) or viewer.is_gm):
        raise NotYours("not_your_photo", "Only its owner or the GM can remove a photo.")
    where = "engagement" if photo.engagement_id else "army"
    page = reverse(where, args=[photo.engagement_id or photo.army_id])
    _tell_owner(viewer, photo.seat, "The GM removed a photo of yours", photo.caption, page)
    Photo.objects.filter(id=photo.id).delete()


def write_note(viewer: Viewer, engagement_id: str, *, text: str) -> None:
    """Set the viewer's few lines about a battle of theirs. Blank text removes them."""
    notes = _own_battle(viewer, engagement_id).notes
    if text:
        notes.update_or_create(seat=_seat(viewer), defaults={"text": text})
    else:
        notes.filter(seat=_seat(viewer)).delete()


@transaction.atomic
def remove_note(viewer: Viewer, engagement_id: str, seat_id: str) -> None:
    """Remove a player's lines about a battle. If the GM has, the player gets them in a notice."""
    engagement = engagements.find(viewer.campaign, engagement_id)
    if not (viewer.owns(seat_id) or viewer.is_gm):
        raise NotYours("not_your_note", "Only their writer or the GM can remove these lines.")
    note = engagement.notes.filter(seat=seat_id).first()
    if note is None:
        raise Missing
    page = reverse("engagement", args=[engagement_id])
    _tell_owner(viewer, note.seat, "The GM removed your lines about a battle", note.text, page)
    note.delete()


def _tell_owner(viewer: Viewer, owner: Seat, title: str, text: str, page: str) -> None:
    if owner.user_id and not viewer.owns(owner.id):
        told = Draft(owner.user_id, NoticeKind.CHANGE, f"album/{new_id()}", title, text, page)
        store(viewer.campaign, [told], timezone.now())


def _seat(viewer: Viewer) -> Seat:
    if viewer.seat is None:
        raise NotYours("no_seat", "Only a player can add to the story of a battle or an army.")
    return viewer.seat


def _own_battle(viewer: Viewer, engagement_id: str) -> Engagement:
    engagement = engagements.find(viewer.campaign, engagement_id)
    if _seat(viewer).id not in engagement.seat_ids:
        raise NotYours("not_your_battle", "Only its players can add to the story of a battle.")
    if engagement.abandoned or not engagement.mission:
        raise NotNow("wrong_stage", "There has been no battle here.")
    return engagement


def _own_army(viewer: Viewer, army_id: str) -> Army:
    army = armies.find_known(viewer, army_id)
    if not viewer.owns(army.seat_id):
        raise NotYours("not_your_army", "Only its player can give an army a picture.")
    return army
