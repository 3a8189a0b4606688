"""The photos and notes in an export."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, InstanceOf

from campaign.archive.document.fields import Base64, Story, Time
from campaign.archive.document.ids import ArmyId, EngagementId, PlayerId
from campaign.archive.document.parts import Part
from campaign.archive.document.position_checks import require
from campaign.archive.document.set_aside import SetAside
from campaign.archive.progress import Progress
from campaign.models import BattleNote, Campaign, Photo
from campaign.pictures.photos import from_stored
from rulebook.schema import Document, parse, path


class ExportedPhoto(Part):
    """A photo of an engagement, or the picture of an army, at its full stored size."""

    seat_id: PlayerId = Field(validation_alias="player")
    engagement_id: EngagementId | None = Field(validation_alias="engagement")
    army_id: ArmyId | None = Field(validation_alias="army")
    caption: Annotated[Story, Field(max_length=Photo.CAPTION_LENGTH)]
    is_public: bool = Field(validation_alias="public")
    added: Time
    # In base64.
    image: InstanceOf[SetAside] = Field(validation_alias="webp")


class ExportedNote(Part):
    """A player's few lines about a battle."""

    engagement_id: EngagementId = Field(validation_alias="engagement")
    seat_id: PlayerId = Field(validation_alias="player")
    text: Story


@dataclass(frozen=True)
class CheckedPhoto:
    """A photo that can be stored. Its two images wait in a file."""

    columns: Document
    images: dict[str, SetAside]

    def row(self) -> Photo:
        return Photo(**self.columns, **{name: each.read() for name, each in self.images.items()})


def write_photos(campaign: Campaign) -> Iterator[Photo]:
    """Yield the photos. Each one's image is read only when it is written."""
    return campaign.photos.defer("image", "small_image").iterator(1)


def read_photos(given: list[ExportedPhoto], progress: Progress) -> list[CheckedPhoto]:
    if given:
        progress.begin("Checking the photos", len(given))
    return [
        _read_photo(photo, path("photos", at)) for at, photo in enumerate(progress.counting(given))
    ]


def _read_photo(photo: ExportedPhoto, field: str) -> CheckedPhoto:
    has_one = bool(photo.engagement_id) != bool(photo.army_id)
    require(has_one, field, "A photo is of either an engagement or an army.")
    webp = parse(Base64, photo.image.json(), path(field, "webp"))
    columns: Document = {
        **photo.stored(without=["image"]),
        **from_stored(webp, path(field, "webp")),
    }
    images = {
        name: SetAside.at_end_of(photo.image.file, columns.pop(name))
        for name in ("image", "small_image")
    }
    return CheckedPhoto(columns, images)


def read_notes(given: list[ExportedNote]) -> list[BattleNote]:
    whose = {(note.engagement_id, note.seat_id) for note in given}
    require(len(whose) == len(given), "notes", "A player has one note on each battle.")
    return [BattleNote(**note.stored()) for note in given]
