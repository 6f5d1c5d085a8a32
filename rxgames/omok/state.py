"""The States of omok and tic-tac-toe: handlers that dispatch, and the vars that the pages draw."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar
from urllib.parse import urlencode

import reflex as rx
from msgspec.structs import replace

from rxgames.omok import actions as do
from rxgames.omok import kind, setups
from rxgames.omok.commentary.review import Review, review
from rxgames.omok.computer import ladder
from rxgames.omok.computer.ladder import Standing
from rxgames.omok.engine.levels import LEVELS
from rxgames.omok.game import Game
from rxgames.omok.notation.downloads import SGF
from rxgames.omok.rules.board import Rule
from rxgames.omok.view import News, Panel, Position, View
from rxgames.table import Refused, one_of
from rxgames.table.live import LiveGame
from rxgames.table.state import OtherRoute, Table, quiet
from rxgames.ui.events import save
from rxgames.ui.negotiation import language_of


class InARow(Table, mixin=True):
    """All that the two games have in common, which is nearly everything."""

    _variant: ClassVar[setups.Variant]

    position: rx.Field[Position] = rx.field(default_factory=Position)
    news: rx.Field[News] = rx.field(default_factory=News)
    panel: rx.Field[Panel] = rx.field(default_factory=Panel)
    leaving_for: rx.Field[str] = rx.field("")
    """The opponent that the player chose in the middle of an online game, until they confirm."""

    @rx.event
    async def place(self, game_id: str, row: int, col: int, seen: int | None = None) -> None:
        await self._dispatch(game_id, do.Place(row, col, seen))

    @rx.event
    async def undo(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Undo())

    @rx.event
    async def practise(self, game_id: str) -> None:
        """What Undo does after a result, which is final."""
        if setup := setups.practice((await self._find(game_id)).game, self._player()):
            await self._start(setup)

    @rx.event
    async def answer_undo(self, game_id: str, allow: bool) -> None:
        await self._dispatch(game_id, do.AnswerUndo(allow))

    @rx.event(temporal=True)
    async def offer_draw(self, game_id: str) -> None:
        await self._dispatch(game_id, do.OfferDraw())

    @rx.event(temporal=True)
    async def answer_draw(self, game_id: str, accept: bool) -> None:
        await self._dispatch(game_id, do.AnswerDraw(accept))

    @rx.event(temporal=True)
    async def resign(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Resign())

    @rx.event
    async def ask_hint(self, game_id: str) -> None:
        await self._dispatch(game_id, do.AskHint())

    @rx.event
    async def choose(self, game_id: str, option: str, value: str) -> None:
        """Start a game like this one, but for one option. Walking out on an opponent asks first."""
        game = (await self._find(game_id)).game
        setup = setups.changed(game, self._player(), {option: value})
        if game.score.moves and setups.is_bound(game, self._player()):
            self._set(leaving_for=setup.opponent)
        else:
            await self._start(setup)

    @rx.event(temporal=True)
    async def leave_game(self, game_id: str) -> None:
        """The answer to that question is yes. Against a clock, leaving is resigning."""
        live, player, opponent = await self._find(game_id), self._player(), self.leaving_for
        self._set(leaving_for="")
        if opponent and game_id == self.game_id:
            setup = setups.changed(live.game, player, {"opponent": opponent})
            if live.game.setup.timed and setups.is_bound(live.game, player):
                await live.play(do.Resign(by=player))
            await self._start(setup)

    @rx.event
    def stay(self) -> None:
        self._set(leaving_for="")

    @rx.event(temporal=True)
    async def new_opponent(self, game_id: str) -> None:
        """Start a game like this one, and leave the other player behind."""
        await self._leave(game_id, setups.afresh((await self._find(game_id)).game.setup))

    def _reset(self) -> None:
        self._set(leaving_for="")

    async def _from_address(self, parameters: Mapping[str, str]) -> do.NewGame | None:
        if parameters.keys().isdisjoint(setups.OPTIONS):
            return None
        return self._variant.chosen(await self._default(), parameters)

    async def _another(self, previous: Game | None) -> do.NewGame:
        return setups.rematch(previous, self._player()) if previous else await self._default()

    async def _default(self) -> do.NewGame:
        return self._variant.usual

    def _show(self, view: View) -> None:
        self._set(position=view.position, news=view.news, panel=view.panel)
        if view.position.may_move and self._refused == "omok.not_your_turn":
            self._set(alert=None)


class TicTacToeState(InARow, rx.State):
    _kind: ClassVar = kind.TIC_TAC_TOE
    _variant: ClassVar = setups.TIC_TAC_TOE


class UsualRule(rx.State, mixin=True):
    """For the pages of omok: the rule of a game for which none is asked."""

    # The browser writes these, as JSON. See ui/preferences.py.
    language: str = rx.LocalStorage(name="language")
    remembered_rule: str = rx.LocalStorage(name="omok_rule")

    def _usual_rule(self) -> Rule:
        """The one that the player chose last, or else the usual one in their language."""
        if (remembered := self.remembered_rule.strip('"')) in setups.OMOK.rules:
            return remembered
        asked = self.router.url.query_parameters.get("lang", "")
        language = language_of(asked, self.language, self.router.headers.accept_language)
        return "omok" if language == "ko" else "freestyle"


class Reviews(Table, mixin=True):
    """For the pages of omok on which a game is reviewed. Their games have a score and a result."""

    review: rx.Field[Review | None] = rx.field(None)

    @rx.event(background=True, supersedes=True)
    async def load_review(self, about: str) -> None:
        """Show the review as it grows, for as long as the page shows the same stones."""
        with suppress(Refused):  # the page has gone on to another game
            live = await self._find(about)
            game = live.game
            if isinstance(game, Game) and not game.result:
                return
            async for so_far in review(game.score, game.result, game.set_up):
                async with self:
                    if self.game_id != about or live.game.score != game.score:
                        return
                    self._set(review=so_far)


class OmokState(InARow, Reviews, UsualRule, rx.State):
    _kind: ClassVar = kind.OMOK
    _variant: ClassVar = setups.OMOK

    standing: rx.Field[Standing] = rx.field(default_factory=Standing)
    opens_review: rx.Field[bool] = rx.field(False)
    """Whether the address asked for the move that decided the game."""

    @rx.event
    @quiet
    async def look_up_standing(self, game_id: str) -> None:
        game = (await self._find(game_id)).game
        self._set(standing=await ladder.standing(self._player(), game_id, game))

    @rx.event
    async def try_again(self, game_id: str, step: int) -> None:
        """Practise from the loser's turn at a step of the review. A room stays where it is."""
        game = (await self._find(game_id)).game
        if setup := setups.second_try(game, self._player(), step):
            await self._start(setup, alone=game.online)

    @rx.event
    def note_reviewing(self, game_id: str, on: bool) -> None:
        """Stepping through a game happens in the browser, which only says whether it is."""
        if game_id == self.game_id:
            self._set(reviewing=on)

    @rx.event
    async def download(self, game_id: str) -> Any:
        return save(SGF.address((await self._find(game_id)).id))

    async def _from_address(self, parameters: Mapping[str, str]) -> do.NewGame | None:
        if "moves" in parameters:
            raise OtherRoute(f"{setups.ANALYSIS_ROUTE}?{urlencode(parameters)}")
        if one_of(parameters.get("daily", "0"), ("0", "1"), "daily") == "1":
            raise OtherRoute(f"{setups.PUZZLES_ROUTE}?{urlencode(parameters)}")
        return await super()._from_address(parameters)

    async def _default(self) -> do.NewGame:
        """Against the level that the player has to beat next."""
        level = (await ladder.standing(self._player(), "")).next or LEVELS[-1]
        return replace(self._variant.usual, rule=self._usual_rule(), opponent=level)

    def _reset(self) -> None:
        self._set(leaving_for="", review=None, standing=replace(self.standing, why_not=None))

    async def _arrived(self, live: LiveGame[Game], parameters: Mapping[str, str]) -> None:
        self._set(opens_review="review" in parameters and live.finished)
