"""Reading the gallery's folder. This is done in the pool.

A folder of 2,000 photos holds gigabytes. So a scan reads only the beginning of each file, and skips
the files that have not changed. Damage later in a file is found when the picture is first used.
"""

import hashlib
import os
import re
import stat
import unicodedata
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import chardet
from PIL import Image

from rxgames.jigsaw.pictures import formats
from rxgames.table import clean_text, photos

PREFIX = "gallery."

_THUMBNAIL_SIDE = 360
_LONGEST_TEXT = 200
_HEAD_BYTES = 2**16
_NOTES_BYTES = 4000
_NOT_PICTURES = {".txt", ".db", ".ini", ".md"}
_ACCENTS = re.compile("[\u0300-\u036f]")
_NUMBERS = re.compile("[0-9]+")

Stamp = list[tuple[int, float, float]]


class Picture(NamedTuple):
    id: str
    """The id changes when the file does, so that a game keeps the picture that it began with."""
    path: str
    category: str
    title: str
    credit: str
    searched: str
    """The three texts, `folded`."""
    stamp: Stamp
    """The sizes and times of the file and of its text file."""


class Scan(NamedTuple):
    pictures: list[Picture]
    problems: list[str]
    """Each names a file or a folder, and what is wrong with it."""


def scan(root: Path, known: Collection[Picture]) -> Scan:
    """Every picture under `root`. The `known` ones are read again only if they have changed."""
    found, by_path = Scan([], []), {one.path: one for one in known}

    def report(error: OSError) -> None:
        found.problems.append(f"{error.filename}: {error.strerror}")

    for file, notes in _files(root, report):
        try:
            states, picture = [one.stat() for one in (file, notes) if one], by_path.get(str(file))
            stamp = [(one.st_size, one.st_mtime, one.st_ctime) for one in states]
            if not picture or picture.stamp != stamp:
                picture = _picture(file, file.relative_to(root), notes, stamp)
            found.pictures.append(picture)
        except OSError as error:
            report(error)
        except photos.UnreadablePhoto as error:
            found.problems.append(f"{file}: {error}")
    found.pictures.sort(key=lambda one: (_order(one.category), _order(one.title), one.path))
    return found


def folded(text: str) -> str:
    """Normalise a text for the search: no case and no accents.

    >>> folded("Café 장미")
    'cafe 장미'
    """
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", plain).replace("\u2019", "'")


def read(file: Path, most: int = photos.MAX_BYTES + 1) -> bytes:
    """Read a file. By default, read only enough to tell that it is too large."""
    if not stat.S_ISREG(file.stat().st_mode):  # opening a pipe would wait for ever
        return b""
    with file.open("rb") as opened:
        return opened.read(most)


def small(upload: bytes) -> bytes:
    picture: Image.Image = photos.load_photo(upload, longest_side=_THUMBNAIL_SIDE)
    return formats.webp(picture, quality=70)


def _files(root: Path, report: Callable[[OSError], None]) -> Iterator[tuple[Path, Path | None]]:
    """Each file that may be a picture, with its text file if it has one."""
    seen = set()
    for folder, folders, names in os.walk(root, onerror=report, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:  # links can lead in a circle
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "@")))
        files = [Path(folder, name) for name in names if not name.startswith(".")]
        by_name = {file.name.casefold(): file for file in files}
        for file in files:
            if file.suffix.lower() not in _NOT_PICTURES:
                notes = (by_name.get(f"{name}.txt".casefold()) for name in (file.name, file.stem))
                yield file, next(filter(None, notes), None)


def _picture(file: Path, place: Path, notes: Path | None, stamp: Stamp) -> Picture:
    """Describe a file. Its id is the same on every machine that has a copy of the folder."""
    size, head = file.stat().st_size, read(file, _HEAD_BYTES)
    _check(head, size)
    digest = hashlib.sha256(repr((place.as_posix(), size)).encode() + head).hexdigest()
    title, *rest = _lines(notes) or [_shown(file.stem.replace("_", " "))]
    texts = _shown(" / ".join(place.parent.parts)), title, _shown(" · ".join(rest))
    return Picture(PREFIX + digest[:20], str(file), *texts, folded(" ".join(texts)), stamp)


def _check(head: bytes, size: int) -> None:
    """Raises UnreadablePhoto if the beginning of the file shows that it cannot be read."""
    if size > photos.MAX_BYTES:
        raise photos.UnreadablePhoto("too-many-bytes")
    try:
        photos.open_photo(head, _THUMBNAIL_SIDE, 0)
    except photos.UnreadablePhoto as error:
        if error.reason != "cut-short" or len(head) == size:
            raise


def _lines(notes: Path | None) -> list[str]:
    data = read(notes, _NOTES_BYTES) if notes else b""
    text = data.decode(chardet.detect(data)["encoding"] or "utf-8", "replace") if data else ""
    return [shown for line in text.splitlines() if (shown := _shown(line))]


def _shown(text: str) -> str:
    return clean_text(text.encode(errors="replace").decode())[:_LONGEST_TEXT]


def _order(text: str) -> str:
    """Puts "Room 2" before "Room 10"."""
    return _NUMBERS.sub(lambda number: number[0].zfill(20), folded(text))
