"""The Minesweeper page, as a player handles it."""

import json
import sqlite3
import time
from contextlib import closing, suppress

from tests.minesweeper.boards import address
from tests.support.browser import until

_FACES = {
    "covered": "#",
    "flag": "F",
    "question": "?",
    "mine": "*",
    "exploded": "X",
    "wrong-flag": "W",
}


class Board:
    def __init__(self, page):
        self.page = page

    @classmethod
    def open(cls, browse, rows, extra="", **options):
        return cls(browse(f"/minesweeper?{address(rows)}{extra}", **options))

    def cell(self, row, col):
        return self.page.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(col)

    def tap(self, row, col):
        """Scrolling cancels a touch, so the board comes to rest before the finger lands."""
        self.cell(row, col).scroll_into_view_if_needed()
        self.cell(row, col).tap()

    def rows(self):
        cells = self.page.locator("[role=row]").evaluate_all(
            "rows => rows.map(row => [...row.children].map(cell => cell.dataset.cell))"
        )
        return ["".join(_FACES.get(cell, cell) for cell in row) for row in cells]

    def shows(self, *rows):
        with suppress(AssertionError):  # the next line shows the difference
            until(self.page, lambda: self.rows() == list(rows))
        assert self.rows() == list(rows)

    def buttons(self, *steps, per_second=None):
        """Mouse events such as `("down", "left", 2, 3)`. A place off the board is the margin."""
        first, last = (self.page.locator("[role=gridcell]").nth(n).bounding_box() for n in (0, -1))
        size, at = first["width"], None
        start = time.monotonic()
        for number, (step, button, row, col) in enumerate(steps):
            if per_second:
                time.sleep(max(0, start + number / per_second - time.monotonic()))
            x, y = first["x"] + (col + 0.5) * size, first["y"] + (row + 0.5) * size
            inside = first["x"] < x < last["x"] + size and first["y"] < y < last["y"] + size
            if at != (place := (x, y) if inside else (2, 200)):
                self.page.mouse.move(*(at := place))
            getattr(self.page.mouse, step)(button=button)


def first_move(server, board):
    """As the server has saved it, with its time and the mines that it laid."""
    file = server.env["RXGAMES_DATABASE_URL"].removeprefix("sqlite:///")
    first = "SELECT body FROM actions WHERE game = ? AND number = 1"
    with closing(sqlite3.connect(file)) as log:
        return json.loads(log.execute(first, [board.page.url.partition("=")[2]]).fetchone()[0])
