"""Turns an upload into the pixels that are stored of a photo."""

import hashlib
import io
from typing import TypedDict

from PIL import Image

from accounts.json_text import MEGABYTE
from campaign.pictures.shrinking import shrink
from rulebook.refusal import Malformed, TooLarge

LARGEST_UPLOAD = 25 * MEGABYTE
LONGEST_SIDE, SMALL_SIDE = 1600, 640


class Pixels(TypedDict):
    """The columns of a `Photo` that its image decides."""

    image: bytes
    small_image: bytes
    width: int
    height: int
    digest: str
    size: int


def check_size(size: int, field: str) -> None:
    if size > LARGEST_UPLOAD:
        detail = f"A photo may be at most {LARGEST_UPLOAD // MEGABYTE} MB."
        raise TooLarge("too_large", detail, field=field)


def from_upload(raw: bytes, field: str) -> Pixels:
    """Keep only the pixels, upright and smaller. It is slow, so call it outside any lock."""
    check_size(len(raw), field)
    return from_stored(shrink(raw, "webp", LONGEST_SIDE, field), field)


def from_stored(webp: bytes, field: str) -> Pixels:
    """Check an image that `from_upload` is said to have made, and make its small size."""
    try:
        with Image.open(io.BytesIO(webp), formats=["WEBP"]) as image:
            width, height = image.size
            has_more = {"exif", "xmp"} & image.info.keys() or getattr(image, "n_frames", 1) > 1
            if max(width, height) > LONGEST_SIDE or has_more:
                raise Malformed(field, "This photo is not as Hexfront stores one.")
            image.thumbnail((SMALL_SIDE, SMALL_SIDE))
            image.save(small := io.BytesIO(), "WEBP", quality=70, method=2)
    except (OSError, Image.DecompressionBombError):
        raise Malformed(field, "This photo is damaged.", code="not_a_picture") from None
    return {
        "image": webp,
        "small_image": small.getvalue(),
        "width": width,
        "height": height,
        "digest": hashlib.sha256(webp).hexdigest()[:16],
        "size": len(webp) + small.tell(),
    }


def each_from_stored(images: dict[str, bytes]) -> list[Pixels]:
    """Apply `from_stored` to images that are keyed by the name of their field."""
    return [from_stored(webp, field) for field, webp in images.items()]
