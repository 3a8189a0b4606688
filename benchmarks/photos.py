"""Measures the time and memory to take in a 12-megapixel photo. `PHOTO=FILE` adds a real one."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pyvips

from benchmarks.measuring import Measurement, side_by_side
from benchmarks.pictures import MEASURE
from campaign.pictures.photos import LONGEST_SIDE, from_upload


def noise_photo() -> bytes:
    bands = [pyvips.Image.gaussnoise(1008, 756, sigma=40, seed=n).resize(4) for n in range(3)]
    image = bands[0].bandjoin(bands[1:]).cast("uchar").copy(interpretation="srgb")
    return bytes(image.jpegsave_buffer(Q=90))


def measurements() -> Iterator[Measurement]:
    photos = {"a JPEG of 12 megapixels": noise_photo()}
    if given := os.environ.get("PHOTO"):
        photos[Path(given).name] = Path(given).read_bytes()
    decoder = [sys.executable, "-m", "campaign.pictures.decoder", "webp", str(LONGEST_SIDE)]
    for name, content in photos.items():
        (taken,) = side_by_side(partial(from_upload, content, "file"), rounds=3)
        yield Measurement(f"Taking in {name}", taken, None, 2000)
        peak = subprocess.check_output([sys.executable, "-c", MEASURE, *decoder], input=content)
        yield Measurement("Its peak memory", int(peak) / 1024, None, 300, "MB")
