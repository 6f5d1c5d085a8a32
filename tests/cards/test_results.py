"""The results in a spreadsheet."""

import asyncio
import csv
import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl import load_workbook

from rxgames.cards.draw.results.downloads import WORKBOOK, once
from rxgames.cards.draw.results.spreadsheet import as_csv, as_xlsx
from rxgames.cards.draw.results.state import DownloadsState
from rxgames.table import Refused, pool
from tests.cards.drafting import Tab, beside, organised
from tests.support.downloads import address_in, fetch


def cells_of(workbook):
    return list(load_workbook(io.BytesIO(workbook)).worksheets[0].iter_rows())


def test_every_cell_of_the_workbook_is_the_text_that_was_given():
    texts = ["=1+1", "{=1+1}", "007", "1-2", "1" * 20, "http://a.test", "<r>&</r>", "<r>", "하늘"]
    [row] = cells_of(as_xlsx([texts]))
    assert [cell.value for cell in row] == texts
    assert {(cell.data_type, cell.number_format) for cell in row} == {("s", "@")}


async def test_the_host_gets_a_workbook_with_the_winners_rows_and_nobody_else_does():
    tab = await Tab.open(names="Name,Phone\nAnn,0101\nBen,0102", prizes="Tea")
    await tab.seal()
    await tab.draw.advance(game := tab.draw.game_id, 0)
    saving = await beside(tab.draw, DownloadsState).save_results(game, "en")
    heading, row = cells_of((await fetch(address_in(saving))).content)
    assert heading[-1].value == "Phone"
    assert (row[2].value, row[-1].value) in {("Ann", "0101"), ("Ben", "0102")}
    assert (await fetch(WORKBOOK.address(game, lang="en"))).status_code == 400


@pytest.mark.parametrize("separator", ",;\t|: ")
@given(st.lists(st.text('a1=+-@,;:|\t\n" ', max_size=8), min_size=1, max_size=3))
@example(["Ann;=1+1;"])
@example(['Ann;"=1+1";'])
def test_no_cell_of_the_csv_is_a_formula_at_any_separator(separator, texts):
    file = io.StringIO(as_csv([texts]).decode("utf-8-sig"), newline="")
    cells = [cell.strip() for row in csv.reader(file, delimiter=separator) for cell in row]
    assert [cell for cell in cells if len(cell) > 1 and cell[0] in "=+-@"] == []


@pytest.mark.parametrize("text", ["Mary-Jane", "ann@a.test", "Tea + cake", "C++"])
def test_the_csv_leaves_ordinary_text_alone(text):
    assert as_csv([[text]]).decode("utf-8-sig") == f"{text}\r\n"


@pytest.mark.parametrize("failure", [Refused("table.busy"), asyncio.CancelledError()])
async def test_a_file_that_failed_after_its_asker_left_is_made_again(monkeypatch, failure):
    host = await organised()
    await host.close(host.game_id, False, False)
    jobs = asyncio.Queue()

    async def run(*_):
        jobs.put_nowait((asyncio.current_task(), outcome := asyncio.Future()))
        return await outcome

    monkeypatch.setattr(pool.slow, "run", run)
    asking = asyncio.create_task(once(repr, host.game_id))
    job, outcome = await jobs.get()
    asking.cancel()
    outcome.set_exception(failure)
    await asyncio.wait([asking, job])

    asking = asyncio.create_task(once(repr, host.game_id))
    _, outcome = await asyncio.wait_for(jobs.get(), 5)
    outcome.set_result("file")
    assert await asking == "file"
