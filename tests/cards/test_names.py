"""Lists as people have them."""

import io
import struct
import tracemalloc
import unicodedata
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rxgames.cards import read_names
from rxgames.cards.names import Choice, read_list
from rxgames.table import Refused, clean_text

NAMES = ["김하늘", "이바다", "Ann Moss", "똠방각"]
PLAIN = "\n".join(NAMES)
ROWS = [["번호", "이름", "부서"], *([str(n), name, "영업"] for n, name in enumerate(NAMES, 1))]


def table(delimiter=",", rows=ROWS, quote=""):
    return "\r\n".join(delimiter.join(f"{quote}{cell}{quote}" for cell in row) for row in rows)


def workbook(*sheets, number_format="General"):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        page = book.create_sheet()
        for row in rows:
            page.append(row)
        for cell in page["A"]:
            cell.number_format = number_format
    book.save(file)
    return file.getvalue()


def zipped(name, data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return file.getvalue()


def rewritten(data, *replacements):
    source, file = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            part = source.read(name)
            for old, new in replacements:
                part = part.replace(old, new)
            archive.writestr(name, part)
    return file.getvalue()


def moved(address):
    """A workbook of two names, with the second at this address."""
    return rewritten(workbook([["Ann"], ["Ben"]]), (b'r="A2"', b'r="%s"' % address))


def one_text_in_every_cell():
    data = workbook([["Ann"]] * 300)
    shared = io.BytesIO(rewritten(data, (b'"inlineStr"><is><t>Ann</t></is>', b'"s"><v>0</v>')))
    with zipfile.ZipFile(shared, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'A' * 2**20}</t></si></sst>")
    return shared.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"]
)
@pytest.mark.parametrize("text", [PLAIN, table(","), table(";"), table("\t")], ids=range(4))
def test_every_encoding_and_delimiter_gives_the_same_list(text, encoding):
    assert read_names(text.encode(encoding), "list.csv") == NAMES


FORMS = {
    "quoted": table(quote='"'),
    "no header": table(rows=ROWS[1:]),
    "title rows": "2025 송년회,,\n인사팀 작성,,\n,,\n" + table(),
    "a title over columns with no header": "2025 송년회\n" + table(rows=ROWS[1:]),
    "a header alone": "Full name *\n" + PLAIN,
    "an unknown header": table(rows=[["Nr", "Wer", "Wo"], *ROWS[1:]]),
    "a repeated header and a total": table(rows=[*ROWS[:3], ROWS[0], *ROWS[3:], ["합계", "4"]]),
    "empty rows": "\n\n" + "\n \n".join(NAMES) + "\n\n",
    "stray spaces": table(" , ").replace("Ann ", "\u200bAnn\u00a0 "),
    "decomposed": unicodedata.normalize("NFD", table()),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "declared delimiter": "sep=;\n" + table(";"),
    "one line": ", ".join(NAMES),
    "numbered": "\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)),
    "from a chat": "```\n| Name |\n|---|\n" + "".join(f"| {name} |\n" for name in NAMES) + "```",
    "padded with NULs": PLAIN.replace("\n", "\0\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_list(form):
    assert read_names(FORMS[form].encode(), "list.txt") == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Smith, Ann", "Okafor, Ben", "Cher"],
        ["Ann", "Ben", "Martin King, Jr.", "Di", "Ed"],
        ["0012", "0013", "1000"],
        ["Guest 1", "Guest 2", "Guest 3", "Guest 4"],
        ["=1+1", "<b>", 'Ann "Ace" Moss', "Ann", "Ann"],
    ],
)
def test_a_clean_list_is_read_as_it_is(names):
    assert read_names("\n".join(names).encode(), "list.txt") == names


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Ángel", "Álvaro"], "cp1252"),
        (["김하늘", "이바다"], "cp949"),
        (["佐藤太郎", "鈴木花子"], "cp932"),
        (["Иван Петров", "Анна Смирнова"], "cp1251"),
        (["Şükrü Yılmaz", "Ayşe Çelik", "Gökhan Doğan", "İbrahim Aydın", "Özge Şahin"], "cp1254"),
    ],
)
def test_a_few_names_tell_the_encoding(names, encoding):
    found = read_list("\n".join(names).encode(encoding), "list.csv", Choice())
    assert found.names == names


def test_the_host_sees_damage_and_can_choose_another_encoding():
    data = "Łukasz\nPaweł".encode("cp1250")
    assert read_list(data, "", Choice(encoding="utf-8")).entries[0].reason == "names.garbled"
    assert read_list(data, "", Choice(encoding="cp1250")).names == ["Łukasz", "Paweł"]


def test_given_and_family_names_are_joined():
    data = "First name,Last name\nAnn,Moss\n하늘,김".encode()
    assert read_names(data, "list.csv") == ["Ann Moss", "김하늘"]


def test_the_host_can_take_another_column_and_sees_what_was_left_out():
    found = read_list(FORMS["title rows"].encode(), "list.csv", Choice(column=0))
    assert found.names == ["1", "2", "3", "4"]
    assert [e.name for e in found.entries if not e.included] == [
        "2025 송년회",
        "인사팀 작성",
        "번호",
    ]


def test_a_workbook_is_searched_for_the_sheet_with_the_names():
    data = workbook([["Read this first"]], [["송년회"], [], *ROWS])
    assert read_names(data, "misnamed.csv") == NAMES


