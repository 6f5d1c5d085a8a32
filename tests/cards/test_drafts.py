"""Preparing a draw: drafts, the table of entrants, pictures and groups."""

import asyncio
import io
import time

import msgspec
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rxgames.cards.draw.drafts import listing
from rxgames.cards.draw.drafts.corrections import carried, corrected, fixed
from rxgames.cards.draw.drafts.draft import MAX_TYPED, Corrections, Row, keys_of
from rxgames.cards.draw.entrants import cells
from rxgames.cards.draw.prizes import pictures
from rxgames.cards.draw.receipts import keys
from rxgames.cards.draw.results.downloads import RESULTS
from rxgames.table.storage import belongings, drafts, files, pruning
from tests.cards.drafting import Tab, folders_of, png, request
from tests.support.states import restart

STAFF = "Name,Team,Desk\nAnn,Sales,1\nBen,Sales,2\nCy,Legal,3\nDi,Legal,4\nTotal,,4"


def names_in(setup):
    return sorted([each.name for each in setup.entrants] or setup.labels)


async def rows_of(setup):
    return sorted(cells.read(await cells.stored(setup), setup.entrants))


async def test_the_corrected_list_is_the_one_sealed():
    tab = await Tab.open(names=STAFF, prizes="Bike")
    assert (tab.ticked, tab.line("Total").note.en) == (
        ["Ann", "Ben", "Cy", "Di"],
        "Taken for a total",
    )
    await tab.tick("Ben", False)
    await tab.tick("Total", True)
    await tab.rename("Cy", " Cyrus ")
    await tab.state.add_entrant(tab.id, "Eve")
    assert tab.line("Cyrus").note.en == "Was “Cy”"
    assert names_in(await tab.seal()) == ["Ann", "Cyrus", "Di", "Eve", "Total"]


async def test_emptying_a_name_undoes_its_edit_or_its_addition():
    tab = await Tab.open(names="Ann\nBen")
    await tab.rename("Ann", "Anne")
    await tab.state.add_entrant(tab.id, "Eve")
    await tab.rename("Anne", "")
    await tab.rename("Eve", "")
    assert tab.ticked == ["Ann", "Ben"]


@pytest.mark.usefixtures("migrated_database")
async def test_a_draft_and_its_corrections_survive_a_restart():
    tab = await Tab.open(title="송년회\0", prizes="Bike × 2")
    await tab.upload(STAFF.encode())
    await tab.tick("Ben", False)
    restart()
    listing._listings.clear()
    later = await Tab.open(tab.secret)
    assert (later.state.title.text, later.ticked) == ("송년회\0", ["Ann", "Cy", "Di"])
    await later.state.choose(later.id, "column", "1")
    assert later.ticked == ["Sales", "Legal", "Legal"]
    await later.state.delete("\0")
    await later.state.delete(later.id)
    assert (later.alert, folders_of(later)) == (None, [])


async def test_corrections_follow_their_rows_while_the_host_types():
    tab = await Tab.open(names="Ann\nBen\nCy")
    await tab.tick("Ben", False)
    await tab.rename("Cy", "Cyrus")
    await tab.write("names", 'Zoe\nCy\nAnn\nBen\n"Di')
    assert "never closed" in tab.state.reading.problem.en
    await tab.write("names", "Zoe\nCy\nAnn\nBen\nDi")
    assert (tab.ticked, tab.state.entrants.stranded) == (["Zoe", "Cyrus", "Ann", "Di"], None)


async def test_an_edit_that_fits_no_row_is_pointed_out_and_comes_back():
    tab = await Tab.open(names=STAFF)
    await tab.rename("Cy", "Cyrus")
    await tab.state.choose(tab.id, "column", "1")
    assert tab.ticked == ["Sales", "Sales", "Legal", "Legal"]
    assert "correction to Cy fits no row" in tab.state.entrants.stranded.en
    await tab.state.forget_stranded(tab.id)
    assert tab.state.entrants.stranded is None
    await tab.state.undo(tab.id)
    await tab.state.choose(tab.id, "column", "0")
    assert (tab.ticked, tab.state.entrants.stranded) == (["Ann", "Ben", "Cyrus", "Di"], None)


async def test_corrections_carry_over_to_a_newer_file_with_other_numbers():
    tab = await Tab.open()
    await tab.upload(b"No,Name,Team\n1,Kim,Sales\n2,Kim,Legal\n3,Lee,Legal")
    await tab.state.tick(tab.id, tab.state.entrants.lines[2].key, False)
    await tab.upload(b"No,Name,Team\n1,Ahn,Sales\n2,Kim,Sales\n3,Kim,Legal\n4,Lee,Legal")
    left_out = [(line.name, line.detail) for line in tab.state.entrants.lines if not line.included]
    assert left_out == [("Name", "Team"), ("Kim", "Legal")]


