import asyncio
from unittest.mock import AsyncMock

from rxgames.minesweeper.actions import NewGame
from rxgames.minesweeper.boards import laying
from rxgames.minesweeper.hints import finding
from rxgames.table import pool


async def test_a_board_is_laid_while_hopeless_ones_are_still_being_tried():
    await laying.lay(NewGame(9, 9, 10), 0)
    sizes = [(100, 100, 4500), (100, 100, 4500), (32, 32, 900)]
    hopeless = [asyncio.create_task(laying.lay(NewGame(*size), 0)) for size in sizes]
    await asyncio.sleep(0)
    assert len(await laying.lay(NewGame(9, 9, 10), 0)) == 10
    assert not any(task.done() for task in hopeless[:2])
    for task in hopeless:
        task.cancel()
    await asyncio.wait(hopeless)


async def test_a_board_that_takes_more_than_a_moment_is_still_laid(monkeypatch):
    monkeypatch.setattr(laying, "_QUICK_SECONDS", 0)
    assert len(await laying.lay(NewGame(30, 16, 99), 0)) == 99


async def test_hints_and_odds_stay_out_of_the_quick_lane(monkeypatch):
    monkeypatch.setattr(pool.quick, "run", AsyncMock(side_effect=AssertionError))
    assert 1 in (await pool.searches.run(finding.advise, ["0##"], 1)).safe
    assert (await pool.searches.run(finding.odds, ["0##"], 1)).known
