"""Loading a phone's photo, against a plain open-and-resize."""

from benchmarks import camera, report
from rxgames.jigsaw import load_photo


def main() -> None:
    for name, size in (("12 MP", camera.TWELVE_MP), ("48 MP", camera.FORTY_EIGHT_MP)):
        data = camera.apart(camera.jpeg, size)
        plain, _ = camera.apart(camera.cost, camera.open_and_resize, data)
        seconds, memory = camera.apart(camera.cost, load_photo, data)
        what = f"load a {name} JPEG of {len(data) / 1e6:.1f} MB"
        report.ratio(what, seconds, plain, "s CPU", against="open-and-resize", most=0.4)
        report.figure(f"{what}, peak memory", memory, "MB", most=100)


if __name__ == "__main__":
    main()
