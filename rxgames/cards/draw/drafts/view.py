"""What the host sees of a draft. It holds one page of the list, so it is small for any list."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec

from rxgames.cards.draw.actions import Audience, Pickers, Prize
from rxgames.cards.draw.drafts import questions
from rxgames.cards.draw.drafts.corrections import NAMESAKE, REPEATED
from rxgames.cards.draw.drafts.draft import Draft, DraftMode, Fix, Row, Stranded, prizes_of
from rxgames.cards.draw.drafts.listing import NOTHING_READ
from rxgames.cards.draw.drafts.questions import Question
from rxgames.cards.draw.drafts.store import Opened
from rxgames.cards.draw.entrants.search import Group, plain
from rxgames.cards.draw.signup.view import ADDRESS
from rxgames.cards.names import ENCODINGS, NO_DETAIL, NameList
from rxgames.table import Refused
from rxgames.table.storage.signups import MAX_GUESTS, SignUp
from rxgames.ui.words import Words, catalogue, first_few, say

PAGE_SIZE = 50

_MAX_GROUPS = 300

Filter = Literal["all", "flagged", "left_out"]


class Window(msgspec.Struct, frozen=True):
    """The part of the list that one tab looks at."""

    search: str = ""
    only: Filter = "all"
    page: int = 0


class Form(msgspec.Struct, frozen=True):
    id: str = ""
    mode: DraftMode = "prizes"
    pickers: Pickers = "anyone"
    logo: str = ""
    background: str = ""
    """The ids of the logo and the background picture."""


class PrizeLine(msgspec.Struct, frozen=True):
    key: str
    name: str
    quantity: int
    audience: Audience
    picture: str
    warning: Words | None


class Prizes(msgspec.Struct, frozen=True):
    lines: tuple[PrizeLine, ...] = ()
    summary: Words | None = None
    problem: Words | None = None
    groups: tuple[Group, ...] = ()


class HowRead(msgspec.Struct, frozen=True):
    source: Words | None = None
    problem: Words | None = None
    read: NameList = NOTHING_READ
    encoding: str = ""
    """The encoding that the host has chosen, if any."""
    guess: Words | None = None
    """The label for leaving the encoding to be guessed. None unless the list is a text file."""
    questions: tuple[Question, ...] = ()


class Line(msgspec.Struct, frozen=True):
    key: str
    name: str
    detail: str
    place: str
    included: bool
    note: Words | None
    found_by: str
    """The cell that the search found, if that is neither the name nor the detail."""


class Entrants(msgspec.Struct, frozen=True):
    lines: tuple[Line, ...] = ()
    summary: Words | None = None
    """None while there are no rows."""
    flagged: int = 0
    left_out: int = 0
    has_details: bool = False
    has_repeats: bool = False
    once: bool = False
    stranded: Words | None = None

    window: Window = Window()
    found: int = 0
    found_included: int = 0
    is_listed: bool = False
    """Whether a row has the very name that is searched for."""
    pages: int = 0
    span: Words | None = None


class Door(msgspec.Struct, frozen=True):
    """The draft's sign-up."""

    open: bool
    holds: bool
    news: Words
    stage: str


def door(signup: SignUp) -> Door:
    key = "signup.host_open" if signup.open else "signup.host_closed"
    news = say(key, number=f"{len(signup.guests):,}", most=f"{MAX_GUESTS:,}")
    return Door(signup.open, signup.holds, news, f"{ADDRESS.format(signup.id)}&stage=1")


def prizes(draft: Draft, rows: Sequence[Row]) -> Prizes:
    if not draft.prizes.text.strip():
        return Prizes()
    try:
        found = prizes_of(draft)
    except Refused as refusal:
        return Prizes(problem=refusal.words)
    sizes = Counter(row.detail for row in rows if row.included and draft.mode == "names")
    lines = tuple(
        PrizeLine(key, each.name, each.quantity, each.audience, each.picture, _warning(each, sizes))
        for key, each in found.items()
    )
    offered = {name for name, _ in sizes.most_common(_MAX_GROUPS)}
    offered |= {group for prize in found.values() for group in prize.audience.groups}
    groups = tuple(Group(name, sizes[name]) for name in sorted(offered - {""}))
    count = sum(prize.quantity for prize in found.values())
    too_few = 0 < sizes.total() < count
    key = "drafts.more_prizes" if too_few else "draw.prizes_in_all"
    return Prizes(lines, say(key, count=count), groups=groups)


