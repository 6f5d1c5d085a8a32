"""Reading Excel files: `.xlsx` and `.xls`."""

from itertools import islice

from rxgames.cards.names.limits import MAX_SHEETS
from rxgames.cards.names.sheet import Sheet
from rxgames.table import Refused

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes) -> list[Sheet]:
    """The sheets that are neither hidden nor empty."""
    from rxgames.cards.names import xls, xlsx  # slow to import, and seldom needed

    try:
        sheets = xlsx.sheets(data) if data.startswith(_ZIP) else xls.sheets(data)
        return [sheet for sheet in islice(sheets, MAX_SHEETS) if sheet.rows]
    except Refused:
        raise
    except Exception as error:  # on a damaged file these libraries may raise anything
        locked = "EncryptedPackage".encode("utf-16-le") in data or "encrypted" in str(error)
        raise Refused("names.locked" if locked else "names.bad_workbook") from error
