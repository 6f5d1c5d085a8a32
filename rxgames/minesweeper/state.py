"""Minesweeper's State: handlers that dispatch, and the vars that the page draws."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import reflex as rx
from msgspec.structs import replace
from reflex.event import EventSpec

from rxgames.minesweeper import actions as do
from rxgames.minesweeper import setups
from rxgames.minesweeper.boards import daily, importing, races
from rxgames.minesweeper.boards.downloads import board_address
from rxgames.minesweeper.boards.layers import Layers
from rxgames.minesweeper.boards.marks import next_mark
from rxgames.minesweeper.game import Game
from rxgames.minesweeper.hints.view import Assist
from rxgames.minesweeper.kind import MINESWEEPER
from rxgames.minesweeper.results import rankings
from rxgames.minesweeper.results.details import Details, details
from rxgames.minesweeper.results.review import Review, review
from rxgames.minesweeper.view import Panel, View, position_before_loss
from rxgames.table import Refused, pool
from rxgames.table.challenges import ChallengeTable
from rxgames.table.live import LiveGame
from rxgames.table.state import quiet
from rxgames.ui.events import save
from rxgames.ui.words import Words


class MinesweeperState(ChallengeTable, rx.State):
    _kind: ClassVar = MINESWEEPER

    snapshot: rx.Field[str] = rx.field("")
    earlier: rx.Field[str] = rx.field("")
    recent: rx.Field[str] = rx.field("")
    ahead_snapshot: rx.Field[str] = rx.field("")
    ahead_earlier: rx.Field[str] = rx.field("")
    ahead: rx.Field[str] = rx.field("")
    """The look-ahead's top layer."""
    mines_left: rx.Field[int] = rx.field(0)
    panel: rx.Field[Panel] = rx.field(default_factory=Panel)
    assist: rx.Field[Assist] = rx.field(default_factory=Assist)
    review: rx.Field[Review | None] = rx.field(None)
    details: rx.Field[Details | None] = rx.field(None)
    standing: rx.Field[Words | None] = rx.field(None)

    _layers: Layers = Layers()
    _ahead_layers: Layers = Layers()

    @rx.event
    async def open_cell(self, game_id: str, row: int, col: int, chords: bool = True) -> None:
        await self._dispatch(game_id, do.OpenCell(row, col, chords=chords))

    @rx.event
    async def chord(self, game_id: str, row: int, col: int) -> None:
        await self._dispatch(game_id, do.Chord(row, col))

    @rx.event
    async def mark_cell(self, game_id: str, row: int, col: int, seen: str, questions: bool) -> None:
        """Give a cell the mark that follows the face `seen`."""
        questions = questions and not self.panel.classic
        await self._dispatch(game_id, next_mark(row, col, seen, questions=questions))

    @rx.event
    async def pause(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Pause())

    @rx.event
    async def resume(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Resume())

    @rx.event
    async def hint(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Hint())

    @rx.event
    async def show_odds(self, game_id: str, on: bool) -> None:
        await self._dispatch(game_id, do.ShowOdds(on))

    @rx.event
    async def choose_level(self, level: str, no_guess: bool, grade: str) -> None:
        await self._start(setups.at_level(level, no_guess, grade))

    @rx.event
    async def start_custom(self, form: dict[str, str]) -> None:
        no_guess = self.panel.no_guess and self.panel.level == "custom"
        await self._start(setups.graded(setups.sized(form), no_guess, self.panel.grade))

    @rx.event
    async def start_like(self, game_id: str, no_guess: bool, grade: str) -> None:
        setup = setups.like((await self._find(game_id)).game.setup)
        await self._start(setups.graded(setup, no_guess, grade))

    @rx.event
    async def start_daily(self) -> None:
        await self._start(await daily.board())

    @rx.event
    async def race(self, game_id: str) -> None:
        """Open a race on a new board of this game's size."""
        live = await self._find(game_id)
        await self._race(live, live.game.setup)

    @rx.event
    async def send_board(self, game_id: str) -> None:
        """Give a link at which friends try to beat a finished game."""
        live = await self._finished(game_id)
        await self._send(live, races.same_board(live.game, await live.log.actions()))

    @rx.event
    async def import_text(self, form: dict[str, str]) -> None:
        await self._start(importing.read_text(form.get("text", "")))

    @rx.event
    async def practise(self, game_id: str) -> None:
        """Start a practice game from the position just before the move that lost."""
        game = (await self._finished(game_id)).game
        position = position_before_loss(game) or "#" * len(game.cells)
        setup = replace(game.setup, layout=game.layout, position=position)
        await self._start(setup, alone=self.seat.in_challenge)  # the others may still be racing

    @rx.event
    async def export(self, game_id: str, as_text: bool) -> EventSpec:
        return save(board_address(await self._finished(game_id), as_text=as_text))

    @rx.event
    @quiet
    async def look_up_rank(self, game_id: str) -> None:
        if game_id == self.game_id and not self.seat.bystander:
            self._set(standing=await rankings.standing(game_id))

    @rx.event(background=True, supersedes=True)
    async def load_figures(self, about: str) -> None:
        """Work out a finished game's further figures, with its pace or what lost it."""
        found = await self._study(about, pool.searches, details)
        async with self:
            if self.game_id == about:
                self._set(details=found)

    @rx.event
    def open_review(self) -> None:
        self.reviewing = True

    @rx.event(background=True, supersedes=True)
    async def load_review(self, about: str) -> None:
        """Judge a finished game's moves. In the background, so the next game need not wait."""
        found = await self._study(about, pool.slow, review)
        async with self:
            if self.reviewing and self.game_id == about:
                self._set(review=found, reviewing=found is not None)

    @rx.event
    def close_review(self) -> None:
        self._set(review=None, reviewing=False)

    async def _study(self, game_id: str, lane: pool.Lane, job: Callable[..., Any]) -> Any:
        """Run a job on a finished game's actions. If that is refused, say why and return None."""
        try:
            setup, *moves = await (await self._finished(game_id)).log.actions()
            return await lane.run(job, setup, moves)
        except Refused as refusal:
            async with self:
                if self.game_id == game_id:
                    self._refuse(refusal.words)

    async def _finished(self, game_id: str) -> LiveGame[Game]:
        """Find a game, and refuse unless it is over. For anything that would reveal the mines."""
        live = await self._find(game_id)
        await live.catch_up()
        if not live.game.halted:
            raise Refused("minesweeper.not_over")
        return live

    def _reset(self) -> None:
        super()._reset()
        self._set(review=None, details=None, standing=None)

    async def _arrived(self, live: LiveGame[Game], parameters: Mapping[str, str]) -> None:
        """A link to someone else's finished game opens on its replay."""
        if "game" in parameters and self.seat.bystander and not self.seat.seated:
            self._set(reviewing=True)

    async def _from_address(self, parameters: Mapping[str, str]) -> do.NewGame | None:
        return await daily.board() if "daily" in parameters else setups.from_address(parameters)

    async def _another(self, previous: Game | None) -> do.NewGame:
        return setups.like(previous.setup) if previous else setups.at_level("beginner")

    def _show(self, view: View) -> None:
        if view.panel.paused:
            # Start again, or the browser would still have the board in its snapshot.
            self._layers = Layers()
        self._layers = layers = self._layers.showing("".join(view.rows))
        self._set(snapshot=layers.snapshot, earlier=layers.earlier, recent=layers.recent)
        if (ahead := self._ahead_layers.showing(view.ahead)) != self._ahead_layers:
            self._ahead_layers = ahead
            self._set(ahead_snapshot=ahead.snapshot, ahead_earlier=ahead.earlier)
            self._set(ahead=ahead.recent)
        self._set(mines_left=view.mines_left, panel=view.panel, assist=view.assist)
