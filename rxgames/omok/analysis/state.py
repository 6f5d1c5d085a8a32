"""The State of the analysis board."""

import asyncio
from collections.abc import Mapping
from typing import ClassVar

import reflex as rx

from rxgames.omok import computer, notation
from rxgames.omok.analysis import setups
from rxgames.omok.analysis.kind import ANALYSIS
from rxgames.omok.analysis.rules import Game, NewAnalysis, ShowLine, Try, Undo
from rxgames.omok.analysis.view import Report, View, report
from rxgames.omok.commentary.review import Review
from rxgames.omok.engine.advice import advise
from rxgames.omok.setups import rule_named
from rxgames.omok.state import Reviews, UsualRule
from rxgames.table import Refused, pool

_SETTLING_SECONDS = 0.15
"""Someone who steps through a line starts no search until they pause."""


class OmokAnalysisState(Reviews, UsualRule, rx.State):
    _kind: ClassVar = ANALYSIS

    view: rx.Field[View] = rx.field(default_factory=View)
    report: rx.Field[Report | None] = rx.field(None)

    @rx.event
    async def place(self, game_id: str, row: int, col: int, seen: int) -> None:
        await self._dispatch(game_id, Try((row, col), seen))

    @rx.event
    async def pass_turn(self, game_id: str, seen: int) -> None:
        await self._dispatch(game_id, Try(None, seen))

    @rx.event
    async def show_line(self, game_id: str, number: int) -> None:
        await self._dispatch(game_id, ShowLine(number))

    @rx.event
    async def undo(self, game_id: str, seen: int) -> None:
        await self._dispatch(game_id, Undo(seen))

    @rx.event
    async def paste(self, form: dict[str, str]) -> None:
        rule = rule_named(self.view.rule or self._usual_rule())
        await self._start(setups.from_text(form.get("text", ""), rule))

    @rx.event
    async def choose_rule(self, game_id: str, rule: str) -> None:
        """Open the line on show under another rule."""
        game = (await self._find(game_id)).game
        await self._start(setups.under(rule_named(rule), game.score.moves, game.set_up))

    @rx.event
    def open_review(self, game_id: str) -> None:
        """The page then asks for the review, and asks again after a break in the connection."""
        if game_id == self.game_id:
            self._set(review=Review(left=len(self.view.position.moves) + 1))

    @rx.event(background=True, supersedes=True)
    async def advise(self, about: str, moves: str) -> None:
        """Search the position after `moves`. The next call cancels this one."""
        await asyncio.sleep(_SETTLING_SECONDS)
        try:
            rule = (await self._find(about)).game.setup.rule
            if (score := notation.played(notation.read(moves), rule)).result:
                return
            advice = await pool.slow.run(advise, score.board, score.turn, computer.SECONDS)
            found = report(score, moves, advice)
        except Refused as refusal:
            found = Report(0, (), moves, (), refusal.words)
        async with self:
            if self.game_id == about:
                self._set(report=found)

    def _reset(self) -> None:
        self._set(report=None, review=None)

    def _show(self, view: View) -> None:
        if view.position != self.view.position:
            self._set(review=None)
        self._set(view=view)

    async def _from_address(self, parameters: Mapping[str, str]) -> NewAnalysis | None:
        if "moves" not in parameters:
            return None
        return setups.from_address(parameters, self._usual_rule())

    async def _another(self, previous: Game | None) -> NewAnalysis:
        return NewAnalysis(previous.setup.rule if previous else self._usual_rule())
