"""`rxgames pictures`: fill the gallery with CC0 paintings from the Cleveland Museum of Art.

The museum describes its API at https://openaccess-api.clevelandart.org.
"""

import asyncio
import itertools
import math
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import httpx
import msgspec
import tenacity
from PIL import ImageStat

from rxgames.table import clean_text, photos

API = "https://openaccess-api.clevelandart.org/api/artworks/"
WANTED = 200

_PAGE = 500
_PATIENCE_SECONDS = 60
_PAUSE_SECONDS = 2
_MOST_FAILURES_IN_A_ROW = 8
_SHORTEST_SIDE = 1500
_LEAST_COLOUR = 12
"""The spread of a picture's colours, apart from their brightness. Ink and sepia have under 5."""
_SEEN = ".seen"
"""Lists the paintings that were saved or found dull, so that none is fetched twice."""


class _Image(msgspec.Struct):
    url: str
    width: int
    height: int


class _Images(msgspec.Struct):
    web: _Image
    print: _Image


class _Creator(msgspec.Struct):
    description: str | None = None


class _Painting(msgspec.Struct):
    id: int
    title: str
    department: str
    share_license_status: str
    images: _Images
    creation_date: str | None = None
    creators: list[_Creator] | None = None


class _Reply(msgspec.Struct):
    data: list[object]


class _Unanswered(Exception):
    """The museum failed, and not only one of its files."""


def fill(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        asyncio.run(_fill(folder))
    except (_Unanswered, KeyboardInterrupt) as error:
        why = str(error) or "interrupted"
        raise SystemExit(f"rxgames: pictures stopped: {why}. Run it again to go on") from None
    except OSError as error:
        raise SystemExit(f"rxgames: cannot write to {folder}: {error.strerror}") from None


async def _fill(folder: Path) -> None:
    count, seen, failures = *_progress(folder), 0
    async with httpx.AsyncClient(follow_redirects=True, timeout=None) as client:
        for painting in await _paintings(client) if count < WANTED else ():
            if count == WANTED:
                break
            if str(painting.id) in seen:
                failures = 0  # the bad files of earlier runs were not in a row
                continue
            title = clean_text(painting.title)
            try:
                if _is_colourful(await _get(client, painting.images.web.url)):
                    _save(folder, painting, await _get(client, painting.images.print.url))
                    print(f"{(count := count + 1)}/{WANTED} {title}", flush=True)
                with (folder / _SEEN).open("a") as file:
                    print(painting.id, file=file)
                failures = 0
            except (_Unanswered, photos.UnreadablePhoto) as error:
                print(f"Skipped {title}: {error}", flush=True)
                if (failures := failures + 1) == _MOST_FAILURES_IN_A_ROW:
                    raise _Unanswered(f"{failures} pictures in a row failed") from None
    print(f"{folder} has {count} of the museum's paintings")


async def _paintings(client: httpx.AsyncClient) -> list[_Painting]:
    """Those that can be cut, with the departments taking turns so that each fills a category."""
    print("Asking the museum for its paintings", flush=True)
    fields = ",".join(_Painting.__struct_fields__)
    query = {"cc0": 1, "has_image": 1, "type": "Painting", "fields": fields, "limit": _PAGE}
    departments, skip = defaultdict[str, dict[int, _Painting]](dict), 0
    while records := await _records(client, httpx.URL(API, params=query | {"skip": skip})):
        skip += len(records)
        for record in records:
            with suppress(msgspec.ValidationError):  # some have no large picture
                painting = msgspec.convert(record, _Painting, strict=False)  # sizes come as text
                short, long = sorted((painting.images.print.width, painting.images.print.height))
                is_large = short >= max(_SHORTEST_SIDE, long / 2)
                if is_large and painting.share_license_status == "CC0":
                    departments[painting.department][painting.id] = painting
    turns = itertools.zip_longest(*(one.values() for one in departments.values()))
    return [painting for turn in turns for painting in turn if painting]


async def _records(client: httpx.AsyncClient, url: httpx.URL) -> list[object]:
    try:
        return msgspec.json.decode(await _get(client, str(url)), type=_Reply).data
    except msgspec.DecodeError:
        raise _Unanswered("the museum's reply is not a list of paintings") from None


@tenacity.retry(
    retry=tenacity.retry_if_exception_type(_Unanswered),
    stop=tenacity.stop_after_attempt(3),
    wait=lambda tried: _PAUSE_SECONDS * tried.attempt_number,
    reraise=True,
)
async def _get(client: httpx.AsyncClient, url: str) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), client.stream("GET", url) as reply:
            if not reply.is_success:
                raise _Unanswered(f"the museum answered {reply.status_code}")
            async for part in reply.aiter_bytes():
                body += part
                if len(body) > photos.MAX_BYTES:
                    break  # whoever reads it refuses it
    except TimeoutError:
        raise _Unanswered(f"the museum did not answer in {_PATIENCE_SECONDS} s") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise _Unanswered(f"the museum cannot be reached ({error!r})") from None
    return bytes(body)


def _is_colourful(data: bytes) -> bool:
    spread = ImageStat.Stat(photos.load_photo(data, longest_side=200).convert("YCbCr")).stddev
    return math.hypot(*spread[1:]) >= _LEAST_COLOUR


def _save(folder: Path, painting: _Painting, data: bytes) -> None:
    photos.load_photo(data, longest_side=200)  # refuses a file that is cut short
    category = " ".join(re.findall(r"\w+", painting.department))[:60] or "Paintings"
    file = folder / category / f"cma-{painting.id}.jpg"
    file.parent.mkdir(exist_ok=True)
    artist = next((one.description for one in painting.creators or ()), None)
    lines = painting.title, artist, painting.creation_date, "The Cleveland Museum of Art, CC0"
    notes = "".join(f"{clean_text(line)}\n" for line in lines if line)
    file.with_suffix(".txt").write_text(notes, encoding="utf-8-sig")  # the mark ends all guessing
    (unfinished := folder / ".unfinished").write_bytes(data)
    unfinished.replace(file)


def _progress(folder: Path) -> tuple[int, set[str]]:
    """How many paintings the folder has, and the ids of all that need no fetching."""
    (folder / _SEEN).touch()
    saved = {file.stem.removeprefix("cma-") for file in folder.rglob("cma-*.jpg")}
    return len(saved), saved | set((folder / _SEEN).read_text().split())
