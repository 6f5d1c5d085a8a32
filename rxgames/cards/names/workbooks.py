"""Reading workbooks: `.xlsx`, `.xls` and `.ods`."""

import io
import zipfile
from itertools import islice

from rxgames.cards.names import limits
from rxgames.cards.names.sheet import Sheet
from rxgames.table import Refused

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes) -> list[Sheet]:
    """The sheets that are neither hidden nor empty, without their hidden columns."""
    from rxgames.cards.names import ods, xls, xlsx  # slow to import, and seldom needed

    try:
        if data.startswith(_OLE):
            sheets = xls.sheets(data)
        elif b".spreadsheet" in (parts := _unpack(data)).get("mimetype", b""):
            if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
                raise Refused("names.locked")
            sheets = ods.sheets(parts["content.xml"])
        else:
            sheets = xlsx.sheets(parts)
        return [sheet for sheet in islice(sheets, limits.MAX_SHEETS) if sheet.rows]
    except Refused:
        raise
    except Exception as error:  # on a damaged file these libraries may raise anything
        locked = "EncryptedPackage".encode("utf-16-le") in data or "encrypted" in str(error)
        raise Refused("names.locked" if locked else "names.bad_workbook") from error


def _unpack(data: bytes) -> dict[str, bytes]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    entries = {entry.filename.lower(): entry for entry in archive.infolist()}.values()
    if sum(entry.file_size for entry in entries) > limits.MAX_UNPACKED_BYTES:
        raise limits.unpacks_too_large()
    if {entry.compress_type for entry in entries} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise Refused("names.bad_workbook")
    # Read no more than the entry's declared size, because the real size may be far larger.
    return {entry.filename: archive.open(entry).read(entry.file_size) for entry in entries}
