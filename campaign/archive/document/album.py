"""The photos and notes in an export."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, InstanceOf

from accounts.json_text import MEGABYTE
from campaign.archive.document.fields import Base64, Story, Time
from campaign.archive.document.ids import ArmyId, EngagementId, PlayerId
from campaign.archive.document.parts import Part
from campaign.archive.document.position_checks import require
from campaign.archive.document.set_aside import SetAside
from campaign.archive.progress import Progress
from campaign.core.child_process import run_in_child
from campaign.models import BattleNote, Campaign, Photo
from campaign.pictures.photos import Pixels, each_from_stored
from rulebook.schema import Document, parse, path

_BATCH_PHOTOS, _BATCH_BYTES = 25, 4 * MEGABYTE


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
    """Check the photos in a child process, since Pillow stops all threads while it decodes one."""
    if given:
        progress.begin("Checking the photos", len(given))
    checked: list[CheckedPhoto] = []
    for batch in _image_batches(given):
        for pixels in progress.counting(run_in_child(each_from_stored, batch)):
            checked.append(_checked(given[len(checked)], pixels))
    return checked


def _image_batches(given: list[ExportedPhoto]) -> Iterator[dict[str, bytes]]:
    """Yield the images by the name of their field, a few at a time."""
    batch: dict[str, bytes] = {}
    for at, photo in enumerate(given):
        has_one = bool(photo.engagement_id) != bool(photo.army_id)
        require(has_one, path("photos", at), "A photo is of either an engagement or an army.")
        field = path(path("photos", at), "webp")
        batch[field] = parse(Base64, photo.image.json(), field)
        is_full = len(batch) == _BATCH_PHOTOS or sum(map(len, batch.values())) >= _BATCH_BYTES
        if is_full or photo is given[-1]:
            yield batch
            batch = {}


def _checked(photo: ExportedPhoto, pixels: Pixels) -> CheckedPhoto:
    columns: Document = {**photo.stored(without=["image"]), **pixels}
    images = {
        name: SetAside.at_end_of(photo.image.file, columns.pop(name))
        for name in ("image", "small_image")
    }
    return CheckedPhoto(columns, images)


def read_notes(given: list[ExportedNote]) -> list[BattleNote]:
    whose = {(note.engagement_id, note.seat_id) for note in given}
    require(len(whose) == len(given), "notes", "A player has one note on each battle.")
    return [BattleNote(**note.stored()) for note in given]