@pytest.mark.parametrize(
    ("number_format", "shown"),
    [("General", ["7", "12345"]), ("0000", ["0007", "12345"]), ('"A-"000', ["A-007", "A-12345"])],
)
def test_ticket_numbers_are_read_as_excel_shows_them(number_format, shown):
    assert read_names(workbook([[7], [12345.0]], number_format=number_format), "t.xlsx") == shown


def test_a_workbook_is_read_to_excels_last_row_and_no_further():
    assert read_names(moved(b"A1048576"), "list.xlsx") == ["Ann", "Ben"]
    with pytest.raises(ValueError, match="column A and row 999999999"):
        read_names(moved(b"A999999999"), "list.xlsx")


def test_a_part_is_not_unpacked_past_the_size_that_it_declares():
    data = bytearray(zipped("xl/workbook.xml", bytes(30 * 2**20)))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    read_names(workbook(ROWS), "list.xlsx")  # so that the imports are not counted
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="damaged"):
            read_names(bytes(data), "list.xlsx")
        assert tracemalloc.get_traced_memory()[1] < 5 * 2**20
    finally:
        tracemalloc.stop()


def test_hidden_rows_and_formats_are_found_however_the_xml_is_written():
    data = rewritten(
        workbook([[7], [8], [9]], number_format="000"),
        (b'<row r="2"', b"<row hidden='true' ht='9' r='2'"),
        (b'<row r="3"', b'<row r="3" hidden="0"'),
        (b'r="A3" s="1"', b's="1" r="A3"'),
    )
    assert read_names(data, "list.xlsx") == ["007", "009"]


def test_the_old_excel_format_has_dates_and_hidden_rows():
    found = read_list(Path(__file__).with_name("dates.xls").read_bytes(), "list.xls", Choice())
    assert found.names == ["Ann Lee", "Ben Roy"]
    assert found.entries[1].cells == ("Ann Lee", "2021-03-01", "09:30:00")


def test_an_endless_run_of_accents_is_cut_before_it_is_composed():
    assert clean_text("a" + "\u0301" * 1000 + "\u0323") == "á" + "\u0301" * 398


def test_the_longest_name_survives_being_decomposed_and_padded():
    name = "ᾂ" * 80
    assert clean_text(" \u200b" * 1000 + unicodedata.normalize("NFD", name)) == name


def test_the_old_excel_format_is_read_too():
    data = Path(__file__).with_name("list.xls").read_bytes()
    assert read_names(data, "list.xls") == NAMES
    assert read_list(data, "list.xls", Choice(column=0)).names == ["001", "002", "003", "004"]


def test_a_stray_cell_in_a_far_corner_does_not_fill_the_sheet():
    data = bytearray(Path(__file__).with_name("list.xls").read_bytes())
    read_names(bytes(data), "list.xls")  # so that importing xlrd is not counted
    last_text_cell = data.rindex(b"\xfd\x00\x0a\x00")
    struct.pack_into("<HH", data, last_text_cell + 4, 10_000, 255)
    tracemalloc.start()
    try:
        assert read_names(bytes(data), "list.xls")[:3] == NAMES[:3]
        assert tracemalloc.get_traced_memory()[1] < 10 * 2**20  # padded, it takes over 25 MB
    finally:
        tracemalloc.stop()


def wide(columns):
    return [["Name", *(f"Q{n}" for n in range(1, columns))], ["Ann", *["1"] * (columns - 1)]]


def test_sixty_columns_are_read_and_empty_ones_do_not_count():
    rows = [[*row[:30], "", "", *row[30:]] for row in wide(60)]
    assert read_names(table(rows=rows).encode(), "a.csv") == ["Ann"]
    assert read_names(workbook(rows), "a.xlsx") == ["Ann"]


REFUSED = {
    "no names": lambda: b" \n,,\n",
    "nothing below the heading": lambda: b"No,Name\n1,\n2,",
    "line 2 is never closed": lambda: b'Ann\n"Ben\nCy\nDi',
    "Line 3 has characters": lambda: "김하늘\n이바다\nRen\ufffde".encode(),
    "Line 2 is too long": lambda: b"Ann\n" + b"B" * 81,
    "not a text, CSV or Excel": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02",
    "damaged or cut short": lambda: workbook(ROWS)[:900],
    "column BH and row 1048576": lambda: moved(b"BH1048576"),
    "Unpacked, that workbook": one_text_in_every_cell,
    "limit of 60 columns": lambda: table(rows=wide(61)).encode(),
    "over the limit of 60": lambda: workbook(wide(61)),
    "limit of 5 MB": lambda: b"A\n" * (3 * 2**20),
    "limit of 10,000 entrants": lambda: b"Ann\n" * 10_001,
    "limit of 50 MB": lambda: zipped("xl/sharedStrings.xml", bytes(51 * 2**20)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(ValueError, match=cause):
        read_names(REFUSED[cause](), "list.csv")


@given(st.binary() | st.text('이름Na1 ,;\t\n\r"\0-').map(str.encode))
def test_any_bytes_give_tidy_names_or_a_refusal(data):
    with suppress(Refused):
        assert all(name and name == " ".join(name.split()) for name in read_names(data, "x"))


def test_true_and_one_stay_apart_in_a_workbook():
    found = read_list(workbook([["Ann", 1, True], ["Ben", False, 0]]), "a.xlsx", Choice())
    assert [each.cells[1:] for each in found.entries] == [("1", "True"), ("False", "0")]
