"""The State of the form for a new puzzle. It starts the puzzle in the page's JigsawState."""

from contextlib import suppress

import msgspec
import reflex as rx
from msgspec.structs import replace

from rxgames.jigsaw import gallery, setups
from rxgames.jigsaw.chooser.listing import OWN, Listing, Search, listing
from rxgames.jigsaw.gallery import daily
from rxgames.jigsaw.pictures import album, built_in
from rxgames.jigsaw.pictures.album import Preview
from rxgames.jigsaw.rules.grid import COUNTS, most_pieces, pixels_for
from rxgames.jigsaw.setups import Choice, Field, Switch
from rxgames.jigsaw.state import JigsawState, delete_for_good
from rxgames.table import Refused
from rxgames.table.photos import LONGEST_SIDE
from rxgames.table.state import Visitor
from rxgames.table.storage import files
from rxgames.ui.words import Words, say


class Advice(msgspec.Struct, frozen=True):
    """What the form tells a player about their choice, before they start."""

    note: Words | None = None
    usual_limit: str = ""
    pieces: int = 0
    """The number of pieces for which a photo that is uploaded now must have enough pixels."""
    wants_detail: bool = False
    """Whether the chosen photo was shrunk too much for this number of pieces."""


class _Cuts(msgspec.Struct, frozen=True):
    tiles: tuple[str, str, bool, str] | None = None
    jigsaw: tuple[str, bool] | None = None


class ChooserState(Visitor, rx.State):
    choice: rx.Field[Choice] = rx.field(default_factory=Choice)
    listing: rx.Field[Listing] = rx.field(default_factory=Listing)
    advice: rx.Field[Advice] = rx.field(default_factory=Advice)
    chosen: rx.Field[Preview | None] = rx.field(None)
    """The chosen picture, unless it is a built-in one."""
    refills: rx.Field[int] = rx.field(0)
    """Counts the times that the form's fields were filled in for the player."""
    cuts: str = rx.LocalStorage(name="jigsaw_cuts")
    """The settings that the player last used for tiles and for a jigsaw, before switching."""

    @rx.event
    async def open_form(self, game_id: str) -> None:
        page = await self.get_state(JigsawState)
        choice = await setups.like((await page._find(game_id)).game)
        if page.screen == "upright" and not choice.interlocking:
            choice = replace(choice, pieces=str(setups.USUAL_COUNTS[0]))
        choice = _with_other_cut(self.cuts, choice)
        if page.wants_gallery and not choice.interlocking:
            choice = replace(choice, interlocking=True, picture="1")
        page.wants_gallery = False
        self._choose_photo(choice, await album.preview(choice.photo) if choice.photo else None)
        await self._list(Search())
        self.refills += 1

    @rx.event
    def type_in(self, field: Field, text: str) -> None:
        self._choose(replace(self.choice, **{field: text[:20]}))

    @rx.event
    def set_switch(self, switch: Switch, on: bool) -> None:
        self._choose(replace(self.choice, **{switch: on}))

    @rx.event
    def choose_count(self, pieces: str) -> None:
        self.type_in("pieces", pieces)
        self.refills += 1

    @rx.event
    async def choose_photo(self, photo: str) -> None:
        """Choose a built-in picture, one from the gallery, or one of the player's own photos."""
        choice = setups.without_photo(self.choice)
        if photo in map(str, built_in.NAMES):
            chosen, choice = None, replace(choice, picture=photo)
        elif picture := (await gallery.catalogue()).get(photo):
            chosen = await gallery.keep(photo)
            choice = replace(choice, title=picture.title, credit=picture.credit)
        elif photo in await files.uploads(self._player()):
            chosen = await album.preview(photo)
            await self._list(self.listing.search)
            if all(item.id != photo for item in self.listing.items):  # just uploaded
                await self._list(Search(OWN))
                self.refills += 1
        else:
            raise Refused("files.not_yours" if gallery.is_upload(photo) else "gallery.gone")
        self._choose_photo(choice, chosen)

    @rx.event
    async def search_pictures(self, text: str) -> None:
        await self._list(Search(self.listing.search.category, text[:100]))

    @rx.event
    async def choose_category(self, category: str) -> None:
        await self._list(Search(category[:300], self.listing.search.text))

    @rx.event
    async def turn_page(self, page: int) -> None:
        await self._list(replace(self.listing.search, page=page))

    @rx.event(temporal=True)
    async def delete_photo(self, photo: str) -> None:
        await delete_for_good(photo, self._player())
        await self._list(self.listing.search)
        if self.choice.photo == photo:
            self._choose_photo(setups.without_photo(self.choice), None)

    @rx.event
    async def start_chosen(self) -> None:
        page, choice = await self.get_state(JigsawState), self.choice
        if gallery.is_upload(choice.photo) and not await files.exists(choice.photo):
            raise Refused("jigsaw.photo_deleted")
        if choice.photo and not gallery.is_upload(choice.photo):
            kept = await gallery.keep(choice.photo, sharp=self.advice.wants_detail)
            choice = replace(choice, size=kept.size)
        left_behind = replace(choice, interlocking=page.panel.interlocking)
        await page._start_order(setups.ordered(choice))
        if left_behind != choice:
            self.cuts = _remembering(self.cuts, left_behind)

    @rx.event
    async def start_daily(self) -> None:
        await (await self.get_state(JigsawState))._start_order(await daily.puzzle())

    async def _list(self, search: Search) -> None:
        self._set(listing=await listing(self._player(), search))

    def _choose(self, choice: Choice) -> None:
        self._set(choice=choice, advice=_advice(choice), alert=None)

    def _choose_photo(self, choice: Choice, photo: Preview | None) -> None:
        self._set(chosen=photo)
        self._choose(replace(choice, photo=photo.id, size=photo.size) if photo else choice)


