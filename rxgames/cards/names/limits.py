"""How large a list may be."""

from rxgames.table import Refused

MOST_ENTRANTS = 10_000
MOST_BYTES = 5 * 2**20
MOST_UNPACKED_BYTES = 50 * 2**20
MOST_COLUMNS = 60
MOST_SHEETS = 10

MOST_ROWS = MOST_ENTRANTS + 200
"""With anything in them. Reading stops here, which leaves room for titles and headers."""


def too_large() -> Refused:
    return Refused("names.too_large", most=MOST_BYTES // 2**20)


def too_many() -> Refused:
    return Refused("names.too_many", most=f"{MOST_ENTRANTS:,}")
