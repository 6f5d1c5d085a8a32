"""How large a list may be."""

from rxgames.table import Refused

MAX_ENTRANTS = 10_000
LONGEST_NAME = 80
MAX_BYTES = 5 * 2**20
MAX_UNPACKED_BYTES = 50 * 2**20
MAX_COLUMNS = 60
MAX_SHEETS = 10

MAX_ROWS = 2 * MAX_ENTRANTS
"""The limit on filled rows. It leaves room for totals and hidden rows beside the entrants."""

MAX_AREA = 5_000_000
"""The cells of a sheet from A1 to its last row and column, counting the empty ones."""


def too_large() -> Refused:
    return Refused("names.too_large", most=MAX_BYTES // 2**20)


def too_many() -> Refused:
    return Refused("names.too_many", most=f"{MAX_ENTRANTS:,}")


def unpacks_too_large() -> Refused:
    return Refused("names.unpacks_too_large", most=MAX_UNPACKED_BYTES // 2**20)