def _advice(choice: Choice) -> Advice:
    try:
        order = setups.ordered(replace(choice, timed=True, limit=""))
    except Refused:  # still being typed
        return Advice()
    if not order.pieces:
        return Advice(usual_limit=str(order.limit))
    (width, height), count = order.size, f"{order.cols * order.rows:,}"
    exact = order.cols * order.rows == order.pieces
    grid = {"cols": order.cols, "rows": order.rows, "count": count, "asked": f"{order.pieces:,}"}
    note = say("jigsaw.grid" if exact else "trays.nearest", **grid)
    if order.pieces > (most := most_pieces(order.size)):
        reason = "jigsaw.too_small_for" if most >= COUNTS[0] else "jigsaw.too_small"
        note = say(reason, width=width, height=height, most=f"{most:,}")
    is_shrunk = bool(order.photo) and max(order.size) >= LONGEST_SIDE
    wants_detail = is_shrunk and width * height < 0.98 * pixels_for(order.pieces)
    return Advice(note, pieces=order.pieces, wants_detail=wants_detail)


def _remembering(stored: str, choice: Choice) -> str:
    """What the browser should store when its player leaves a puzzle with these settings."""
    if choice.interlocking:
        cuts = replace(_read(stored), jigsaw=(choice.pieces, choice.turned))
    else:
        cuts = replace(_read(stored), tiles=(choice.cols, choice.rows, choice.timed, choice.limit))
    return msgspec.json.encode(cuts).decode()


def _with_other_cut(stored: str, choice: Choice) -> Choice:
    """Fill in the fields for the other sort of puzzle with the settings last used for it."""
    cuts, recalled = _read(stored), choice
    if cuts.jigsaw and not choice.interlocking:
        recalled = replace(choice, pieces=cuts.jigsaw[0], turned=cuts.jigsaw[1])
    elif cuts.tiles and choice.interlocking:
        cols, rows, timed, limit = cuts.tiles
        recalled = replace(choice, cols=cols, rows=rows, timed=timed, limit=limit)
    with suppress(Refused):  # the browser may have stored anything
        setups.ordered(replace(recalled, interlocking=not choice.interlocking))
        return recalled
    return choice


def _read(stored: str) -> _Cuts:
    try:
        return msgspec.json.decode(stored.encode(), type=_Cuts)
    except (msgspec.DecodeError, UnicodeError):
        return _Cuts()
