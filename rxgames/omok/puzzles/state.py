"""Omok's puzzles as the table runs them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar

import reflex as rx

from rxgames.omok.actions import AskHint
from rxgames.omok.puzzles import rules, setups
from rxgames.omok.puzzles.judge import judge, solution
from rxgames.omok.puzzles.rules import Game, NewPuzzle
from rxgames.omok.puzzles.view import View, title, view
from rxgames.omok.state import UsualRule
from rxgames.table import Action, Cover, Due, Kind, Refused, Summary, pool
from rxgames.table.state import Table
from rxgames.ui.words import joined, say

_PAUSE = 0.4
"""The reply never comes sooner, so that it is seen as a move."""


async def _resolve(game: Game, intent: Action) -> Action:
    if isinstance(intent, rules.ShowSolution):
        line = await pool.searches.run(solution, game.score, game.lead, game.deep_moves)
        return rules.ShowSolution(line)
    return intent


def _due(game: Game) -> Due | None:
    if not game.awaits_judge:
        return None
    at = game.attempted_at + _PAUSE
    return Due(at, lambda: pool.searches.run(judge, game.shown, game.deep_moves))


def _summary(game: Game) -> Summary:
    level = "puzzles.level_daily" if game.setup.day else "puzzles.level"
    is_late = game.setup.day and game.attempted_at >= game.setup.deadline(game.setup.day)
    caveats = (*game.helped, "late") if is_late else game.helped
    return Summary(game.status, level, ranked=not caveats, caveats=caveats)


PUZZLES = Kind[Game](
    name=setups.KIND,
    actions=NewPuzzle | rules.Play,
    begin=rules.begin,
    reduce=rules.reduce,
    view=view,
    summary=_summary,
    caption=lambda game: joined(" · ", [say("puzzles.title"), title(game.setup)]),
    resolve=_resolve,
    due=_due,
    clearable=lambda _game: True,
    daily=setups.DAILY,
    cover=lambda setup: Cover(title(setup)),
)


class OmokPuzzleState(Table, UsualRule, rx.State):
    _kind: ClassVar = PUZZLES

    view: rx.Field[View] = rx.field(default_factory=View)

    @rx.event
    async def place(self, game_id: str, row: int, col: int, seen: int | None = None) -> None:
        await self._dispatch(game_id, rules.Attempt(row, col, seen))

    @rx.event
    async def try_again(self, game_id: str) -> None:
        await self._dispatch(game_id, rules.TryAgain())

    @rx.event
    async def ask_hint(self, game_id: str) -> None:
        await self._dispatch(game_id, AskHint())

    @rx.event(temporal=True)
    async def show_solution(self, game_id: str) -> None:
        await self._dispatch(game_id, rules.ShowSolution())

    @rx.event
    async def choose(self, wish: str) -> None:
        await self._start(await self._puzzle(wish))

    async def _from_address(self, parameters: Mapping[str, str]) -> NewPuzzle | None:
        return await self._puzzle("daily") if "daily" in parameters else None

    async def _another(self, previous: Game | None) -> NewPuzzle:
        if previous and previous.setup.wish:
            with suppress(Refused):  # no missed win is left
                return await self._puzzle(previous.setup.wish, previous.setup)
        return await self._puzzle("", previous.setup if previous else None)

    async def _puzzle(self, wish: str, shown: NewPuzzle | None = None) -> NewPuzzle:
        return await setups.puzzle_for(self._player(), wish, self._usual_rule(), shown)
