"""Lists as programs export them: what is read, what the host is asked, and the search."""

import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from rxgames.cards import read_names
from rxgames.cards.draw.drafts import listing
from rxgames.cards.draw.prizes.lines import read_prizes
from rxgames.cards.draw.results.downloads import RESULTS
from rxgames.cards.names import QUESTIONS, Choice, read_list
from tests.cards.drafting import Tab, request
from tests.cards.test_names import rewritten, workbook

EXPORTS = Path(__file__).with_name("exports")
EXPECTED = json.loads((EXPORTS / "expected.json").read_text(encoding="utf-8"))
CLEAR = [name for name, each in EXPECTED.items() if isinstance(each, list) and "prize" not in name]
SECTIONS = "Name,Email\nSales,\nAnn,a@x.org\nBen,b@x.org\nLegal,\nCy,c@x.org\nDi,d@x.org"


async def uploaded(name):
    tab = await Tab.open(prizes="Mug")
    await tab.upload((EXPORTS / name).read_bytes(), name)
    return tab


def asked(tab):
    return [(each.about, each.sample) for each in tab.state.reading.questions]


def sorted_out(data):
    """The names that are certain, and those that are asked about."""
    entries = read_list(data if isinstance(data, bytes) else data.encode(), "", Choice()).entries
    kept = [(each.name, each.reason in QUESTIONS) for each in entries if each.included]
    return [name for name, doubt in kept if not doubt], [name for name, doubt in kept if doubt]


@pytest.mark.parametrize("name", CLEAR)
async def test_an_export_is_read_without_a_question(name):
    tab = await uploaded(name)
    assert (tab.ticked, asked(tab)) == (EXPECTED[name], [])
    assert read_names((EXPORTS / name).read_bytes(), name) == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "about", "rows"),
    [
        ("struck-through.xlsx", "names.struck", ["Ben Okafor"]),
        ("section-rows.xlsx", "names.sparse", ["Sales", "Customer Support"]),
    ],
)
async def test_nothing_is_sealed_until_one_press_has_answered_for_all_such_rows(name, about, rows):
    tab, names = await uploaded(name), EXPECTED[name]["names"]
    assert sorted(read_names((EXPORTS / name).read_bytes(), name)) == sorted(names + rows)
    assert asked(tab) == [(about, " · ".join(rows))]
    for rehearsal in (True, False):
        assert ((await tab.seal(rehearsal)).mode, tab.alert[:12]) == ("quick", "First answer")
    await tab.state.answer(tab.id, about, "out")
    await tab.state.answer(tab.id, about, "in")  # from a tab that still shows the question
    assert sorted(each.name for each in (await tab.seal()).entrants) == names


async def test_the_host_chooses_between_close_columns_by_their_first_rows():
    tab, names = await uploaded("no-heading-halves.csv"), EXPECTED["no-heading-halves.csv"]["names"]
    [question] = tab.state.reading.questions
    assert [each.label.en for each in question.answers] == [
        "Given and family name together (Ann Lee, Ben Okafor, Cy Novak, …)",
        "Column 1 (Ann, Ben, Cy, …)",
        "Column 2 (Lee, Okafor, Novak, …)",
    ]
    assert (tab.ticked, (await tab.seal()).mode) == (names, "quick")
    await tab.state.answer(tab.id, "column", "x")
    assert tab.state.reading.questions == (question,)
    await tab.state.answer(tab.id, "column", question.answers[1].value)
    assert (tab.ticked, asked(tab)) == (["Ann", "Ben", "Cy"], [])


@pytest.mark.parametrize("text", ["Team,Name\nIT,\nIT,\nHR,", "Time,Phone\n9:00,101\n9:05,102"])
async def test_the_host_is_asked_if_no_column_is_like_names(text):
    assert asked(await Tab.open(names=text)) == [("column", "")]


def test_a_long_summary_above_the_headings_is_left_out():
    summary = "Report\n\nTopic,Dinner\nPlace,Hall\nHost,Di\nFood,Soup\nMusic,Jazz\n\n"
    table = "Name,Team,Role,Desk\nAnn Lee,IT,Lead,1\nBen Roy,HR,Lead,2"
    assert sorted_out(summary + table) == (["Ann Lee", "Ben Roy"], [])


async def test_a_column_that_was_chosen_for_one_pasted_list_is_not_used_for_the_next():
    tab = await Tab.open(names="Ann,Lee\nBen,Roy")
    await tab.state.answer(tab.id, "column", "1")
    await tab.write("names", "Ann,Lee\nBen,Roy\nCy,Fox")
    assert (tab.ticked, asked(tab)) == (["Lee", "Roy", "Fox"], [])
    await tab.write("names", "Di Wu,101\nEd Fox,102")
    assert tab.ticked == ["Di Wu", "Ed Fox"]


