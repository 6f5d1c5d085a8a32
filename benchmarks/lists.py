"""How long the largest workbook takes to read, beside python-calamine's plain read of it."""

import datetime
import io
import time
from collections.abc import Callable
from random import Random

import xlsxwriter
from python_calamine import CalamineWorkbook

from benchmarks import report
from rxgames.cards import read_names

ROWS, COLUMNS = 10_000, 60

Cell = Callable[[Random], object]
WORDS: list[Cell] = [lambda rng: f"답변 {rng.randrange(40)}"]
NUMBERS: list[Cell] = [lambda rng: rng.randrange(1000)]
DATES: list[Cell] = [lambda rng: datetime.date(2026, 1, rng.randrange(1, 32))]


def workbook(cells: list[Cell]) -> bytes:
    """A number, a name and a department, then these kinds of cell in turn."""
    file, rng, others = io.BytesIO(), Random(1), range(COLUMNS - 3)
    # Like Excel, and unlike openpyxl, XlsxWriter stores each text once, which is faster to read.
    with xlsxwriter.Workbook(
        file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}
    ) as book:
        page = book.add_worksheet()
        page.write_row(0, 0, ["번호", "이름", "부서", *(f"문항 {at}" for at in others)])
        for number in range(1, ROWS + 1):
            rest = (cells[at % len(cells)](rng) for at in others)
            page.write_row(number, 0, [number, f"참가자{number}", f"영업{number % 9}팀", *rest])
    return file.getvalue()


def plain_read(data: bytes) -> int:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return len(book.get_sheet_by_index(0, load_merged_cells=False).to_python()) - 1


def our_read(data: bytes) -> int:
    return len(read_names(data, "list.xlsx"))


def seconds(read: Callable[[bytes], int], data: bytes) -> float:
    start = time.process_time()
    assert read(data) == ROWS
    return time.process_time() - start


def main() -> None:
    for what, cells in (("text", WORDS), ("numbers", NUMBERS), ("mixed", WORDS + NUMBERS + DATES)):
        data = workbook(cells)
        rounds = [(seconds(our_read, data), seconds(plain_read, data)) for _ in range(3)]
        ours, plain = map(min, zip(*rounds, strict=True))
        report.ratio(
            f"{ROWS:,} × {COLUMNS} cells, {what}", ours, plain, "s", against="calamine", most=3
        )


if __name__ == "__main__":
    main()
