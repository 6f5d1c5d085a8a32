"""A draw's results as a CSV file for spreadsheets."""

import csv
import io
import re

from rxgames.cards.draw.game import Game
from rxgames.ui.words import say

_COLUMNS = ("order", "card", "name", "prize", "note")

# What Excel would run as a formula, or turn into a date or a number that loses digits.
_NOT_LEFT_AS_TEXT = re.compile(r"[=+\-@＝＋－＠].*|0\d+|\d{12,}|\d+([-/:.,eE]\d+)+", re.DOTALL)


def results_csv(game: Game, language: str) -> bytes:
    """UTF-8 with a byte order mark, without which Korean Excel assumes CP949."""

    def word(key: str) -> str:
        return getattr(say(key), language)

    file = io.StringIO()
    rows = csv.writer(file)
    rows.writerow(word(f"draw.column_{column}") for column in _COLUMNS)
    for order, turn in enumerate(game.turns, 1):
        notes = {"draw.passed": turn.passed, "draw.cancelled": game.ending == "cancelled"}
        note = " · ".join(word(key) for key, holds in notes.items() if holds)
        prize = _as_text(turn.prize) or word("draw.blank")
        rows.writerow((order, turn.card + 1, _as_text(turn.name), prize, note))
    return file.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_LEFT_AS_TEXT.fullmatch(cell) else cell
