"""A draw's results for spreadsheets: a workbook, or a CSV file."""

import csv
import io
import re
from collections.abc import Callable, Sequence

from xlsxwriter import Workbook

from rxgames.cards.draw.actions import Entrant
from rxgames.cards.draw.entrants import cells
from rxgames.cards.draw.game import Game
from rxgames.ui.words import say

Rows = Sequence[Sequence[str]]

_COLUMNS = ("order", "card", "name", "prize", "note")

# What Excel would turn into a date, or into a number that loses digits.
_REFORMATTED = re.compile(r"0\d+|\d{12,}|\d+([-/:.,eE]\d+)+")

# What leads up to a formula. A program that splits at another separator ignores the quotation
# marks, so a formula can also start in the middle of a cell.
_SIGN = "[-=+@＝＋－＠]"
_BEFORE_FORMULA = re.compile(rf'(?:^|[,;:|\t\r\n])[\s"]*(?={_SIGN})|\s"*(?={_SIGN}(?! ))')


def results(game: Game, language: str, *, for_host: bool = False) -> Rows:
    """The headings, then a row for each turn. Only the host's name those who drew a blank."""

    def word(key: str) -> str:
        return getattr(say(key), language)

    setup = game.setup
    has_details = any(entrant.detail for entrant in setup.entrants)
    typed = {event.at: event.name for event in game.record if event.word == "pick"}
    rows = [[word(f"draw.column_{column}") for column in (*_COLUMNS, *["detail"] * has_details)]]
    for order, turn in enumerate(game.turns, 1):
        notes = {
            "draw.rehearsal": setup.rehearsal,
            "draw.passed": turn.passed,
            "draw.cancelled": game.ending == "cancelled",
        }
        note = " · ".join(word(key) for key, holds in notes.items() if holds)
        name = turn.name or (typed[turn.card] if for_host or game.names_everyone else "")
        texts = (name, turn.prize or word("draw.blank"), note, *[turn.detail] * has_details)
        rows.append([str(order), str(turn.card + 1), *texts])
    return rows


def with_cells(
    write: Callable[[Rows], bytes],
    rows: Rows,
    headings: Sequence[str],
    packed: bytes | None,
    drawn: Sequence[Entrant],
) -> bytes:
    """Write the host's file, in which each winner's whole row follows their result."""
    more = [headings, *(cells.read(packed, drawn) or [()] * (len(rows) - 1))]
    width = max(map(len, more))
    pairs = zip(rows, more, strict=True)
    return write([(*row, *rest, *[""] * (width - len(rest))) for row, rest in pairs])


def as_csv(rows: Rows) -> bytes:
    """UTF-8 with a byte order mark, without which Korean Excel assumes CP949."""
    file = io.StringIO()
    csv.writer(file).writerows(map(_as_text, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Rows) -> bytes:
    """Every cell is text, and stays text when someone edits it."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        plain, bold = (book.add_format({"num_format": "@", "bold": on}) for on in (False, True))
        for row, texts in enumerate(rows):
            for column, text in enumerate(texts):
                style = plain if row else bold
                if text.startswith("<r>"):  # whole, XlsxWriter would take this for its own XML
                    sheet.write_rich_string(row, column, "<", "r", text[2:], style)
                elif text:
                    sheet.write_string(row, column, text, style)
        sheet.freeze_panes(1, 0)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        sheet.autofit(300)
    return file.getvalue()


def _as_text(cell: str) -> str:
    return f"'{cell}" if _REFORMATTED.fullmatch(cell) else _BEFORE_FORMULA.sub(r"\g<0>'", cell)
