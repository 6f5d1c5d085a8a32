"""The readers, each with a few good inputs to start from. A reader may refuse, but never crash."""

import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from rxgames.cards import read_names
from rxgames.cards.draw.actions import Close, PassOver, Pick
from rxgames.cards.draw.prizes.lines import read_prizes
from rxgames.cards.draw.receipts.receipt import receipt, with_checks
from rxgames.cards.draw.receipts.verifier import verify
from rxgames.minesweeper.boards import formats, importing
from rxgames.omok.analysis.rules import begin
from rxgames.omok.analysis.setups import from_text
from rxgames.omok.engine.gomocup import play_gomocup
from rxgames.omok.notation.records import decode
from rxgames.table import Refused
from rxgames.table.photos import UnreadablePhoto, decoded_bytes, load_photo
from tests.cards.draws import NAMES, PRIZES, STAFF, play

CARDS = Path(__file__).parents[1] / "cards"
WORKBOOK = zipfile.ZipFile(io.BytesIO((CARDS / "lists" / "subtotals.xlsx").read_bytes()))
ODS = zipfile.ZipFile(io.BytesIO((CARDS / "exports" / "libreoffice.ods").read_bytes()))
SHEET = "xl/worksheets/sheet1.xml"


class Target(NamedTuple):
    read: Callable[[bytes], object]
    seeds: list[bytes]

    def run(self, data):
        try:
            self.read(data)
        except Refused as refusal:
            assert refusal.words.en and refusal.words.ko  # its message can be put into words
        except UnreadablePhoto:
            pass


def text(data):
    return data.decode(errors="replace")


def files(*patterns):
    return [file.read_bytes() for pattern in patterns for file in sorted(CARDS.glob(pattern))]


def sheet(data):
    """A changed byte breaks a zip file's checksum, so this packs the sheet after the change."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in WORKBOOK.namelist():
            archive.writestr(name, data if name == SHEET else WORKBOOK.read(name))
    read_names(packed.getvalue(), "list.xlsx")


def open_document(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("mimetype", ODS.read("mimetype"))
        archive.writestr("content.xml", data)
    read_names(packed.getvalue(), "list.ods")


def forged_receipt(data):
    """Both as it is, and with the checks of its lines made right again."""
    with suppress(Refused):
        verify(data)
    verify(with_checks(line.partition("\t")[2] for line in text(data).splitlines()))


def photo(data):
    decoded_bytes(data)
    load_photo(data)


def picture(kind, mode="RGB"):
    Image.radial_gradient("L").resize((24, 16)).convert(mode).save(file := io.BytesIO(), kind)
    return file.getvalue()


def gomocup(data):
    play_gomocup(text(data).splitlines(), io.StringIO(), clock=count(0, 10**20).__next__)


SGF = b"(;SZ[15]RU[Renju]AB[aa]AW[bb];B[hh]C[a\\]b](;W[ig];B[])(;W[tt]))"
DRAWS = [
    play(PRIZES, Pick(2, "Ann"), Pick(1, "Ben"), Close()),
    play(NAMES, Pick(2), PassOver(2), Pick(0), Close()),
    play(STAFF, Pick(2), Close()),
]

TARGETS = {
    "list": Target(lambda data: read_names(data, "list.csv"), files("*s/*.csv", "*s/*.txt")),
    "workbook": Target(lambda data: read_names(data, "list.xls"), files("list.xls", "lists/two*")),
    "sheet": Target(sheet, [WORKBOOK.read(SHEET)]),
    "ods": Target(open_document, [ODS.read("content.xml")]),
    "prizes": Target(
        lambda data: read_prizes(text(data)), ["1등: Tea × 2\n3 x Bike\n쿠폰 10개".encode()]
    ),
    "receipt": Target(forged_receipt, [receipt(game) for game in DRAWS]),
    "board": Target(importing.read_file, [b"..*..\n.....\n" * 3, formats.write_mbf(5, 5, [0, 7])]),
    "photo": Target(
        photo,
        [*map(picture, ("JPEG", "PNG", "WEBP", "GIF", "AVIF")), picture("JPEG", "CMYK")],
    ),
    "position": Target(
        lambda data: begin(from_text(text(data), "renju")),
        [
            b"1. H8 2. i9 -- j10",
            "1 흑 H8 2 백 I9".encode(),
            b"/omok?moves=h8i9&rule=omok&at=1",
            SGF,
        ],
    ),
    "record": Target(
        lambda data: begin(from_text(decode(data), "omok")),
        [SGF, *files("../omok/records/*.sgf", "../omok/records/*.txt")],
    ),
    "gomocup": Target(
        gomocup,
        [b"START 9\nINFO rule 4\nBEGIN\nTURN 1,1\nTAKEBACK 1,1\nBOARD\n1,2,1\n3,3,2\nDONE\nEND\n"],
    ),
}
