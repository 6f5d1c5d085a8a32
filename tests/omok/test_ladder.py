"""Ranks, as a player earns them."""

import asyncio
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

import pytest
from msgspec.structs import replace

from rxgames.omok import computer
from rxgames.omok.actions import Tally
from rxgames.omok.computer import ladder
from rxgames.omok.state import OmokState
from rxgames.site.records.state import RecordsState
from rxgames.table.storage.database import database
from tests.support.browser import expect, ready
from tests.support.listings import games_counted, results
from tests.support.states import blank, eventually, following, game_of, visit


@pytest.fixture(autouse=True)
def _harmless_computer(monkeypatch):
    async def think(score, _level):
        return 0, len(score.moves)

    monkeypatch.setattr(computer, "think", think)
    monkeypatch.setattr("rxgames.omok.kind._PAUSES", {"omok": 0.01})


async def beat(query, player, *, hint=False):
    state = await visit(OmokState, query, player)
    async with following(state):
        if hint:
            await state.ask_hint(state.game_id)
        for col in range(5):
            await eventually(lambda: state.position.may_move)
            await state.place(state.game_id, 7, col)
    assert state.status == "won"
    await state.look_up_standing(state.game_id)
    return state


async def test_a_win_promotes_once_and_offers_the_next_rung():
    player = uuid.uuid4().hex
    standing = (await beat("opponent=easy", player)).standing
    assert (standing.words.en, standing.next) == ("You are promoted to 12 kyu!", "9k")
    for opponent in ("easy", "18k"):
        standing = (await beat(f"opponent={opponent}", player)).standing
        assert (standing.words.en, standing.next) == ("Your rank is 12 kyu.", "9k")
        assert standing.why_not.en == "Only a win against a level above 12 kyu promotes you."


@pytest.mark.parametrize(("beaten", "met"), [("easy", "9k"), ("hard", "hard")])
async def test_a_game_without_a_chosen_opponent_starts_on_the_next_rung(beaten, met):
    player = uuid.uuid4().hex
    assert (await visit(OmokState, "rule=renju", player)).panel.opponent == "18k"
    await beat(f"opponent={beaten}", player)
    assert (await visit(OmokState, "rule=renju", player)).panel.opponent == met


async def test_a_win_with_help_or_from_a_position_promotes_nobody():
    player = uuid.uuid4().hex
    standing = (await beat("opponent=hard", player, hint=True)).standing
    assert standing.why_not.en == "A win with hints earns no rank."
    standing = (await beat("opponent=hard&start=h1o1", player)).standing
    assert (standing.beaten, standing.next) == (0, "18k")
    assert standing.why_not.en == "Only a win from the empty board earns a rank."


async def test_a_win_that_was_not_ranked_is_not_told_to_beat_a_higher_level():
    player = uuid.uuid4().hex
    await beat("opponent=easy", player)
    elsewhere = await beat("opponent=hard", uuid.uuid4().hex)
    win = game_of(elsewhere)
    unranked = replace(win, setup=replace(win.setup, by=player))
    standing = await ladder.standing(player, elsewhere.game_id, unranked)
    assert standing.why_not.en.startswith("The server could not time this game")


async def test_the_top_rung_has_no_next_and_the_records_show_rank_but_no_time():
    player = uuid.uuid4().hex
    assert (await beat("opponent=hard", player)).standing.next == ""
    again = (await beat("opponent=hard", player)).standing
    assert again.why_not.en == "There is no rank above 3 dan."
    records = blank(RecordsState, "/records", player)
    await records.look_up()
    (card,) = records.cards
    assert [rank.name.ko for rank in records.ranks] == ["3단"]
    assert (card.level.en, card.tally.won, card.bests) == ("3 dan", 2, {})


async def test_undo_after_a_win_leaves_it_and_its_rank_and_starts_practice():
    player = uuid.uuid4().hex
    state = await beat("opponent=easy", player)
    won, moves = state.game_id, state.position.moves
    await state.practise(won)
    assert (state.game_id != won, state.position.moves) == (True, moves[:-1])
    assert state.news.remark.en.startswith("This is practice")
    await state.place(state.game_id, 7, 4)
    assert (state.status, state.shared_result, state.panel.tally) == ("won", None, Tally(black=1))
    assert await results(player) == {state.game_id: "finished", won: "won"}
    await state.look_up_standing(state.game_id)
    assert (state.standing.words.en, await games_counted(player)) == ("Your rank is 12 kyu.", 1)


async def test_a_shared_win_against_the_computer_names_its_hints():
    state = await beat("opponent=easy", uuid.uuid4().hex, hint=True)
    assert state.shared_result.words.en == "12 kyu · Won (with hints)"


def test_after_a_promotion_the_next_rung_is_the_one_main_button(browse, server, monkeypatch):
    page = browse("/", game=False)
    secret = page.evaluate("localStorage.player")

    async def win_twice():
        return [await beat("opponent=easy", secret) for _ in range(2)]

    with monkeypatch.context() as patch, ThreadPoolExecutor() as apart:  # Playwright has this loop
        patch.setenv("RXGAMES_DATABASE_URL", server.env["RXGAMES_DATABASE_URL"])
        database.cache_clear()
        try:
            wins = apart.submit(copy_context().run, asyncio.run, win_twice()).result()
        finally:
            database.cache_clear()
    for win, main in zip(wins, ["Play 9 kyu", "Rematch"], strict=True):
        page.goto(f"{server.url}/omok?game={win.game_id}")
        expect(ready(page).locator(".standing")).to_contain_text("12 kyu")
        expect(page.locator("main .primary:visible")).to_have_text([main])
