"""Run the decoder in a process of its own, and turn its faults into refusals."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.core.files import locks

from campaign.pictures.limits import MOST_PIXELS, MOST_PIXELS_A_SIDE, Fault
from rulebook.refusal import Malformed, TooLarge

LONGEST_WAIT_SECONDS = 90


def shrink(
    raw: bytes, kind: Literal["webp", "png"], longest_side: int, field: str = "file"
) -> bytes:
    """Return the picture as a file of that kind: upright, opaque, and within `longest_side`."""
    command = [sys.executable, "-m", "campaign.pictures.decoder", kind, str(longest_side)]
    try:
        with _decoder_lock():
            decoder = subprocess.run(
                command,
                cwd=Path(__file__).parents[2],
                input=raw,
                capture_output=True,
                timeout=LONGEST_WAIT_SECONDS,
            )
    except subprocess.TimeoutExpired:
        detail = "This picture takes too long to read. Save it at a smaller size."
        raise TooLarge("too_large", detail, field=field) from None
    match decoder.returncode:
        case 0:
            return decoder.stdout
        case Fault.TOO_MANY_PIXELS:
            detail = f"A picture may have at most {MOST_PIXELS // 1_000_000} million pixels."
            raise TooLarge("too_many_pixels", detail, field=field)
        case Fault.TOO_LONG:
            detail = f"A picture may be at most {MOST_PIXELS_A_SIDE:,} pixels wide or high."
            raise TooLarge("too_many_pixels", detail, field=field)
        case Fault.UNREADABLE:
            problem = "This is not a PNG, JPEG, HEIC, WebP or GIF picture, or it is damaged."
            raise Malformed(field, problem, code="not_a_picture")
        case signal if signal < 0:
            detail = "The server ran out of memory for this picture. Save it at a smaller size."
            raise TooLarge("too_large", detail, field=field)
    raise ChildProcessError(f"The picture decoder failed: {decoder.stderr[-1000:]!r}")


@contextmanager
def _decoder_lock() -> Iterator[None]:
    """Hold the lock that lets one decoder run at a time, among all threads and web processes.

    Closing the file frees the lock.
    """
    settings.PICTURE_LOCK.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with settings.PICTURE_LOCK.open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
