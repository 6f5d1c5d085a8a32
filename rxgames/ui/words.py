"""Everything the site says, in every language it speaks.

A language's catalogue is the folder `text/<language>`, with one TOML file for each part of the
site; a key is the file's name, a dot, and the entry's name. An entry is a format string, or a
table with the forms `one` and `other`, between which the value `count` chooses.
"""

import functools
import tomllib
from collections.abc import Sequence
from pathlib import Path

import msgspec

Entry = str | dict[str, str]


class Words(msgspec.Struct, frozen=True):
    """One text in every language. The browser picks, so the server need not know which."""

    en: str
    ko: str


LANGUAGES: tuple[str, ...] = Words.__struct_fields__


def say(key: str, /, **values: object) -> Words:
    """A value may itself be Words.

    >>> say("table.out_of_range", name=say("minesweeper.width"), least=5, most=100).en
    'Width must be a whole number from 5 to 100.'
    """
    return Words(*(_say(language, key, values) for language in LANGUAGES))


def joined(separator: str, parts: Sequence[Words]) -> Words:
    return Words(*(separator.join(getattr(part, each) for part in parts) for each in LANGUAGES))


def _say(language: str, key: str, values: dict[str, object]) -> str:
    entry = catalogue(language)[key]
    if isinstance(entry, dict):
        entry = entry["one" if values["count"] == 1 else "other"]
    return entry.format_map(
        {
            name: getattr(value, language) if isinstance(value, Words) else value
            for name, value in values.items()
        }
    )


@functools.cache
def catalogue(language: str) -> dict[str, Entry]:
    return {
        f"{file.stem}.{name}": entry
        for file in (Path(__file__).parent / "text" / language).glob("*.toml")
        for name, entry in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }
