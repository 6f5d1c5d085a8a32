"""The edits that a host can make to a draft. `store.change` saves them."""

import secrets
from difflib import SequenceMatcher
from typing import Literal

from msgspec.structs import replace

from rxgames.cards.draw.actions import Audience, Prize
from rxgames.cards.draw.drafts import listing, store
from rxgames.cards.draw.drafts.corrections import carried, fixed
from rxgames.cards.draw.drafts.draft import Box, Extra, Row, Source, Text, prizes_of
from rxgames.cards.draw.drafts.store import Opened
from rxgames.cards.draw.setups import short
from rxgames.cards.names import ENCODINGS, NO_DETAIL, Choice, limits
from rxgames.table import Refused, one_of, whole_number
from rxgames.table.uploads import File, Sender, Upload
from rxgames.ui.words import Words, say

Column = Literal["name", "detail"]
Option = Literal["column", "detail", "encoding"]

_FILE = "file"
_MAX_SET_ASIDE = 30
"""How many removed prize lines keep their extras, so that a line can be cut and pasted."""


def assign(opened: Opened, **values: object) -> None:
    opened.draft = replace(opened.draft, **values)


async def write(opened: Opened, box: Box, text: str, seen: int, writer: str) -> None:
    saved: Text = getattr(opened.draft, box)
    if (written := saved.written(text, seen, writer)) == saved:
        return
    assign(opened, **{box: written})
    if box == "title":
        assign(opened, copied=False)
    elif box == "prizes":
        _follow_prizes(opened)
    elif box == "names" and not opened.draft.source:
        await _read_typed(opened)


def set_audience(opened: Opened, prize: str, audience: Audience) -> None:
    """A group that has left the list may stay chosen, but cannot be chosen anew."""
    before = opened.draft.extras.get(prize, Extra())
    known = {before.group, *before.among.groups, *(row.detail for row in opened.rows())}
    if not known.issuperset(audience.groups):
        raise Refused("drafts.list_changed")
    limited = Prize("", 0).limited_to(audience)
    _set_extra(opened, prize, group=limited.group, among=limited.among)


def set_picture(opened: Opened, slot: str, contents: dict[str, bytes] | None) -> None:
    """`slot` is "logo", "background" or a prize's key."""
    picture = opened.attach(contents) if contents else ""
    if slot in ("logo", "background"):
        assign(opened, **{slot: picture})
    else:
        _set_extra(opened, slot, picture=picture)


async def _take_file(file: File, sender: Sender) -> int:
    """The typed names are kept, and are used again if the file is removed."""
    draft_id = (await store.load(sender.parameters.get("draft", ""), sender.player)).id
    reading = await listing.read(file.data, file.name, Choice())
    label = Words(file.name, file.name) if file.name else say("drafts.pasted")

    def take(opened: Opened) -> None:
        source = Source(label, file.name, opened.attach({_FILE: file.data}))
        assign(opened, source=source, choice=Choice())
        relist(opened, reading, same_file=False)

    return (await store.change(draft_id, sender.player, take)).revision


DRAFT_LISTS = Upload("draft-lists", _take_file, limits.MAX_BYTES, limits.too_large().words)


async def remove_file(opened: Opened) -> None:
    if opened.draft.source:
        assign(opened, source=None, choice=Choice())
        await _read_typed(opened)


async def choose(opened: Opened, **changes: object) -> None:
    """Read the list again, with other fields of its `Choice`.

    If that changes the available columns, they are guessed again.
    """
    draft, headings = opened.draft, opened.listing.reading.headings
    if (choice := replace(draft.choice, **changes)) == draft.choice:
        return
    source = draft.source
    data = await listing.stored(source.folder, _FILE) if source else draft.names.text.encode()
    reading = await listing.read(data, source.filename if source else "", choice)
    assign(opened, choice=choice)
    relist(opened, reading, same_file=True)
    if opened.listing.reading.headings != headings:
        await choose(opened, column=None, detail=None)


async def choose_option(opened: Opened, which: Option, value: str) -> None:
    if which == "encoding":
        await choose(opened, encoding=one_of(value, ("", *ENCODINGS), which) or None)
    elif value == str(NO_DETAIL):
        await choose(opened, **{which: NO_DETAIL})
    else:
        await choose(opened, **{which: whole_number(value, 0, limits.MAX_ROWS, "drafts.column")})


async def choose_sheet(opened: Opened, sheet: int, chosen: bool) -> None:
    reading = opened.listing.reading
    before = set(reading.chosen_sheets)
    sheets = (before | {sheet} if chosen else before - {sheet}) & set(range(len(reading.sheets)))
    if not sheets:
        raise Refused("drafts.no_sheet")
    await choose(opened, sheets=tuple(sorted(sheets)))


def relist(opened: Opened, reading: dict[str, bytes] | Words | None, *, same_file: bool) -> None:
    """`reading` is a listing's files, or why the list cannot be read, or None if there is none."""
    old = opened.listing.rows
    if isinstance(reading, dict):
        assign(opened, listing=opened.attach(reading), unreadable=None)
        opened.listing = listing.unpack(opened.draft.listing, reading)
    else:
        assign(opened, listing="", unreadable=reading)
        opened.listing = listing.Listing()
    corrections = carried(opened.draft.corrections, old, opened.listing.rows, same_file=same_file)
    assign(opened, corrections=corrections, cells="")


def tick(opened: Opened, keys: list[str], included: bool) -> None:
    if not {row.key for row in opened.rows()}.issuperset(keys):
        raise Refused("drafts.list_changed")
    assign(opened, corrections=fixed(opened.draft.corrections, keys, included=included))


def retype(opened: Opened, key: str, column: Column, text: str, was: str) -> None:
    """Emptying a name restores the name that was read, or removes a row that was added."""
    corrections, text = opened.draft.corrections, short(text, "draw.a_name")
    row = next((row for row in opened.rows() if row.key == key), None)
    if not row:
        raise Refused("drafts.list_changed")
    if getattr(row, column) not in (was, text):
        raise Refused("drafts.cell_changed", theirs=getattr(row, column), yours=text)
    read = next(row for row in (*corrections.added, *opened.as_read()) if row.key == key)
    emptied = column == "name" and not text
    if emptied and read in corrections.added:
        corrections = fixed(corrections, [key], included=None, name=None, detail=None)
        others = tuple(row for row in corrections.added if row.key != key)
        assign(opened, corrections=replace(corrections, added=others))
    else:
        value = None if emptied or text == getattr(read, column) else text
        assign(opened, corrections=fixed(corrections, [key], **{column: value}))


def add_entrant(opened: Opened, name: str) -> None:
    added = opened.draft.corrections.added
    if not (name := short(name, "draw.a_name")):
        raise Refused("drafts.no_name")
    if max(len(added), sum(row.included for row in opened.rows())) >= limits.MAX_ENTRANTS:
        raise limits.too_many()
    correct(opened, added=(Row(secrets.token_hex(8), name), *added))


def correct(opened: Opened, **values: object) -> None:
    assign(opened, corrections=replace(opened.draft.corrections, **values))


async def _read_typed(opened: Opened) -> None:
    """Unreadable text is still saved, because the host may still be typing."""
    text, reading = opened.draft.names.text, None
    before = {row.digest for row in opened.listing.rows}
    try:
        if text.strip():
            reading = await listing.read(text.encode(), "", opened.draft.choice)
    except Refused as refusal:
        reading = refusal.words
    relist(opened, reading, same_file=False)
    after = {row.digest for row in opened.listing.rows}
    if not text.strip():
        assign(opened, choice=Choice())
    elif before and after and before.isdisjoint(after):
        await choose(opened, column=None, detail=None)  # they were chosen for another list


def _follow_prizes(opened: Opened) -> None:
    """Update the extras after the text has changed. A prize renamed in place keeps its extras."""
    try:
        old, new = opened.draft.prize_keys, tuple(prizes_of(opened.draft))
    except Refused:  # still being typed
        return
    extras = dict(opened.draft.extras)
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        gone = [key for key in old[start:end] if key not in new]
        come = [key for key in new[new_start:new_end] if key not in old and key not in extras]
        for before, after in zip(gone, come, strict=False):
            if before in extras:
                extras[after] = extras.pop(before)
    set_aside = sorted((key for key in extras if key not in new), key=lambda key: key in old)
    for key in set_aside[: -max(_MAX_SET_ASIDE, len(old))]:
        del extras[key]
    assign(opened, prize_keys=new, extras=extras)


def _set_extra(opened: Opened, key: str, **changes: str | Audience) -> None:
    if key not in (draft := opened.draft).prize_keys:
        raise Refused("drafts.prize_changed")
    extras = draft.extras | {key: replace(draft.extras.get(key, Extra()), **changes)}
    assign(opened, extras={key: extra for key, extra in extras.items() if extra != Extra()})