@pytest.mark.parametrize(
    ("value", "names"), [("in", ["Ann", "Ben", "Cy"]), ("out", ["Ann", "Ben"])]
)
async def test_another_sheet_with_names_is_asked_about(value, names):
    tab = await Tab.open()
    await tab.upload(workbook([["Name"], ["Ann"], ["Ben"]], [["Name"], ["Cy"]]), "a.xlsx")
    await tab.state.answer(tab.id, "sheets", value)
    assert (tab.ticked, asked(tab)) == (names, [])


async def test_an_answer_can_be_undone_and_outlasts_typing_but_not_for_new_rows():
    tab = await Tab.open(names=SECTIONS)
    await tab.tick("Sales", False)
    await tab.state.answer(tab.id, "names.sparse", "out")
    await tab.state.undo(tab.id)
    assert asked(tab) == [("names.sparse", "Legal")]
    await tab.state.answer(tab.id, "names.sparse", "in")
    await tab.write("names", SECTIONS + "\nEd,e@x.org\nFlo,")
    assert (asked(tab), tab.line("Legal").note) == ([("names.sparse", "Flo")], None)
    await tab.write("names", SECTIONS.replace("Legal,\n", ""))
    assert (asked(tab), tab.state.entrants.stranded) == ([], None)


async def test_repeats_that_were_kept_in_still_count_once():
    tab = await Tab.open(names=SECTIONS.replace("Legal", "Sales"))
    await tab.state.answer(tab.id, "names.sparse", "in")
    await tab.state.count_once(tab.id, True)
    assert tab.ticked.count("Sales") == 1


async def test_typing_a_name_over_an_address_answers_its_question():
    tab = await Tab.open(names="Ann <a@x.org>\nb@x.org\nCy (c@x.org)")
    assert asked(tab) == [("names.address", "b@x.org")]
    await tab.rename("b@x.org", "Ben")
    assert (tab.ticked, asked(tab)) == (["Ann", "Ben", "Cy"], [])


async def test_an_address_that_is_kept_reaches_only_the_hosts_results():
    tab = await Tab.open(names="ann@x.org\nann@y.org", prizes="Mug × 3")
    await tab.state.answer(tab.id, "names.address", "in")
    await tab.state.add_entrant(tab.id, "Cy cy@x.org")
    setup = await tab.seal()
    assert sorted(each.name for each in setup.entrants) == ["Cy", "ann@… (1)", "ann@… (2)"]
    await tab.draw.plan(tab.draw.game_id, 3, False)
    await tab.draw.advance(tab.draw.game_id, 0)
    for key, addresses in (("", 0), (tab.draw.terms.key, 3)):
        path = RESULTS.address(tab.draw.game_id, lang="en", key=key).lstrip("/")
        text = (await request("GET", path)).text
        assert (text.count("Mug"), text.count(".org")) == (3, addresses)


async def test_a_guessed_encoding_is_shown_and_can_be_changed_and_guessed_again():
    tab = await uploaded("polish.csv")
    assert tab.state.reading.guess.en == "Guessed: Central European (Windows-1250)"
    await tab.state.choose(tab.id, "encoding", "cp1252")
    assert tab.ticked[0] == "£ukasz Wójcik"
    await tab.state.choose(tab.id, "encoding", "")
    assert tab.ticked == EXPECTED["polish.csv"]


@pytest.mark.parametrize(
    "text",
    [
        '"Lee, Ann" <a@x.org>, "Roy, Ben" <b@x.org>',
        "To: Lee, Ann <a@x.org>; Roy, Ben <b@x.org>;",
        "Lee, Ann <a@x.org>,\nRoy, Ben <b@x.org>",
        "Name;Team\nLee, Ann (a@x.org);IT\nRoy, Ben - b@x.org;HR",
    ],
)
def test_an_address_is_never_part_of_a_name(text):
    assert sorted_out(text) == (["Lee, Ann", "Roy, Ben"], [])


