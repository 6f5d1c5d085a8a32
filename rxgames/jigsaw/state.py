"""The puzzles' State: handlers that dispatch, and the vars to draw."""

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar

import reflex as rx
from msgspec.structs import replace

from rxgames.jigsaw import actions as do
from rxgames.jigsaw import setups
from rxgames.jigsaw.cutter import cutting
from rxgames.jigsaw.gallery import daily
from rxgames.jigsaw.game import Game
from rxgames.jigsaw.kind import JIGSAW
from rxgames.jigsaw.rules.tabletop import Tray
from rxgames.jigsaw.setups import Choice, Gift
from rxgames.jigsaw.view import Panel, View
from rxgames.table import Refused, deleting, live
from rxgames.table.challenges import ChallengeTable
from rxgames.table.changes import Changes
from rxgames.table.daily import RankedTime, fastest
from rxgames.table.links import Link
from rxgames.table.live import LiveGame
from rxgames.table.state import quiet
from rxgames.table.storage import files, players

_PROGRESS_SECONDS = 0.15


class JigsawState(ChallengeTable, rx.State):
    _kind: ClassVar = JIGSAW

    panel: rx.Field[Panel] = rx.field(default_factory=Panel)
    percent_cut: rx.Field[int] = rx.field(0)
    placed: rx.Field[int] = rx.field(0)
    slots: rx.Field[tuple[int, ...]] = rx.field(())
    box: rx.Field[tuple[int, ...]] = rx.field(())
    news: rx.Field[Changes] = rx.field(default_factory=Changes)
    trays: rx.Field[tuple[Tray, ...]] = rx.field(())
    can_undo: rx.Field[bool] = rx.field(False)
    can_redo: rx.Field[bool] = rx.field(False)
    own_photo: rx.Field[str] = rx.field("")
    """The id of this puzzle's photo, if the viewer uploaded it."""
    screen: str = rx.LocalStorage(name="screen")
    """`upright` or `wide`, as ui/boot.js found it."""
    wants_gallery: rx.Field[bool] = rx.field(False)
    """Whether the address asked for the form, which has yet to open."""
    gift: rx.Field[Gift | None] = rx.field(None)
    nickname: rx.Field[str] = rx.field("")
    """The name that the form for sending a puzzle offers."""
    places: rx.Field[tuple[RankedTime, ...]] = rx.field(())
    """The ranking of the daily puzzle that the page shows."""

    @rx.event
    async def place_tile(self, game_id: str, tile: int, slot: int, seen: tuple[int, int]) -> None:
        await self._dispatch(game_id, do.PlaceTile(tile, slot, seen))

    @rx.event
    async def drop(self, game_id: str, piece: int, x: int, y: int, turn: int) -> None:
        await self._dispatch(game_id, do.Drop(piece, x, y, turn))

    @rx.event
    async def hint(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Hint())

    @rx.event
    async def shift(self, game_id: str, spots: list[tuple[int, int, int]]) -> None:
        await self._dispatch(game_id, do.Shift(tuple(do.Spot(*spot) for spot in spots)))

    @rx.event
    async def tidy(self, game_id: str, pieces: list[int]) -> None:
        await self._dispatch(game_id, do.Tidy(tuple(pieces)))

    @rx.event
    async def gather(self, game_id: str, edges_first: bool) -> None:
        await self._dispatch(game_id, do.Gather(edges_first))

    @rx.event
    async def fill_trays(self, game_id: str, piles: list[tuple[str, list[int]]]) -> None:
        filled = tuple(do.Pile(name, tuple(pieces)) for name, pieces in piles)
        await self._dispatch(game_id, do.FillTrays(filled))

    @rx.event
    async def put_in_tray(self, game_id: str, tray: int, pieces: list[int]) -> None:
        await self._dispatch(game_id, do.PutInTray(tray, tuple(pieces)))

    @rx.event
    async def rename_tray(self, game_id: str, tray: int, name: str) -> None:
        await self._dispatch(game_id, do.RenameTray(tray, name))

    @rx.event
    async def empty_tray(self, game_id: str, tray: int, x: int, y: int, remove: bool) -> None:
        await self._dispatch(game_id, do.EmptyTray(tray, (x, y), remove))

    @rx.event
    async def undo(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Undo())

    @rx.event
    async def redo(self, game_id: str) -> None:
        await self._dispatch(game_id, do.Redo())

    @rx.event
    async def again_untimed(self, game_id: str) -> None:
        choice = await setups.like((await self._find(game_id)).game)
        await self._start_order(setups.ordered(replace(choice, timed=False)))

    @rx.event
    @quiet
    async def look_up_places(self, game_id: str) -> None:
        day = (await self._find(game_id)).game.setup.day
        places = await fastest(JIGSAW.name, daily.LEVEL, day, self._player()) if day else ()
        self._set(places=places)

    @rx.event
    async def look_up_name(self) -> None:
        profiles = await players.profiles([self._player()])
        self._set(nickname=profiles[self._player()].nickname)

    @rx.event
    async def send_puzzle(self, game_id: str, form: dict[str, str]) -> None:
        """Give a link at which each friend solves their own copy."""
        sent = await self._find(game_id)
        if sent.game.photo_deleted:
            raise Refused("jigsaw.photo_deleted")
        message, hidden = form.get("message", ""), bool(form.get("hidden"))
        order = setups.to_send(sent.game.setup, message, hidden=hidden)
        await self._sign(players.nickname(form.get("nickname", "")))
        await self._send(sent, order)
        self._set(gift=Gift(order.message, order.hidden))

    @rx.event
    def forget_link(self) -> None:
        self._set(challenge_link=Link())

    @rx.event(temporal=True)
    async def delete_photo(self, photo: str) -> None:
        with self._refusals():
            await delete_for_good(photo, self._player())
        self._redraw()

    async def _sign(self, nickname: str) -> None:
        """A friend sees the sender's nickname, so a name that was typed becomes that."""
        if nickname and nickname != self.nickname:
            tab = self._tab()
            profile = (await players.profiles([tab.player]))[tab.player]
            await players.save(tab.player, replace(profile, nickname=nickname))
            self._set(nickname=nickname)
            tab.renamed()

    async def _start_order(self, order: do.NewPuzzle) -> None:
        self._set(alert=None)
        await self._start(self._for_this_screen(order))

    def _for_this_screen(self, order: do.NewPuzzle) -> do.NewPuzzle:
        return replace(order, upright=self.screen == "upright")

    async def _from_address(self, parameters: Mapping[str, str]) -> do.NewPuzzle | None:
        order = await daily.puzzle() if "daily" in parameters else setups.from_address(parameters)
        return order and self._for_this_screen(order)

    async def _another(self, previous: Game | None) -> do.NewPuzzle:
        choice = await setups.like(previous) if previous else Choice()
        return self._for_this_screen(setups.ordered(choice))

    def _own_copy(self, setup: do.NewPuzzle) -> do.NewPuzzle:
        return self._for_this_screen(setups.cut_anew(setup))

    def _reset(self) -> None:
        super()._reset()
        self._set(places=())

    async def _arrived(self, live: LiveGame[Game], parameters: Mapping[str, str]) -> None:
        photo = live.game.setup.photo
        if photo and not await files.exists(photo):
            await _note_deletion(live)
            self._redraw()
        is_own = photo and photo in await files.uploads(self._player())
        self._set(own_photo=photo if is_own else "", wants_gallery="gallery" in parameters)
        sent = await self._recall_sent(live)
        self._set(gift=sent and Gift(sent.message, sent.hidden))

    def _tick(self, game: Game) -> float | None:
        if game.puzzle or game.halted:
            return None
        self._set(percent_cut=cutting.percent_cut(game.setup))
        return _PROGRESS_SECONDS

    def _show(self, view: View) -> None:
        self._set(panel=view.panel, placed=view.placed)
        self._set(slots=view.slots, box=view.box, news=view.news)
        self._set(trays=view.trays, can_undo=view.can_undo, can_redo=view.can_redo)


async def delete_for_good(photo: str, owner: str) -> None:
    """Delete a photo, and end the games that use it. May raise Refused."""
    for game_id in await deleting.delete_photo(photo, owner):
        with suppress(Refused):  # the game is corrected when someone next opens it
            await _note_deletion(await live.find(JIGSAW, game_id))


async def _note_deletion(puzzle: LiveGame[Game]) -> None:
    await puzzle.record(lambda: None if puzzle.game.photo_deleted else do.PhotoDeleted())
