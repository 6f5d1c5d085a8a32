import io
import random

from PIL import Image, ImageChops, ImageStat


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def blotches(width, height, across=12):
    """Smooth colours that differ from place to place."""
    seeds = Image.frombytes("RGB", (across, across), random.Random(0).randbytes(3 * across**2))
    return seeds.resize((width, height), Image.Resampling.BICUBIC)


def distance(one, other):
    """The mean difference, in levels of 255."""
    assert one.size == other.size
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / len(one.getbands())
