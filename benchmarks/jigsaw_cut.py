"""From a phone's JPEG to 1,000 interlocking pieces, against a plain open-and-resize."""

import random

from benchmarks import camera, report
from rxgames.jigsaw import load_photo
from rxgames.jigsaw.cut import Cut, cut_pieces
from rxgames.jigsaw.grid import pixels_for

PIECES = 1000


def main() -> None:
    data = camera.apart(camera.jpeg, camera.TWELVE_MP)
    plain, _ = camera.apart(camera.cost, camera.open_and_resize, data)
    seconds, memory = camera.apart(camera.cost, _load_and_cut, data)
    cut = _load_and_cut(data)
    what = f"12 MP JPEG to {len(cut.solution)} pieces"
    report.ratio(what, seconds, plain, "s CPU", against="open-and-resize", most=3)
    report.figure(f"{what}, peak memory", memory, "MB", most=400)
    report.figure(f"{what}, download", sum(map(len, cut.sprites.atlases)) / 1e6, "MB", most=3)


def _load_and_cut(data: bytes) -> Cut:
    photo = load_photo(data, least_pixels=pixels_for(PIECES))
    return cut_pieces(photo, PIECES, random.SystemRandom())


if __name__ == "__main__":
    main()
