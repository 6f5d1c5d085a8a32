"""The State: the var that the page draws, and the handlers that it calls."""

from typing import ClassVar

import reflex as rx

from examples.connect_four.actions import Drop, NewGame, Opponent
from examples.connect_four.game import Game
from examples.connect_four.kind import CONNECT_FOUR
from examples.connect_four.view import View
from rxgames.table.state import Table


class ConnectFourState(Table, rx.State):
    _kind: ClassVar = CONNECT_FOUR

    view: rx.Field[View] = rx.field(default_factory=View)

    @rx.event
    async def drop(self, game_id: str, col: int) -> None:
        await self._dispatch(game_id, Drop(col))

    @rx.event
    async def choose(self, opponent: Opponent) -> None:
        await self._start(NewGame(opponent))

    async def _another(self, previous: Game | None) -> NewGame:
        return NewGame(previous.opponent) if previous else NewGame()
