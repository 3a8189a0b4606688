"""A program that reads a picture on standard input, and writes it upright, opaque and smaller.

libvips shrinks a picture as it decodes it, where Pillow would hold a WebP four times over. It runs
apart from the web process, which so neither loads libvips nor keeps the memory that it used.

    python -m campaign.pictures.decoder {webp,png} LONGEST_SIDE

It writes nothing, and exits with one of `Fault`, for a picture that it refuses.
"""

import io
import sys
from typing import Any

import pyvips

from campaign.pictures.limits import MOST_PIXELS, MOST_PIXELS_A_SIDE, Fault

_LOADERS = ("Png", "Jpeg", "Webp", "Nsgif")
_BACKGROUND = [0xE9, 0xDD, 0xBD]
_SAVERS = {"webp": ".webp[Q=85,effort=2,keep=none]", "png": ".png[compression=0,keep=none]"}


def convert(raw: bytes, kind: str, longest_side: int) -> bytes | Fault:
    """Return the picture as a file of that kind, or the reason why it is refused."""
    pyvips.cache_set_max(0)
    # Each further thread would hold rows of its own.
    pyvips.concurrency_set(1)
    pyvips.operation_block_set("VipsForeignLoad", True)
    for loader in _LOADERS:
        pyvips.operation_block_set(f"VipsForeignLoad{loader}Buffer", False)
    try:
        heif = _open_heif(raw) if raw[4:8] == b"ftyp" else None
        width, height = heif.size if heif else _size(raw)
        if width * height > MOST_PIXELS:
            return Fault.TOO_MANY_PIXELS
        if max(width, height) > MOST_PIXELS_A_SIDE:
            return Fault.TOO_LONG
        if heif:
            return bytes(_shrink_heif(heif, longest_side).write_to_buffer(_SAVERS[kind]))
        smaller = pyvips.Image.new_from_buffer(
            _shrink_to_jpeg(raw, longest_side), "", access="sequential"
        )
        return bytes(smaller.copy_memory().autorot().write_to_buffer(_SAVERS[kind]))
    except (pyvips.Error, ValueError, EOFError, RuntimeError, SyntaxError):  # libheif's are these.
        return Fault.UNREADABLE


def _open_heif(raw: bytes) -> Any:
    """Read the header of an iPhone's photo. The libvips in pyvips's wheels has no HEVC decoder."""
    import pi_heif

    return pi_heif.open_heif(io.BytesIO(raw))


def _shrink_heif(heif: Any, longest_side: int) -> Any:
    """Decode it, which libheif does whole and upright, and shrink it."""
    pixels, bands = heif.data, len(heif.mode)
    image = pyvips.Image.new_from_memory(pixels, *heif.size, bands, "uchar")
    image = image.copy(interpretation="srgb" if bands > 2 else "b-w")
    return _opaque(image.thumbnail_image(longest_side, size="down"))


def _opaque(image: Any) -> Any:
    image = image.colourspace("srgb")
    return image.flatten(background=_BACKGROUND) if image.hasalpha() else image


def _size(raw: bytes) -> tuple[int, int]:
    """Read the width and height from the header alone."""
    header = pyvips.Image.new_from_buffer(raw, "")
    return header.width, header.height


def _shrink_to_jpeg(raw: bytes, longest_side: int) -> bytes:
    """Shrink the picture to a nearly lossless JPEG, not yet upright, a few rows at a time.

    An interlaced picture is held whole while it is read, and turning one or writing a WebP holds
    the result whole. This step lets the first memory go before the second is taken.
    """
    image = pyvips.Image.thumbnail_buffer(
        raw, longest_side, size="down", no_rotate=True, option_string="fail_on=truncated"
    )
    image = _opaque(image)
    # Saving to a buffer would hold the file twice.
    written, target = io.BytesIO(), pyvips.TargetCustom()
    target.on_write(written.write)
    image.jpegsave_target(target, Q=95, subsample_mode="off", keep="exif")
    return written.getvalue()


if __name__ == "__main__":
    result = convert(sys.stdin.buffer.read(), sys.argv[1], int(sys.argv[2]))
    if isinstance(result, Fault):
        sys.exit(result)
    sys.stdout.buffer.write(result)
