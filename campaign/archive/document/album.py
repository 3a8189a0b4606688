"""The photos and notes in an export."""

import base64
from typing import Annotated

from pydantic import Field

from campaign.archive.document.fields import Base64, Story, Time
from campaign.archive.document.ids import ArmyId, EngagementId, PlayerId
from campaign.archive.document.parts import Part
from campaign.archive.document.position_checks import require
from campaign.models import BattleNote, Campaign, Photo
from campaign.pictures.photos import from_stored
from rulebook.schema import Document, path


class ExportedPhoto(Part):
    """A photo of an engagement, or the picture of an army, at its full stored size."""

    seat_id: PlayerId = Field(validation_alias="player")
    engagement_id: EngagementId | None = Field(validation_alias="engagement")
    army_id: ArmyId | None = Field(validation_alias="army")
    caption: Annotated[Story, Field(max_length=Photo.CAPTION_LENGTH)]
    is_public: bool = Field(validation_alias="public")
    added: Time
    image: Base64 = Field(validation_alias="webp")


class ExportedNote(Part):
    """A player's few lines about a battle."""

    engagement_id: EngagementId = Field(validation_alias="engagement")
    seat_id: PlayerId = Field(validation_alias="player")
    text: Story


def write_photos(campaign: Campaign) -> list[Document]:
    return [
        vars(photo) | {"image": base64.b64encode(photo.image).decode()}
        for photo in campaign.photos.defer("small_image")
    ]


def read_photos(given: list[ExportedPhoto]) -> list[Photo]:
    photos = []
    for at, photo in enumerate(given):
        field, has_one = path("photos", at), bool(photo.engagement_id) != bool(photo.army_id)
        require(has_one, field, "A photo is of either an engagement or an army.")
        pixels = from_stored(photo.image, path(field, "webp"))
        photos.append(Photo(**photo.stored(without=["image"]), **pixels))
    return photos


def read_notes(given: list[ExportedNote]) -> list[BattleNote]:
    whose = {(note.engagement_id, note.seat_id) for note in given}
    require(len(whose) == len(given), "notes", "A player has one note on each battle.")
    return [BattleNote(**note.stored()) for note in given]
