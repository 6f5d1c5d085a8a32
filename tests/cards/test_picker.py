"""The quick name picker, through the handlers that its page uses."""

import asyncio
import uuid
from collections import Counter
from random import Random

import pytest

from rxgames.cards.draw.drafts.draft import Text
from rxgames.cards.draw.drafts.state import DraftsState
from rxgames.cards.draw.picker import hat as hats
from rxgames.cards.draw.picker.state import PickerState
from rxgames.cards.draw.state import DrawState
from rxgames.table import deleting
from rxgames.table.identity import introduction
from rxgames.table.storage import drafts
from tests.cards.drafting import beside
from tests.support.states import blank, one_press


async def picker(text=None, secret=None):
    state = blank(PickerState, "/draw?pick=name", secret or uuid.uuid4().hex)
    await state.sit()
    if text is not None:
        await write(state, text)
    return state


async def write(state, text):
    await state.write(text, state.box.version, str(id(state)))


async def pick(state, text=None):
    if text is not None:
        await write(state, text)
    await state.pick(state.box.text if text is None else text)


def notes(state):
    return " ".join(note.en for note in state.view.notes)


def picked(state):
    return [one.label for one in state.view.picked]


async def test_nobody_comes_twice_until_starting_over():
    state = await picker()
    await pick(state, "Ann\nBen\nCy")
    await pick(state)
    await pick(state)
    assert sorted(picked(state)) == ["Ann", "Ben", "Cy"]
    assert state.view.shown == picked(state)[0]
    await pick(state)
    assert "Everyone has had a turn" in state.alert.en

    order = picked(state)
    await state.start_over()
    await state.start_over()
    assert (state.view.waiting, state.view.shown) == (("Ann", "Ben", "Cy"), "")
    await state.undo()
    assert picked(state) == order


async def test_a_name_that_is_put_back_can_come_again():
    state = await picker("Ann\nBen")
    await pick(state)
    await pick(state)
    await state.put_back("Ann", 1)
    await pick(state)
    assert picked(state) == ["Ann", "Ben"]


def test_everyone_who_is_left_has_the_same_chance():
    hat, rng = hats.write(hats.Hat(), Text("Ann\nBen\nAnn\nCy")), Random(1)
    hat = hats.pick(hat, rng)
    counts = Counter(hats.pick(hat, rng).shown for _ in range(3000))
    assert set(counts) == set(hat.waiting)
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann, Ben, Cy", ("Ann", "Ben", "Cy")),
        (" Sam \r\n\r\nBo\r\nSam", ("Sam (1)", "Bo", "Sam (2)")),
        ("No\tName\tMark\n1\tAnn Lee\t90\n2\tBen Ng\t85", ("Ann Lee", "Ben Ng")),
        ("번호\t이름\n1\t김하늘\n2\t이바다", ("김하늘", "이바다")),
        ("ann@x.org\nann@y.org\nBen <b@x.org>", ("ann@… (1)", "ann@… (2)", "Ben")),
        ("김하늘 이바다 박구름 정노을 최별", ("김하늘", "이바다", "박구름", "정노을", "최별")),
        ("<b>Ann</b>\nŁukasz", ("<b>Ann</b>", "Łukasz")),
    ],
)
async def test_a_list_is_read_as_it_is_pasted(text, names):
    assert (await picker(text)).view.waiting == names


async def test_a_line_that_may_be_no_name_stays_in_and_is_pointed_out():
    state = await picker("Class list 2027\nAnn Lee\nBen Ng\nCy Young")
    assert len(state.view.waiting) == 4
    assert "Class list 2027" in notes(state)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("No\nYes\nMaybe", "Not taken as names: No."),
        ("Sam, Alex, Mia\nNoah, Bo, Zoe", "Are these the right names?"),
        ("Sam\nBo\nSam\nSam", "Listed more than once: Sam."),
    ],
)
async def test_nothing_is_guessed_or_left_out_in_silence(text, note):
    assert note in notes(await picker(text))