@pytest.mark.parametrize(
    ("text", "certain", "doubtful"),
    [
        ("Name,Guests\nAnn Lee,1\nBen Total,2\nCy Fox,0", ["Ann Lee", "Cy Fox"], ["Ben Total"]),
        ("Name,Guests\nAnn,1\nCount Basie,2\nSum,1\nTotal,4", ["Ann", "Count Basie", "Sum"], []),
        ("Participants,Minutes\n2,60\n\nName,Minutes\nAnn,58\nBen,58", ["Ann", "Ben"], []),
        ("Owls\nDream Team\nFoxes", ["Owls", "Dream Team", "Foxes"], []),
        ("이바다\n김 하 늘\n박구름", ["이바다", "김 하 늘", "박구름"], []),
        ("Helper,Stall\nAnn Lee,Tea\nBen Roy,Tea", ["Ann Lee", "Ben Roy"], ["Helper"]),
        ("No,Name,Company\n1,Ann,Acme\n2,Ben,Total", ["Ann", "Ben"], []),
        ("Name,Team\nAnn,IT\nBen,IT\nIT Total,2\nSubtotal,2", ["Ann", "Ben"], []),
        ("Ann Lee,away\nBen Roy,1\nCy Fox,2\nDi Wu,3", ["Ben Roy", "Cy Fox", "Di Wu"], ["Ann Lee"]),
        ("Ann\nb@x.org\nc@x.org\nd@x.org", [], ["Ann", "b@x.org", "c@x.org", "d@x.org"]),
        ("Topic,User Name\nParty,Di Wu\n\nName,Guest\nAnn,Yes\nBen,Yes", ["Ann", "Ben"], ["Di Wu"]),
        (
            "Name,First name,Last name\nAnn Lee,Ann,Lee\n" + "Ben Roy,Ben,Roy\n" * 8 + ",Cy,Fox",
            ["Ann Lee", *["Ben Roy"] * 8, "Cy Fox"],
            [],
        ),
    ],
)
def test_nobody_is_dropped_for_a_spelling_or_a_number(text, certain, doubtful):
    assert sorted_out(text) == (certain, doubtful)


@pytest.mark.parametrize("section", ["{},,,Seoul", "{},2 people,,Seoul", "{},2 people,100,Seoul"])
def test_a_section_row_that_fills_other_columns_too_is_asked_about(section):
    rows = [f"{name},{name}@x.org,10{at},Seoul" for at, name in enumerate(["Al", "Bo", "Cy", "Di"])]
    lines = [section.format("Sales"), *rows[:2], section.format("Legal"), *rows[2:]]
    text = "\n".join(["Name,Email,Phone,Office", *lines])
    assert sorted_out(text) == (["Al", "Bo", "Cy", "Di"], ["Sales", "Legal"])


def test_a_suffix_does_not_split_names_that_are_written_family_name_first():
    names = ["Smith, John", "Lee, Ann", "King, Martin, Jr."]
    assert read_names("\n".join(names).encode(), "") == names


def test_a_form_without_names_gives_its_addresses_and_not_its_scores():
    text = "Timestamp,Email Address,Score\n9:00,a@x.org,3\n9:01,b@x.org,5\n9:02,c@x.org,4"
    assert read_names(text.encode(), "") == ["a@x.org", "b@x.org", "c@x.org"]


async def test_rows_of_equal_length_may_be_all_names():
    tab = await Tab.open(names="Sam, Alex, Mia\nNoah, Bo, Zoe")
    await tab.state.answer(tab.id, "column", tab.state.reading.questions[0].answers[-1].value)
    assert tab.ticked == ["Sam", "Alex", "Mia", "Noah", "Bo", "Zoe"]


def test_the_old_excel_format_has_hidden_columns_rows_and_sheets_and_struck_text():
    data = Path(__file__).with_name("hidden-and-struck.xls").read_bytes()
    found = read_list(data, "", Choice())
    assert (found.sheets, found.headings) == (("List",), ("Team", "Entrant"))
    assert sorted_out(data) == (["Ann Lee", "Di Wu"], ["Ben Roy"])


def test_a_hidden_column_is_nowhere_in_what_is_read():
    found = read_list((EXPORTS / "hidden-columns.xlsx").read_bytes(), "a.xlsx", Choice())
    assert (found.headings, found.entries[1].cells) == (("Entrant",), ("Ann Lee",))


def test_a_range_of_hidden_columns_hides_its_struck_cells_too():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Team", "Entrant"], ["Old", "IT", "Ann"], ["Older", "HR", "Ben"]):
        book.active.append(row)
    book.active["A2"].font = Font(strike=True)
    book.active.column_dimensions.group("A", "B", hidden=True)
    book.save(file)
    assert sorted_out(file.getvalue()) == (["Ann", "Ben"], [])


def test_text_that_is_struck_within_its_cell_is_asked_about():
    inline = b'"inlineStr"><is><t>Ben</t></is>'
    file = io.BytesIO(rewritten(workbook([["Ann"], ["Ben"]]), (inline, b'"s"><v>0</v>')))
    with zipfile.ZipFile(file, "a") as archive:
        text = "<sst><si><r><rPr><strike/></rPr><t>Ben</t></r></si></sst>"
        archive.writestr("xl/sharedStrings.xml", text)
    assert sorted_out(file.getvalue()) == (["Ann"], ["Ben"])