async def test_a_tick_survives_another_encoding():
    tab = await Tab.open()
    await tab.upload("김하늘\n이바다\n박구름".encode("cp949"))
    await tab.state.choose(tab.id, "encoding", "gb18030")
    assert "이바다" not in tab.ticked
    await tab.state.tick(tab.id, tab.state.entrants.lines[1].key, False)
    await tab.state.choose(tab.id, "encoding", "cp949")
    assert tab.ticked == ["김하늘", "박구름"]


async def test_a_sheet_that_is_left_out_is_pointed_out_and_keeps_its_corrections():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, names in ((book.active, "Ann Ben"), (book.create_sheet("Branch"), "Cy Di")):
        for name in ("Name", *names.split()):
            sheet.append([name])
    book.save(file)
    tab = await Tab.open()
    await tab.upload(file.getvalue(), "staff.xlsx")
    assert "names on Branch too" in tab.state.reading.questions[0].text.en
    await tab.tick("Ben", False)
    await tab.state.choose_sheet(tab.id, 0, False)
    assert tab.alert == "At least one sheet has to be ticked."
    for sheet, chosen in ((1, True), (0, False), (0, True)):
        await tab.state.choose_sheet(tab.id, sheet, chosen)
    assert (tab.ticked, tab.state.reading.questions) == (["Ann", "Cy", "Di"], ())


LISTS = st.lists(st.sampled_from("ABCDE"), max_size=8)


@given(LISTS, LISTS, st.sets(st.integers(0, 7)))
def test_no_correction_is_lost_or_given_to_another_name(before, after, unticked):
    old, new = (
        [Row(key, name, digest=name) for key, name in zip(keys_of(names), names, strict=True)]
        for names in (before, after)
    )
    out = [row for at, row in enumerate(old) if at in unticked]
    corrections = fixed(Corrections(), [row.key for row in out], included=False)
    moved = carried(corrections, old, new, same_file=False)
    accounted = [row.name for row in corrected(new, moved) if not row.included]
    accounted += [each.row.name for each in moved.stranded]
    assert sorted(accounted) == sorted(row.name for row in out)
    assert carried(moved, new, old, same_file=False) == corrections


async def test_repeats_are_pointed_out_until_they_are_told_apart():
    tab = await Tab.open(names="Name,Team\nAnn,Red\nBen,Red\nAnn,Blue\nAnn,Red")
    await tab.state.count_once(tab.id, True)
    assert tab.ticked == ["Ann", "Ben", "Ann"]
    for line in tab.state.entrants.lines[3:]:
        await tab.state.retype(tab.id, line.key, "name", f"Ann {line.place}", "Ann")
    assert (len(tab.ticked), tab.line("Ann").note) == (4, None)


async def test_all_that_a_search_finds_can_be_unticked_and_that_undone():
    tab = await Tab.open(names=STAFF)
    await tab.tick("Cy", False)
    await tab.state.tick_found(tab.id, "LEGAL", False)
    assert tab.ticked == ["Ann", "Ben"]
    await tab.state.undo(tab.id)
    assert (tab.ticked, tab.state.can_undo) == (["Ann", "Ben", "Di"], False)


async def test_ten_thousand_rows_are_sent_a_page_at_a_time():
    tab = await Tab.open()
    await tab.upload("\n".join(f"Guest {n:05}" for n in range(10_000)).encode())
    await tab.state.turn_page(tab.id, 1000)
    assert tab.state.entrants.span.en == "9,951–10,000 of 10,000"
    assert len(msgspec.json.encode(tab.state.entrants)) < 7000
    await tab.state.add_entrant(tab.id, "One more")
    assert "limit of 10,000 entrants" in tab.alert
    await tab.state.search(tab.id, "07777")
    assert tab.ticked == ["Guest 07777"]


async def test_a_file_that_is_no_list_leaves_the_list_and_typed_names_outlast_a_file():
    tab = await Tab.open(names="Ann\nBen")
    await tab.upload(b"Cy\nDi")
    refused = await tab.upload(b"%PDF-1.7", "list.pdf")
    assert ("not a text, CSV or Excel file" in refused.json()["en"], tab.ticked) == (
        True,
        ["Cy", "Di"],
    )
    await tab.state.remove_file(tab.id)
    assert (tab.ticked, len(folders_of(tab))) == (["Ann", "Ben"], 1)


