"""Measures the decoder's memory for the largest map picture, in each way of saving one."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pyvips

from benchmarks.measuring import Measurement
from campaign.maps.services.backdrops import LONGEST_SIDE, MOST_BYTES

# Square, since that leaves the most pixels after shrinking.
SIDE = 6324
MOST_MEGABYTES = 400
# A child's peak starts at its parent's size, so a small process starts the decoder.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measurements() -> Iterator[Measurement]:
    file = Path(os.environ["HEXFRONT_DATA"]) / "picture"
    for name, content in _pictures():
        assert len(content) <= MOST_BYTES, name
        file.write_bytes(content)
        decoder = [sys.executable, "-m", "campaign.pictures.decoder", "webp", str(LONGEST_SIDE)]
        with file.open("rb") as given:
            peak = subprocess.check_output([sys.executable, "-c", MEASURE, *decoder], stdin=given)
        work = f"Peak memory to read 40 megapixels: {name}"
        yield Measurement(work, int(peak) / 1024, None, MOST_MEGABYTES, "MB")


def _pictures() -> Iterator[tuple[str, bytes]]:
    bands = [pyvips.Image.gaussnoise(SIDE // 12, SIDE // 12, sigma=50, seed=n) for n in range(4)]
    noise = bands[0].bandjoin(bands[1:]).cast("uchar").zoom(12, 12)
    clear = noise.copy(interpretation="srgb").copy_memory()
    opaque, turned = clear[:3], clear[:3].copy()
    turned.set_type(pyvips.GValue.gint_type, "orientation", 6)
    yield "JPEG", opaque.jpegsave_buffer(Q=50)
    progressive = turned.jpegsave_buffer(Q=40, interlace=True, subsample_mode="off")
    yield "progressive JPEG, on its side", progressive
    cmyk = clear.copy(interpretation="cmyk")
    yield "progressive CMYK JPEG", cmyk.jpegsave_buffer(Q=20, interlace=True)
    yield "PNG with transparency", clear.pngsave_buffer()
    coarse = clear.crop(0, 0, SIDE // 4, SIDE // 4).zoom(4, 4)
    deep = coarse.cast("ushort", shift=True).copy(interpretation="rgb16")
    yield (
        "interlaced 16-bit PNG with transparency",
        deep.pngsave_buffer(interlace=True, compression=3),
    )
    yield "WebP", opaque.webpsave_buffer(Q=50, effort=0)
    yield "lossless WebP with transparency", clear.webpsave_buffer(lossless=True, effort=1)
    yield "GIF", opaque.gifsave_buffer(effort=1, dither=0, bitdepth=4)
