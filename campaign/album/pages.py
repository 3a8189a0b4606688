"""The photos and notes on the pages of battles and armies, with their forms."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from accounts.json_text import MEGABYTE
from campaign.album import selectors, services
from campaign.models import Photo
from campaign.pictures.photos import LARGEST_UPLOAD, check_size
from campaign.state.documents.armies import ArmyDocument
from campaign.state.documents.engagements import EngagementDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import MultilineField

_ALL = "Every member of the campaign can see it."
_SPOTTERS = "Members can see it, but under fog only once they have spotted the army."


def photo_fields(
    page: ActionPage, label: str, *, required: bool, seen_by: str = _ALL
) -> dict[str, forms.Field]:
    """Make the fields for an upload, which say who will see it and how much room is left."""
    used = selectors.bytes_used(page.viewer.seat) / MEGABYTE if page.viewer.seat else 0
    told = (
        f"{seen_by} Only its pixels are kept, with no location. "
        f"A file of up to {LARGEST_UPLOAD // MEGABYTE} MB is shrunk to fit. "
        f"Your photos fill {used:.1f} of {services.QUOTA_MEGABYTES} MB."
    )
    widget = forms.FileInput({"accept": "image/*,.heic,.heif"})
    return {
        "photo": forms.FileField(label=label, required=required, help_text=told, widget=widget),
        "public": forms.BooleanField(
            label="Spectators and the club's channel may have it too", required=False
        ),
    }


def read_upload(upload: "UploadedFile[bytes]") -> bytes:
    check_size(upload.size or 0, "photo")
    return bytes(upload.read())


class AddPhotoForm(Action):
    """Adds a photo to a battle, or sets an army's picture."""

    slug = "photo"

    def __init__(self, page: ActionPage, **subject: str) -> None:
        super().__init__(page)
        self.subject = subject
        seen_by = _SPOTTERS if "army" in subject else _ALL
        photo, public = photo_fields(page, "Photo", required=True, seen_by=seen_by).values()
        caption = forms.CharField(
            label="Caption (optional)", required=False, max_length=Photo.CAPTION_LENGTH
        )
        self.fields |= {"photo": photo, "caption": caption, "public": public}

    def perform(self) -> str:
        typed: dict[str, Any] = {**self.cleaned_data, **self.subject}
        raw = read_upload(typed.pop("photo"))
        services.add_photo(self.page.viewer, raw, field="photo", **typed)
        return "Your photo is added."


class RemovePhotoForm(Action):
    """Removes a photo."""

    slug = "remove-photo"

    def __init__(self, page: ActionPage, photo: Photo) -> None:
        super().__init__(page, photo.id)
        self.photo = photo

    def perform(self) -> str:
        services.remove_photo(self.page.viewer, self.photo.id)
        return "The photo is removed."


class SharePhotoForm(Action):
    """Makes a photo public, or keeps it to the members again."""

    slug = "share-photo"

    def __init__(self, page: ActionPage, photo: Photo) -> None:
        super().__init__(page, f"{photo.id}-{'off' if photo.is_public else 'on'}")
        self.photo = photo

    def perform(self) -> str:
        public = not self.photo.is_public
        services.change_photo(self.page.viewer, self.photo.id, public=public)
        return (
            "Spectators and the club's channel may have it now."
            if public
            else "Only members can see it now."
        )


class NoteForm(Action):
    """Writes the player's few lines about a battle."""

    slug = "note"

    text = MultilineField(
        label="How it went for you", required=False, help_text="Every member can read it."
    )

    def __init__(self, page: ActionPage, engagement_id: str, text: str) -> None:
        super().__init__(page)
        self.engagement_id, self.initial = engagement_id, {"text": text}

    def perform(self) -> str:
        services.write_note(self.page.viewer, self.engagement_id, **self.cleaned_data)
        return "Your lines are saved."


class RemoveNoteForm(Action):
    """Lets the GM remove a player's lines."""

    slug = "remove-note"

    def __init__(self, page: ActionPage, engagement_id: str, seat_id: str) -> None:
        super().__init__(page, seat_id)
        self.engagement_id, self.seat_id = engagement_id, seat_id

    def perform(self) -> str:
        services.remove_note(self.page.viewer, self.engagement_id, self.seat_id)
        return "The lines are removed, and their writer is told."


def battle_album(page: ActionPage, engagement: EngagementDocument) -> dict[str, Any]:
    """Return the context of templates/campaign/album/battle.html."""
    id_, me = engagement["id"], page.me and page.me["id"]
    notes = {note["player"]: note["text"] for note in selectors.notes(id_)}
    album: dict[str, Any] = {
        "photos": _shown(page, engagement=id_),
        "notes": [
            {
                "player": page.players[seat],
                "text": text,
                "remove": page.viewer.is_gm
                and seat != me
                and page.offer(RemoveNoteForm(page, id_, seat)),
            }
            for seat, text in notes.items()
        ],
    }
    is_fought = engagement["mission"] and (engagement["report"] or engagement["result"])
    plays = any(me in side for side in engagement["sides"])
    if me and plays and is_fought and not engagement["abandoned"]:
        album["add"] = page.offer(AddPhotoForm(page, engagement=id_))
        album["write"] = page.offer(NoteForm(page, id_, notes.get(me, "")))
    return album


def army_album(page: ActionPage, army: ArmyDocument) -> dict[str, Any]:
    """Return the context of templates/campaign/album/army.html."""
    is_mine = page.viewer.owns(army["player"])
    return {
        "photos": _shown(page, army=army["id"]),
        "add": is_mine and page.offer(AddPhotoForm(page, army=army["id"])),
    }


def _shown(page: ActionPage, **subject: str) -> list[dict[str, Any]]:
    shown = []
    for photo in selectors.photos(page.viewer, **subject):
        is_mine = page.viewer.owns(photo.seat_id)
        may_share = is_mine and (photo.is_public or selectors.may_publish(page.viewer, photo))
        shown.append(
            {
                **selectors.describe(photo),
                "owner": page.players[photo.seat_id],
                "share": may_share and page.offer(SharePhotoForm(page, photo)),
                "remove": (is_mine or page.viewer.is_gm)
                and page.offer(RemovePhotoForm(page, photo)),
            }
        )
    return shown