async def test_two_tabs_keep_each_others_changes():
    one = await Tab.open(names=STAFF)
    two = await Tab.open(one.secret)
    await asyncio.gather(one.tick("Ann", False), two.tick("Ben", False))
    await asyncio.gather(one.write("title", "Party"), two.write("prizes", "Bike"))
    await one.state.resume("")
    assert (one.ticked, one.state.title.text, one.state.prize_text.text) == (
        ["Cy", "Di"],
        "Party",
        "Bike",
    )


async def test_a_tab_does_not_overwrite_a_text_that_it_has_not_seen():
    one = await Tab.open(names=STAFF)
    two = await Tab.open(one.secret)
    await one.rename("Cy", "Cyrus")
    await one.write("title", "First")
    key = two.line("Cy").key
    await two.write("title", "Second")
    assert two.state.title.text == "First"
    await two.state.retype(two.id, key, "name", "Cyril", "Cy")
    assert two.alert == "Another tab has changed that to “Cyrus”, so “Cyril” was not saved."
    await two.write("title", "Second")
    assert two.state.title.text == "Second"


async def test_only_what_the_tab_shows_is_sealed():
    one = await Tab.open(names="Ann\nBen\nCy", prizes="Bike")
    await (await Tab.open(one.secret)).tick("Cy", False)
    assert ((await one.seal()).mode, one.alert[:24]) == ("quick", "Another tab has changed ")
    await one.state.seal(one.id, False, {"prizes": "Bike × 2"})
    assert "has not been saved" in one.alert
    assert names_in(await one.seal()) == ["Ann", "Ben"]


async def test_a_draft_is_sealed_once_by_two_presses_or_two_tabs():
    one = await Tab.open(names="Ann\nBen", prizes="Bike")
    two, draft = await Tab.open(one.secret), one.id
    await asyncio.gather(one.seal(), two.seal())
    await one.state.seal(draft, False, {})
    await one.state.list_draws()
    assert (len(one.state.past), one.state.drafts, one.alert) == (1, (), None)


async def test_a_rehearsal_leaves_the_draft_to_be_sealed():
    tab = await Tab.open(names="Ann\nBen", prizes="Bike")
    rehearsal, real = await tab.seal(rehearsal=True), await tab.seal()
    assert (rehearsal.rehearsal, real.rehearsal, names_in(real)) == (True, False, ["Ann", "Ben"])
    assert rehearsal.salt != real.salt


async def test_a_draft_is_private_to_its_host():
    host, other = await Tab.open(names="Ann\nBen", prizes="Bike"), await Tab.open()
    state, draft = other.state, host.id
    for attempt in (
        state.open(draft),
        state.copy_draft(draft),
        state.write(draft, "title", "Mine", 0, "w"),
        state.seal(draft, False, {}),
    ):
        await attempt
        assert (other.alert, other.ticked) == ("That draft has been sealed or deleted.", [])
    assert (await other.upload(b"Cy\nDi", draft=draft)).status_code == 400
    await state.delete(draft)
    assert names_in(await host.seal()) == ["Ann", "Ben"]
    await state.copy_draw(host.draw.game_id)
    assert (other.ticked, other.id != draft, bool(other.alert)) == ([], True, True)


async def test_a_remote_that_is_disconnected_loses_the_hosts_copy_of_the_results():
    tab = await Tab.open(names=STAFF, prizes="Bike")
    setup, game = await tab.seal(), tab.draw.game_id
    await tab.draw.advance(game, 0)
    kept = RESULTS.address(game, lang="en", key=keys.results_key(setup, 0)).lstrip("/")
    assert "Desk" in (await request("GET", kept)).text
    await tab.draw.drop_remotes(game)
    assert "Desk" not in (await request("GET", kept)).text


async def test_an_empty_draft_has_the_browsers_mode_and_is_not_listed():
    tab = await Tab.open(names="Ann\nBen", prizes="Bike")
    await tab.seal()
    await tab.state.resume("", "names")
    first = tab.state.form
    await tab.state.new("prizes")
    assert (first.mode, tab.state.form.mode) == ("names", "prizes")
    await tab.state.new("names")
    await tab.state.list_draws()
    assert (tab.id, tab.state.drafts) == (first.id, ())


async def test_a_copy_is_a_draft_of_its_own():
    tab = await Tab.open(title="Party", names=STAFF)
    original = tab.id
    await tab.state.copy_draft(original)
    await tab.tick("Ann", False)
    await tab.state.list_draws()
    assert [draft.title.en for draft in tab.state.drafts] == ["Party (copy)", "Party"]
    await tab.state.delete(tab.id)
    listing._listings.clear()
    await tab.state.open(original)
    assert tab.ticked == ["Ann", "Ben", "Cy", "Di"]