async def test_a_column_that_was_chosen_for_one_list_is_not_used_for_the_next():
    state = await picker("Name\tNickname\nAnn Lee\tAnnie\nBen Ng\tBenny")
    await state.choose_column("1")
    await write(state, "Name\tMark\nCy Fox\t90\nDi Wu\t85")
    assert state.view.waiting == ("Cy Fox", "Di Wu")


async def test_a_tab_neither_overwrites_nor_picks_from_a_list_that_it_has_not_seen():
    one = await picker("Ann")
    other = await picker("Ann\nBen", one.secret)
    await pick(one, "Ann\nCy")
    assert (one.box.text, one.picks) == (other.box.text, 0)
    assert "differs" in one.alert.en


async def test_editing_the_list_keeps_who_has_been_picked():
    state = await picker("Jonh")
    await pick(state)
    for text in ("Ann\nJonh", "Ann\nJo", "Ann\nJohn", "Ann", "", "John\nBen\nAnn"):
        await write(state, text)
    assert (picked(state), state.view.waiting) == (["John"], ("Ben", "Ann"))
    await write(state, "Zoe\nBen\nAnn")
    assert (picked(state), state.view.shown) == ([], "")


async def test_another_column_keeps_who_has_been_picked():
    state = await picker("Name\tNickname\nAnn Lee\tAnnie\nBen Ng\tBenny")
    await pick(state)
    first = state.view.shown
    await state.choose_column("1")
    assert picked(state) == [{"Ann Lee": "Annie", "Ben Ng": "Benny"}[first]]


async def test_one_press_picks_one_name():
    state = await picker("Ann\nBen\nCy")
    for _ in one_press(state, 2):
        await pick(state)
    assert len(picked(state)) == 1


@pytest.mark.usefixtures("migrated_database")
async def test_two_tabs_never_pick_the_same_name():
    one = await picker("Ann\nBen")
    other = await picker(secret=one.secret)
    await asyncio.gather(pick(one), pick(other))
    assert {one.view.shown, other.view.shown} == {"Ann", "Ben"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n".join(f"Kim {n}" for n in range(1001)), "up to 1,000 names"),
        ("Ann\n" + "x" * 81, "80"),
    ],
    ids=["many", "long"],
)
async def test_a_list_past_a_limit_is_kept_but_not_picked_from(text, message):
    state = await picker()
    await pick(state, text)
    assert message in notes(state)
    assert (state.box.text, state.picks, bool(state.alert)) == (text, 0, True)


async def test_too_much_text_leaves_the_saved_list_alone():
    state = await picker("Ann")
    await write(state, "Ben\n" * 5001)
    assert "20,000" in state.alert.en
    await state.pick("Ben\n" * 5001)
    assert (state.box.text, state.picks) == ("Ann", 0)


async def test_the_list_is_remembered_for_its_player_alone_until_it_is_deleted():
    state = await picker("Ann\nBen")
    await pick(state)
    assert (await picker(secret=state.secret)).view == state.view
    assert (await picker()).box.text == ""
    await state.delete()
    player = state._tab().player
    assert (state.box.text, await drafts.read(player, player)) == ("", None)


async def test_the_list_is_not_counted_as_a_draft():
    described, is_known = await introduction((await picker("Ann"))._tab().player)
    assert ("0 photos, a list of names" in repr(described), "draft" in repr(described)) == (
        True,
        False,
    )
    assert is_known


async def test_the_list_goes_with_its_player():
    state = await picker("Ann\nBen")
    await deleting.delete_player(state._tab().player)
    assert (await picker(secret=state.secret)).box.text == ""


async def test_the_picker_makes_no_game_and_no_prize_draw():
    state = await picker("Ann\nBen")
    form = beside(state, DraftsState)
    await form.list_draws()
    await form.open(state._tab().player)
    assert (beside(state, DrawState).game_id, form.drafts, form.form.id) == ("", (), "")
