"""What the picture benchmarks share: a camera's JPEG, a baseline, and a way to measure."""

import io
import multiprocessing
import random
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from PIL import Image, ImageChops

from tools.jigsaw_pictures import paint

T = TypeVar("T")

TWELVE_MP = (4032, 3024)
FORTY_EIGHT_MP = (8064, 6048)


def jpeg(size: tuple[int, int]) -> bytes:
    """A painting with a sensor's grain, which makes the file as heavy as a phone's."""
    noise = Image.frombytes("L", size, random.Random(0).randbytes(size[0] * size[1]))
    grain = noise.point([level // 32 for level in range(256)]).convert("RGB")
    photo = ImageChops.add(paint(1, 2000).resize(size), grain, offset=-4)
    file = io.BytesIO()
    photo.save(file, "JPEG", quality=90)
    return file.getvalue()


def open_and_resize(data: bytes) -> Image.Image:
    """The baseline: decode every pixel, then scale to 2000 px."""
    photo = Image.open(io.BytesIO(data)).convert("RGB")
    scale = 2000 / max(photo.size)
    size = round(photo.width * scale), round(photo.height * scale)
    return photo.resize(size, Image.Resampling.LANCZOS)


def apart(work: Callable[..., T], *arguments: Any) -> T:
    """Run in a fresh process, so that one job's memory is not counted against the next."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def cost(work: Callable[[bytes], object], data: bytes) -> tuple[float, float]:
    """The least CPU seconds of five runs, and the whole process's peak memory in MB."""
    seconds = []
    for _ in range(5):
        start = time.process_time()
        work(data)
        seconds.append(time.process_time() - start)
    unit = 1 if sys.platform == "darwin" else 1024
    return min(seconds), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
