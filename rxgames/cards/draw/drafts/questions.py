"""What the reader could not tell from a list. A draft is not sealed until the host has answered."""

from collections import defaultdict

import msgspec

from rxgames.cards.draw.drafts import editing
from rxgames.cards.draw.drafts.corrections import fixed
from rxgames.cards.draw.drafts.draft import Fix, Row
from rxgames.cards.draw.drafts.store import Opened
from rxgames.cards.names import QUESTIONS
from rxgames.table import Refused
from rxgames.ui.words import Words, first_few, say

SHEETS, COLUMN = "sheets", "column"
"""The questions whose answer reads the list again. Any other is named by its rows' reason."""

_MENDED_BY_TYPING = ("names.address", "names.garbled", "names.long")


class Answer(msgspec.Struct, frozen=True):
    value: str
    label: Words


class Question(msgspec.Struct, frozen=True):
    about: str
    text: Words
    sample: str
    answers: tuple[Answer, ...]


def still_open(opened: Opened) -> tuple[Question, ...]:
    """The sheets come first and then the column, because the later questions depend on them."""
    read = opened.listing.reading
    if read.other_sheets and opened.draft.choice.sheets is None:
        others = ", ".join(read.sheets[at] for at in read.other_sheets)
        answers = Answer("in", say("drafts.add_sheets")), Answer("out", say("drafts.leave_out"))
        return (Question(SHEETS, say("drafts.other_sheets", sheets=others), "", answers),)
    if read.rivals:
        answers = tuple(Answer(str(at), read.columns[at]) for at in read.rivals)
        return (Question(COLUMN, say("drafts.which_column"), "", answers),)
    return tuple(_about_rows(reason, rows) for reason, rows in _asked(opened).items())


async def answer(opened: Opened, about: str, value: str) -> None:
    """Answer one question, for all of its rows. Nothing happens if it is answered already."""
    question = next((each for each in still_open(opened) if each.about == about), None)
    if not question:
        return
    if all(each.value != value for each in question.answers):
        raise Refused("drafts.list_changed")
    if about == SHEETS:
        read = opened.listing.reading
        sheets = read.chosen_sheets + (read.other_sheets if value == "in" else ())
        await editing.choose(opened, sheets=tuple(sorted(sheets)))
    elif about == COLUMN:
        await editing.choose(opened, column=int(value))
    else:
        keys = [row.key for row in _asked(opened)[about]]
        change = {"reason": ""} if value == "in" else {"included": False}
        editing.assign(opened, corrections=fixed(opened.draft.corrections, keys, **change))


def _asked(opened: Opened) -> dict[str, list[Row]]:
    """The rows that wait for an answer, by their reason. Ticking a row answers for that row."""
    fixes, asked = opened.draft.corrections.fixes, defaultdict(list)
    for row in opened.as_read():
        if row.included and row.reason in QUESTIONS:
            fix = fixes.get(row.key, Fix())
            is_mended = fix.name is not None and row.reason in _MENDED_BY_TYPING
            if fix.included is None and fix.reason is None and not is_mended:
                asked[row.reason].append(row)
    return asked


def _about_rows(reason: str, rows: list[Row]) -> Question:
    keep, leave = Answer("in", say("drafts.keep_in")), Answer("out", say("drafts.leave_out"))
    text = say(f"names.ask_{reason.removeprefix('names.')}", count=len(rows))
    answers = (leave,) if reason == "names.long" else (keep, leave)
    return Question(reason, text, first_few([row.name[:40] for row in rows], 5, " · "), answers)
