"""The puzzles' State: handlers that dispatch, the form for a new puzzle, and the vars to draw."""

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar

import reflex as rx
from msgspec.structs import replace

from rxgames.jigsaw import album, cutting, daily, gallery, setups, switching
from rxgames.jigsaw.actions import (
    Drop,
    Gather,
    NewPuzzle,
    PhotoDeleted,
    PlaceTile,
    Shift,
    Spot,
    Tidy,
)
from rxgames.jigsaw.advice import Advice, advice
from rxgames.jigsaw.album import Preview
from rxgames.jigsaw.game import Game
from rxgames.jigsaw.kind import JIGSAW
from rxgames.jigsaw.listing import OWN, Listing, Search, listing
from rxgames.jigsaw.setups import Choice, Field, Gift, Switch
from rxgames.jigsaw.tray_state import TrayTable
from rxgames.jigsaw.view import News, Panel, View
from rxgames.table import Refused, live
from rxgames.table.challenges import ChallengeTable
from rxgames.table.daily import Place, ranking
from rxgames.table.links import Link
from rxgames.table.live import LiveGame
from rxgames.table.storage import files

_PROGRESS_SECONDS = 0.15


class JigsawState(TrayTable, ChallengeTable, rx.State):
    _kind: ClassVar = JIGSAW

    panel: rx.Field[Panel] = rx.field(default_factory=Panel)
    percent_cut: rx.Field[int] = rx.field(0)
    placed: rx.Field[int] = rx.field(0)
    slots: rx.Field[tuple[int, ...]] = rx.field(())
    box: rx.Field[tuple[int, ...]] = rx.field(())
    news: rx.Field[News] = rx.field(default_factory=News)
    own_photo: rx.Field[str] = rx.field("")
    """The id of this puzzle's photo, if the viewer uploaded it."""
    screen: str = rx.LocalStorage(name="screen")
    """`upright` or `wide`, as ui/boot.js found it."""
    cuts: str = rx.LocalStorage(name="jigsaw_cuts")
    """The settings that the player last used for tiles and for a jigsaw, before switching."""

    choice: rx.Field[Choice] = rx.field(default_factory=Choice)
    advice: rx.Field[Advice] = rx.field(default_factory=Advice)
    listing: rx.Field[Listing] = rx.field(default_factory=Listing)
    photos: rx.Field[tuple[Preview, ...]] = rx.field(())
    """The player's own, on this page of the listing."""
    chosen: rx.Field[Preview | None] = rx.field(None)
    """The chosen picture, unless it is a built-in one."""
    wants_gallery: rx.Field[bool] = rx.field(False)
    """Whether the address asked for the form, which has yet to open."""
    gift: rx.Field[Gift | None] = rx.field(None)
    places: rx.Field[tuple[Place, ...]] = rx.field(())
    """The ranking of the daily puzzle that the page shows."""
    refills: rx.Field[int] = rx.field(0)
    """Counts the times that the form's fields were filled in for the player."""

    @rx.event
    async def place_tile(self, game_id: str, tile: int, slot: int, seen: tuple[int, int]) -> None:
        await self._dispatch(game_id, PlaceTile(tile, slot, seen))

    @rx.event
    async def drop(self, game_id: str, piece: int, x: int, y: int, turn: int) -> None:
        await self._dispatch(game_id, Drop(piece, x, y, turn))

    @rx.event
    async def shift(self, game_id: str, spots: list[tuple[int, int, int]]) -> None:
        await self._dispatch(game_id, Shift(tuple(Spot(*spot) for spot in spots)))

    @rx.event
    async def tidy(self, game_id: str, pieces: list[int]) -> None:
        await self._dispatch(game_id, Tidy(tuple(pieces)))

    @rx.event
    async def gather(self, game_id: str, edges_first: bool) -> None:
        await self._dispatch(game_id, Gather(edges_first))

    @rx.event
    async def switch_to(self, game_id: str, interlocking: bool) -> None:
        """Start a puzzle of the other sort, tiles or jigsaw, with the same picture."""
        with self._refusals():
            choice = await _like((await self._find(game_id)).game)
            if choice.interlocking != interlocking:
                self.cuts = switching.remembering(self.cuts, choice)
                if self.screen == "upright":
                    choice = replace(choice, pieces=str(setups.USUAL_COUNTS[0]))
                await self._start(self._order(switching.switched(self.cuts, choice)))

    @rx.event
    async def again_untimed(self, game_id: str) -> None:
        with self._refusals():
            choice = await _like((await self._find(game_id)).game)
            await self._start(self._order(replace(choice, timed=False)))

    @rx.event
    async def open_form(self, game_id: str) -> None:
        with self._refusals():
            choice = await _like((await self._find(game_id)).game)
            choice = switching.with_other_cut(self.cuts, choice)
            if self.wants_gallery and not choice.interlocking:
                choice = replace(choice, interlocking=True, picture="1")
            self._set(wants_gallery=False)
            self._set(chosen=await album.preview(choice.photo) if choice.photo else None)
            self._choose(replace(choice, size=self.chosen.size) if self.chosen else choice)
            await self._list(Search())
            self.refills += 1

    @rx.event
    def type_in(self, field: Field, text: str) -> None:
        self._choose(replace(self.choice, **{field: text[:20]}))

    @rx.event
    def set_switch(self, switch: Switch, on: bool) -> None:
        self._choose(replace(self.choice, **{switch: on}))

    @rx.event
    def choose_count(self, pieces: int) -> None:
        self._choose(replace(self.choice, pieces=str(pieces)))
        self.refills += 1

    @rx.event
    def choose_picture(self, picture: int) -> None:
        self._choose(replace(setups.without_photo(self.choice), picture=str(picture)))

    @rx.event
    async def choose_photo(self, photo: str) -> None:
        """Choose one of the player's own photos, or a picture from the gallery."""
        with self._refusals():
            choice = setups.without_photo(self.choice)
            if picture := (await gallery.catalogue()).get(photo):
                chosen = await gallery.keep(photo)
                choice = replace(choice, title=picture.title, credit=picture.credit)
            elif photo in await files.uploads(self._player()):
                chosen = await album.preview(photo)
                await self._list(self.listing.search)
                if chosen not in self.photos:  # it has just been uploaded
                    await self._list(Search(OWN))
                    self.refills += 1
            else:
                raise Refused("files.not_yours" if gallery.is_upload(photo) else "gallery.gone")
            self._set(chosen=chosen)
            self._choose(replace(choice, photo=photo, size=chosen.size) if chosen else choice)

    @rx.event
    async def search_pictures(self, text: str) -> None:
        with self._refusals():
            await self._list(Search(self.listing.search.category, text[:100]))

    @rx.event
    async def choose_category(self, category: str) -> None:
        with self._refusals():
            await self._list(Search(category[:300], self.listing.search.text))

    @rx.event
    async def turn_page(self, page: int) -> None:
        with self._refusals():
            await self._list(replace(self.listing.search, page=page))

    @rx.event
    async def start_chosen(self) -> None:
        with self._refusals():
            choice = self.choice
            if gallery.is_upload(choice.photo) and not await files.exists(choice.photo):
                raise Refused("jigsaw.photo_deleted")
            if choice.photo and not gallery.is_upload(choice.photo):
                kept = await gallery.keep(choice.photo, sharp=self.advice.wants_detail)
                choice = replace(choice, size=kept.size)
            left_behind = replace(choice, interlocking=self.panel.interlocking)
            await self._start(self._order(choice))
            if left_behind != choice:
                self.cuts = switching.remembering(self.cuts, left_behind)

    @rx.event
    async def start_daily(self) -> None:
        with self._refusals():
            await self._start(self._for_this_screen(await daily.puzzle()))

    @rx.event
    async def look_up_places(self, game_id: str) -> None:
        with suppress(Refused):  # the puzzle can be shown without them
            day = (await self._find(game_id)).game.setup.day
            places = await ranking(JIGSAW.name, daily.LEVEL, day, self._player()) if day else ()
            self._set(places=places)

    @rx.event
    async def send_puzzle(self, game_id: str, form: dict[str, str]) -> None:
        """Give a link at which each friend solves their own copy."""
        with self._refusals():
            sent = await self._find(game_id)
            if sent.game.photo_deleted:
                raise Refused("jigsaw.photo_deleted")
            message, hidden = form.get("message", ""), bool(form.get("hidden"))
            order = setups.to_send(sent.game.setup, message, hidden=hidden)
            await self._send(sent, order)
            self._set(gift=Gift(order.message, order.hidden))

    @rx.event
    def forget_link(self) -> None:
        self._set(challenge_link=Link())

    @rx.event(temporal=True)
    async def delete_photo(self, photo: str) -> None:
        with self._refusals():
            for game_id in await files.delete(photo, self._player()):
                with suppress(Refused):  # the game is corrected when someone next opens it
                    await _note_deletion(await live.find(JIGSAW, game_id))
            await self._list(self.listing.search)
            if self.own_photo == photo:
                self.own_photo = ""
            if self.choice.photo == photo:
                self._set(chosen=None)
                self._choose(setups.without_photo(self.choice))
        self._redraw()

    async def _list(self, search: Search) -> None:
        found, photos = await listing(self._player(), search)
        self._set(listing=found, photos=photos)

    def _choose(self, choice: Choice) -> None:
        self._set(choice=choice, advice=advice(choice), alert=None)

    def _order(self, choice: Choice) -> NewPuzzle:
        return self._for_this_screen(setups.ordered(choice))

    def _for_this_screen(self, order: NewPuzzle) -> NewPuzzle:
        return replace(order, upright=self.screen == "upright")

    async def _from_address(self, parameters: Mapping[str, str]) -> NewPuzzle | None:
        order = await daily.puzzle() if "daily" in parameters else setups.from_address(parameters)
        return order and self._for_this_screen(order)

    async def _another(self, previous: Game | None) -> NewPuzzle:
        return self._order(await _like(previous) if previous else Choice())

    def _own_copy(self, setup: NewPuzzle) -> NewPuzzle:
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


async def _like(game: Game) -> Choice:
    choice = setups.choice_of(game.setup)
    if game.hides_picture:  # otherwise another puzzle like it would reveal the picture
        return replace(setups.without_photo(choice), picture=Choice().picture)
    usable = not choice.photo or await files.exists(choice.photo)
    return choice if usable else setups.without_photo(choice)


async def _note_deletion(puzzle: LiveGame[Game]) -> None:
    await puzzle.record(lambda: None if puzzle.game.photo_deleted else PhotoDeleted())
