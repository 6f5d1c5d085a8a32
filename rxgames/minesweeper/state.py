"""Minesweeper's State: handlers that dispatch, and the vars that the page draws."""

from collections.abc import Mapping
from typing import ClassVar

import reflex as rx

from rxgames.minesweeper import levels
from rxgames.minesweeper.actions import (
    Chord,
    FlagCell,
    NewGame,
    NormalizeCell,
    OpenCell,
    Pause,
    QuestionCell,
    Resume,
)
from rxgames.minesweeper.game import Game
from rxgames.minesweeper.kind import MINESWEEPER
from rxgames.minesweeper.layers import Layers
from rxgames.minesweeper.view import Panel, View
from rxgames.table.state import Table


class MinesweeperState(Table, rx.State):
    _kind: ClassVar = MINESWEEPER

    snapshot: rx.Field[str] = rx.field("")
    earlier: rx.Field[str] = rx.field("")
    recent: rx.Field[str] = rx.field("")
    mines_left: rx.Field[int] = rx.field(0)
    panel: rx.Field[Panel] = rx.field(default_factory=Panel)

    _layers: Layers = Layers()

    @rx.event
    async def open_cell(self, game_id: str, row: int, col: int) -> None:
        await self._dispatch(game_id, OpenCell(row, col))

    @rx.event
    async def chord(self, game_id: str, row: int, col: int) -> None:
        await self._dispatch(game_id, Chord(row, col))

    @rx.event
    async def flag_cell(self, game_id: str, row: int, col: int) -> None:
        await self._dispatch(game_id, FlagCell(row, col))

    @rx.event
    async def question_cell(self, game_id: str, row: int, col: int) -> None:
        await self._dispatch(game_id, QuestionCell(row, col))

    @rx.event
    async def normalize_cell(self, game_id: str, row: int, col: int) -> None:
        await self._dispatch(game_id, NormalizeCell(row, col))

    @rx.event
    async def pause(self, game_id: str) -> None:
        await self._dispatch(game_id, Pause())

    @rx.event
    async def resume(self, game_id: str) -> None:
        await self._dispatch(game_id, Resume())

    @rx.event
    async def start_level(self, level: str) -> None:
        with self._refusals():
            await self._start(levels.at_level(level))

    @rx.event
    async def start_custom(self, form: dict[str, str]) -> None:
        with self._refusals():
            await self._start(levels.sized(form))

    async def _from_address(self, parameters: Mapping[str, str]) -> NewGame | None:
        return levels.from_address(parameters)

    async def _another(self, previous: Game | None) -> NewGame:
        return levels.like(previous.setup) if previous else levels.at_level("beginner")

    def _show(self, view: View) -> None:
        if view.panel.paused:
            self._layers = Layers()  # or the board would still lie under the changes that hide it
        self._layers = layers = self._layers.showing("".join(view.rows))
        self._set(snapshot=layers.snapshot, earlier=layers.earlier, recent=layers.recent)
        self._set(mines_left=view.mines_left, panel=view.panel)