def open_document(*replacements):
    encoded = ((old.encode(), new.encode()) for old, new in replacements)
    return rewritten((EXPORTS / "libreoffice.ods").read_bytes(), *encoded)


def test_an_open_document_has_hidden_rows_and_columns_and_struck_text():
    cell = '<table:table-cell office:value-type="string"><text:p>'
    style = (
        '<s:style xmlns:s="urn:oasis:names:tc:opendocument:xmlns:style:1.0" s:name="ce1">'
        '<s:text-properties s:text-line-through-style="solid"/></s:style>'
    )
    data = open_document(
        ("<office:body>", f"{style}<office:body>"),
        ('"Sheet1">', '"Sheet1"><table:table-column table:visibility="collapse"/>'),
        (f"-row>{cell}Ben", f'-row table:visibility="filter">{cell}Ben'),
        (cell, f"{cell}Old</text:p></table:table-cell>{cell}"),
        ("Ann Lee", "Ann<text:s/>Lee"),
        ("Cy Novak", '<text:span text:style-name="ce1">Cy Novak</text:span>'),
    )
    assert sorted_out(data) == (["Ann Lee"], ["Cy Novak"])


def groups_in(data):
    return [each.detail for each in read_list(data, "", Choice()).entries if each.included]


def test_a_merged_group_counts_for_its_own_rows_to_the_right_of_the_names_too():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Team"], ["Ann", "IT "], ["Ben"], ["Cy"], ["Di", "HR"], ["Ed"]):
        book.active.append(row)
    for cells in ("B2:B3", "E7:E9"):
        book.active.merge_cells(cells)
    book.save(file)
    assert groups_in(file.getvalue()) == ["IT", "IT", "", "HR", ""]


def test_an_open_document_has_merged_groups():
    cell = '</text:p></table:table-cell><table:table-cell table:number-rows-spanned="{}"><text:p>'
    data = open_document(
        (">Name", f">Name{cell.format(1)}Team"), ("Ann Lee", f"Ann Lee{cell.format(2)}IT")
    )
    assert groups_in(data) == ["IT", "IT", ""]


def test_an_open_document_cannot_repeat_itself_past_the_limits():
    data = open_document(
        ("<table:table-row>", '<table:table-row table:number-rows-repeated="999999999">'),
        ("<table:table-cell ", '<table:table-cell table:number-columns-repeated="999999999" '),
    )
    with pytest.raises(ValueError, match="limit of 50 MB"):
        read_names(data, "a.ods")


@pytest.mark.parametrize(
    "text",
    [
        (EXPORTS / "prizes-headed.txt").read_text(),
        (EXPORTS / "prizes-no-space.txt").read_text(),
        "수량,경품\n5,Mug\n10,Pen",
        "Prize;Quantity\nMug;5\nPen x 10",
    ],
)
def test_prizes_are_pasted_from_a_table(text):
    assert [[each.name, each.quantity] for each in read_prizes(text)] == EXPECTED[
        "prizes-headed.txt"
    ]


def test_a_comma_in_a_price_is_no_quantity():
    assert [each.name for each in read_prizes("Voucher 10,000")] == ["Voucher 10,000"]


STAFF = "이름,부서,구분,내선\n김 철,1 팀,정규,21\n이바다,2 팀,인턴,11\n박구름,2 팀,인턴,12"


async def test_the_search_finds_a_row_whatever_the_filter_and_the_spacing():
    tab = await Tab.open(names=STAFF)
    await tab.state.show_only(tab.id, "left_out")
    for query, is_listed in (("김철", True), ("김 철", True), ("1 팀", False), ("정규 김", False)):
        await tab.state.search(tab.id, query)
        assert (tab.ticked, tab.state.entrants.is_listed) == (["김 철"], is_listed)


@pytest.mark.parametrize("is_old", [False, True])
async def test_the_rows_with_a_value_in_any_column_are_unticked_at_once(is_old, monkeypatch):
    with monkeypatch.context() as earlier_release:
        if is_old:
            earlier_release.setattr(listing, "_texts", lambda *_: {})
        tab = await Tab.open(names=STAFF)
    await tab.state.search(tab.id, "인턴")
    assert [line.found_by for line in tab.state.entrants.lines] == ["인턴", "인턴"]
    await tab.state.tick_found(tab.id, "인턴", False)
    await tab.state.search(tab.id, "")
    assert tab.ticked == ["김 철"]
