"""The limit on one player's stored games, and the way out of it."""

import uuid

import pytest

from rxgames.omok.analysis.state import OmokAnalysisState as State
from rxgames.table import deleting
from rxgames.table.cache import Cache
from rxgames.table.storage import allowance
from tests.support.states import game_of, visit


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(allowance, "BYTES_PER_PLAYER", 6000)
    monkeypatch.setattr(allowance, "_UNCHECKED_BYTES", 100)
    monkeypatch.setattr(allowance, "_MOST_CREDIT", 300)


async def fill(state):
    """Place a stone and take it back until that is refused."""
    for _ in range(100):
        await state.place(state.game_id, 7, 7, 0)
        await state.undo(state.game_id, 1)
        if state.alert:
            return


async def test_moves_and_new_games_stop_at_the_limit_until_the_largest_game_is_deleted(
    empty_database,
):
    secret = uuid.uuid4().hex
    kept, large = await visit(State, "moves=a1", secret), await visit(State, "moves=", secret)
    await fill(large)
    assert 6000 <= sum((await allowance.sizes(large._player())).values()) < 6300
    await kept.place(kept.game_id, 7, 7, 1)
    assert kept.alert.en.startswith("Your games have reached the limit")
    await kept.paste({"text": "b2"})
    assert kept.alert.en.startswith("Your games have reached the limit")
    assert not (await visit(State, "moves=a1")).alert

    await deleting.make_room(kept._player())
    assert list(await allowance.sizes(kept._player())) == [kept.game_id]
    await kept.place(kept.game_id, 7, 7, 1)
    assert len(game_of(kept).score.moves) == 2


async def test_the_limit_holds_after_a_restart():
    state = await visit(State, "moves=")
    await fill(state)
    allowance._accounts.clear()
    await fill(state)
    assert sum((await allowance.sizes(state._player())).values()) < 6600


async def test_a_player_with_room_to_spare_loses_no_game():
    state = await visit(State, "moves=a1")
    await deleting.make_room(state._player())
    assert list(await allowance.sizes(state._player())) == [state.game_id]


async def test_each_further_worker_exceeds_the_limit_by_one_credit_at_most(monkeypatch):
    state, workers = await visit(State, "moves="), [Cache(10) for _ in range(3)]
    for accounts in workers:  # each adds the games up while there is much room
        monkeypatch.setattr(allowance, "_accounts", accounts)
        allowance.spend(state._player(), 100)
        await allowance.check(state._player(), state._player())
    for accounts in workers:
        monkeypatch.setattr(allowance, "_accounts", accounts)
        await fill(state)
    last_move = 150
    assert sum((await allowance.sizes(state._player())).values()) < 6000 + 3 * (300 + last_move)
