"""The GM's own picture of the map. What is stored is its pixels alone, as WebP."""

import hashlib
from typing import Annotated, cast

from pydantic import ConfigDict

from campaign.core.events.rule_changes import GmChangedPicture
from campaign.core.locking import Caller, Change, lock_campaign
from campaign.models import Backdrop, Campaign
from campaign.models.campaign import BackdropFit
from campaign.pictures.shrinking import shrink
from rulebook.fields import Number
from rulebook.refusal import NotNow, TooLarge
from rulebook.schema import Document, Schema, parse

MOST_BYTES = 10 * 1024 * 1024
LONGEST_SIDE = 4096
# In hex sides: several times the largest map.
_MAX_OFFSET = 2000


class Fit(Schema):
    """The picture's box, in hex sides, right and down from the centre of A1."""

    model_config = ConfigDict(extra="ignore")

    left: Annotated[float, Number(-_MAX_OFFSET, _MAX_OFFSET)]
    top: Annotated[float, Number(-_MAX_OFFSET, _MAX_OFFSET)]
    width: Annotated[float, Number(1, _MAX_OFFSET)]
    height: Annotated[float, Number(1, _MAX_OFFSET)]


def set_backdrop(
    caller: Caller, campaign_id: str, image: bytes | None, fit: Document, *, reason: str = ""
) -> None:
    """Store a picture from `clean_image` or, with none, give the present one a new fit."""
    with lock_campaign(campaign_id, caller) as change:
        _require_open_to_gm(change)
        campaign, before = change.campaign, change.campaign.backdrop_fit
        if image is not None:
            store(campaign, image, fit)
        elif before is None:
            raise NotNow("no_picture", "This map has no picture to fit. Upload one.")
        else:
            campaign.backdrop_fit = cast(BackdropFit, before | fit)
        if campaign.backdrop_fit != before:
            change.log.add(GmChangedPicture(action="uploaded" if image else "moved", reason=reason))


def remove_backdrop(caller: Caller, campaign_id: str, *, reason: str = "") -> None:
    with lock_campaign(campaign_id, caller) as change:
        _require_open_to_gm(change)
        if change.campaign.backdrop_fit:
            change.campaign.backdrop_fit = None
            Backdrop.objects.filter(campaign=change.campaign).delete()
            change.log.add(GmChangedPicture(action="removed", reason=reason))


def store(campaign: Campaign, image: bytes, fit: Document) -> None:
    """Store the picture and set its fit. The campaign's own row is not saved."""
    Backdrop.objects.update_or_create(campaign=campaign, defaults={"image": image})
    campaign.backdrop_fit = cast(
        BackdropFit, {"version": hashlib.sha256(image).hexdigest()[:16], **fit}
    )


def read_fit(given: Document, field: str = "") -> Document:
    """Check the `Fit` among the keys of `given`."""
    return dict(parse(Fit, given, field))


def check_size(size: int, most: int = MOST_BYTES, field: str = "file") -> None:
    if size > most:
        raise TooLarge("too_large", "A picture may be at most 10 MB.", field=field)


def clean_image(
    raw: bytes, field: str = "file", longest_side: int = LONGEST_SIDE, megabytes: int = 10
) -> bytes:
    """Make the picture upright, no larger than `longest_side`, and free of all but its pixels."""
    check_size(len(raw), field=field)
    most_bytes = megabytes * 1024 * 1024
    if len(raw) <= most_bytes and _is_as_stored(raw, longest_side):
        shrink(raw, "png", 16, field)  # refuses a damaged one
        return raw  # so that a picture does not fade with each export and import
    image = shrink(raw, "webp", longest_side, field)
    if len(image) > most_bytes:
        detail = f"This picture is too grainy to store in {megabytes} MB."
        raise TooLarge("too_large", detail, field=field)
    return image


def _is_as_stored(raw: bytes, longest_side: int) -> bool:
    """Whether it is one lossy WebP frame within `longest_side`, with no other chunk or trailer."""
    frame = int.from_bytes(raw[16:20], "little")
    longest = max(int.from_bytes(raw[at : at + 2], "little") for at in (26, 28))
    is_bare = raw[8:16] == b"WEBPVP8 " and len(raw) == 20 + frame + frame % 2
    return is_bare and longest <= longest_side


def _require_open_to_gm(change: Change) -> None:
    change.require_gm()
    change.require_not_ended()