def reading(opened: Opened) -> HowRead:
    draft, read = opened.draft, opened.listing.reading
    is_text = bool(draft.source and draft.source.filename and read.encoding)
    guessed = say("drafts.guessed", encoding=ENCODINGS.get(read.encoding, read.encoding))
    guess = say("drafts.guess") if draft.choice.encoding else guessed
    return HowRead(
        source=draft.source.label if draft.source else None,
        problem=draft.unreadable,
        read=read,
        encoding=draft.choice.encoding or "",
        guess=guess if is_text else None,
        questions=questions.still_open(opened),
    )


def entrants(opened: Opened, rows: Sequence[Row], window: Window) -> Entrants:
    corrections = opened.draft.corrections
    count = sum(row.included for row in rows)
    found = matching(opened, rows, window)
    pages = -(-len(found) // PAGE_SIZE)
    page = max(0, min(window.page, pages - 1))
    start = page * PAGE_SIZE
    shown = found[start : start + PAGE_SIZE]
    read = {row.key: row for row in opened.as_read()} if corrections.fixes else {}
    span = {"first": start + 1, "last": start + len(shown), "all": len(found)}
    wanted, texts = plain(window.search), opened.listing.texts
    return Entrants(
        lines=tuple(
            _line(row, read.get(row.key, row), texts.get(row.key, ""), wanted) for row in shown
        ),
        summary=say("names.count", count=count, number=f"{count:,}") if rows else None,
        flagged=sum(1 for row in rows if row.reason),
        left_out=len(rows) - count,
        has_details=opened.listing.reading.detail != NO_DETAIL or any(row.detail for row in rows),
        has_repeats=any(row.reason == REPEATED for row in rows),
        once=corrections.once,
        stranded=None if opened.draft.unreadable else _stranded(corrections.stranded),
        window=Window(window.search, window.only, page),
        found=len(found),
        found_included=sum(row.included for row in found),
        is_listed=bool(wanted) and any(plain(row.name) == wanted for row in found),
        pages=pages,
        span=say("drafts.span", **{name: f"{number:,}" for name, number in span.items()}),
    )


def matching(opened: Opened, rows: Sequence[Row], window: Window) -> Sequence[Row]:
    """The rows to list. A search looks at all of them, whatever the filter.

    A left-out row stays listed after the host ticks it, so it does not vanish.
    """
    if window.search:
        return _found(rows, opened.listing.texts, window.search)
    if window.only == "flagged":
        rows = sorted((row for row in rows if row.reason), key=_namesakes_last)
    elif window.only == "left_out":
        ticked = {key for key, fix in opened.draft.corrections.fixes.items() if fix.included}
        rows = [row for row in rows if not row.included or row.key in ticked]
    return rows


def _found(rows: Sequence[Row], texts: Mapping[str, str], query: str) -> list[Row]:
    """The rows with the query in one cell. Failing that, those with each of its words somewhere."""
    lines = [plain(f"{row.name}\t{row.detail}\t{texts.get(row.key, '')}") for row in rows]
    for parts in ([plain(query)], query.casefold().split()):
        pairs = zip(rows, lines, strict=True)
        if matches := [row for row, line in pairs if all(part in line for part in parts)]:
            return matches
    return []


def _namesakes_last(row: Row) -> str:
    """Sort namesakes together at the end, so that they do not hide a title or a total."""
    return row.name if row.reason in (NAMESAKE, REPEATED) else ""


def _warning(prize: Prize, sizes: Counter[str]) -> Words | None:
    if lacking := [group for group in prize.audience.groups if not sizes[group]]:
        return say("drafts.no_group", group=lacking[0])
    if not prize.audience.groups or (size := prize.audience.count(sizes)) >= prize.quantity:
        return None
    return say("drafts.small_group", count=size)


def _line(row: Row, read: Row, cells: str, wanted: str) -> Line:
    note, found_by = None, ""
    if wanted not in plain(f"{row.name}\t{row.detail}"):
        found_by = next((cell for cell in cells.split("\t") if wanted in plain(cell)), "")
    if row.reason in catalogue("en"):  # a stored list may be older than the catalogue
        note = say(row.reason)
    if row.name != read.name and row.reason not in (NAMESAKE, REPEATED):
        note = say("drafts.was", name=read.name)
    return Line(row.key, row.name, row.detail, row.place or "+", row.included, note, found_by[:80])


def _stranded(stranded: Sequence[Stranded]) -> Words | None:
    # That a row was kept in does not matter once the row is gone.
    names = [each.row.name for each in stranded if each.fix != Fix(reason="")]
    return say("drafts.stranded", count=len(names), names=first_few(names, 5)) if names else None
