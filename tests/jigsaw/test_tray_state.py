"""Trays, undo, the pause and the piece count, through the State's handlers."""

import pytest

from rxgames.jigsaw import kind
from rxgames.jigsaw.rules import trays
from rxgames.jigsaw.state import JigsawState
from rxgames.jigsaw.together import hands
from rxgames.jigsaw.together.hands import Grip
from tests.jigsaw.chooser import form_of, switch
from tests.jigsaw.test_state import cut, teammate_of
from tests.support.states import eventually, following, game_of, restart, update, visit


async def test_teammates_share_trays_and_each_can_undo_after_a_restart():
    host = await cut(await visit(JigsawState, "pieces=4"))
    guest, game = await teammate_of(host), host.game_id
    with hands.watching(lambda: game_of(host)) as above:
        above.move("left", guest.seat.player, Grip((0,)))
        await host.fill_trays(game, [("Sky", [0, 1])])
    await guest.rename_tray(game, 1, "<b>하늘</b>")
    await guest.put_in_tray(game, 1, [2])
    await update(host)
    assert [tray.name for tray in host.trays] == ["<b>하늘</b>"]
    restart()
    host = await visit(JigsawState, f"game={game}", host.secret)
    assert (trays.contents(game_of(host).table, 1), host.can_undo) == ([1, 2], True)
    await host.undo(game)
    assert (trays.contents(game_of(host).table, 1), host.can_undo) == ([2], False)


async def test_an_open_page_shows_the_pause(monkeypatch):
    monkeypatch.setattr(kind, "PAUSE_AFTER", 0.05)
    state = await cut(await visit(JigsawState, "pieces=4"))
    async with following(state):
        await state.drop(state.game_id, 0, 400, 400, 0)
        await eventually(lambda: state.panel.paused)
    await state.drop(state.game_id, 0, 410, 400, 0)
    assert not state.panel.paused


async def test_switching_there_and_back_keeps_both_cuts():
    state = await visit(JigsawState, "cols=3&rows=2&limit=0")
    await switch(state, True)
    await form_of(state).open_form(state.game_id)
    form_of(state).type_in("pieces", "1,000")
    form_of(state).set_switch("turned", True)
    await form_of(state).start_chosen()
    await switch(state, False)
    assert (state.panel.cols, state.panel.rows, state.panel.limit) == (3, 2, 0)
    state.screen = "upright"
    await switch(state, True)
    assert (state.panel.asked, state.panel.count, state.panel.turned) == (1000, 999, True)


async def test_the_form_keeps_the_count_too():
    state = await visit(JigsawState, "pieces=12")
    await form_of(state).open_form(state.game_id)
    form_of(state).set_switch("interlocking", False)
    await form_of(state).start_chosen()
    await form_of(state).open_form(state.game_id)
    assert (form_of(state).choice.interlocking, form_of(state).choice.pieces) == (False, "12")
    await switch(state, True)
    assert state.panel.asked == 12


@pytest.mark.parametrize("stored", ["{", "[]", '{"jigsaw": ["9999", false]}'])
async def test_a_switch_works_whatever_the_browser_has_stored(stored):
    state = await visit(JigsawState)
    form_of(state).cuts = stored
    await switch(state, True)
    assert (state.panel.asked, state.alert) == (100, None)


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("300", "20 × 15 = 300 pieces"),
        ("1,000", "37 × 27 = 999 pieces: the best fit to 1,000 for this picture's shape."),
        ("1 000", "37 × 27 = 999 pieces: the best fit to 1,000 for this picture's shape."),
        ("1,00", None),
    ],
)
async def test_the_form_explains_the_count(typed, note):
    state = await visit(JigsawState)
    form_of(state).set_switch("interlocking", True)
    form_of(state).type_in("pieces", typed)
    assert (form_of(state).advice.note and form_of(state).advice.note.en) == note