@pytest.mark.parametrize("mode", ["names", "prizes"])
async def test_a_copy_of_a_draw_seals_the_same_draw(mode):
    tab = await Tab.open(title="Party", names=STAFF, prizes="iPhone X * 2\nTea 3개 * 1", cards="7")
    await tab.state.choose_mode(tab.id, mode)
    await tab.state.choose_pickers(tab.id, "links")
    await tab.upload(png(), slot=tab.state.prizes.lines[0].key)
    first = await tab.seal()
    await tab.state.copy_draw(tab.draw.game_id)
    assert tab.ticked == (["Ann", "Ben", "Cy", "Di"] if mode == "names" else [])
    await tab.write("title", "Next year")
    second = await tab.seal()
    assert (second.title, second.prizes, second.pickers) == (
        "Next year",
        first.prizes,
        first.pickers,
    )
    assert (names_in(second), await rows_of(second)) == (names_in(first), await rows_of(first))
    assert second.prizes[0].picture


async def test_drafts_are_limited_in_number_and_size(monkeypatch):
    monkeypatch.setattr(drafts, "MAX_PER_PLAYER", 2)
    tab = await Tab.open(title="Party")
    await tab.write("prizes", "x" * (MAX_TYPED + 1))
    assert tab.alert == "This box can save up to 20,000 characters."
    await tab.state.copy_draft(tab.id)
    await tab.state.new()
    assert tab.alert == "You can keep up to 2 drafts. Please delete one first."
    monkeypatch.setattr(files, "UPLOADED_BYTES_PER_PLAYER", 10)
    assert "reached the limit" in (await tab.upload(STAFF.encode())).json()["en"]
    monkeypatch.setattr(drafts, "MAX_BYTES", 500)
    await tab.write("prizes", "x" * 500)
    assert ("over its limit" in tab.alert, tab.state.prize_text.text) == (True, "")


async def test_a_prize_keeps_its_group_when_it_is_renamed_or_moved():
    tab = await Tab.open(names=STAFF, prizes="Tea\nBike × 3")
    await tab.state.choose_groups(tab.id, tab.state.prizes.lines[1].key, ["Legal"], False)
    assert tab.state.prizes.lines[1].warning.en == "Only 2 entrants can win this."
    for text in ("Tea\nBike × 0", "Tea\nBicycle", "Tea", "", "Bicycle\nTea"):
        await tab.write("prizes", text)
    assert [prize.group for prize in (await tab.seal()).prizes] == ["Legal", ""]


async def test_a_prize_for_a_group_that_has_gone_is_not_sealed():
    tab = await Tab.open(names=STAFF, prizes="Bike")
    await tab.state.choose_groups(tab.id, tab.state.prizes.lines[0].key, ["Legal"], False)
    await tab.state.choose(tab.id, "detail", "-1")
    assert (await tab.seal()).mode == "quick"
    assert "Legal" in tab.alert


async def test_pictures_are_shrunk_keep_their_transparency_and_outlast_the_draft():
    tab = await Tab.open(names="Ann\nBen", prizes="Bike")
    await tab.upload(png(), slot="background")
    removed = pictures.address(tab.state.form.background)
    await tab.state.remove_picture(tab.id, "background")
    await tab.upload(png((0, 0, 0, 0), (1500, 30)), slot="logo")
    assert "not a picture" in (await tab.upload(b"words", slot="logo")).json()["en"]
    setup = await tab.seal()
    logo = Image.open(io.BytesIO((await request("GET", pictures.address(setup.logo))).content))
    assert (logo.size, logo.getpixel((0, 0))[3], setup.background) == ((1000, 20), 0, "")
    assert ((await request("GET", removed)).status_code, set(folders_of(tab))) == (
        404,
        {setup.logo, setup.cells},
    )


async def test_a_drafts_folders_are_neither_photos_nor_pictures():
    tab = await Tab.open(names="Ann\nBen")
    host, [listed] = tab.state._player(), folders_of(tab)
    await files.save_upload("a photo " + host, {"a": b"a"}, host)
    assert (listed in folders_of(tab), await files.uploads(host)) == (True, ["a photo " + host])
    assert (await belongings.count(host, 9))[1:3] == (1, 1)
    assert (await request("GET", pictures.address(listed))).status_code == 404


@pytest.mark.usefixtures("migrated_database")
async def test_pruning_takes_old_drafts_with_their_files(monkeypatch):
    monkeypatch.setattr(pruning, "_GRACE_SECONDS", 0)
    old = await Tab.open(names="Ann\nBen")
    before = time.time()
    recent = await Tab.open(names="Cy\nDi")
    assert await pruning.delete_drafts(before) == 1
    await pruning.delete_unused_folders(before)
    assert (len(folders_of(old)), len(folders_of(recent))) == (0, 1)
