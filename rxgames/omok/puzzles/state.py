"""The State of omok's puzzles."""

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar

import reflex as rx

from rxgames.omok.actions import AskHint
from rxgames.omok.puzzles import rules, setups
from rxgames.omok.puzzles.kind import PUZZLES
from rxgames.omok.puzzles.rules import Game, NewPuzzle
from rxgames.omok.puzzles.view import View
from rxgames.omok.state import UsualRule
from rxgames.table import Refused
from rxgames.table.state import Table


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
