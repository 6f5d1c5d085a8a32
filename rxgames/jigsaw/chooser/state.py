"""The State of the form for a new puzzle. It starts the puzzle in the page's JigsawState."""

import reflex as rx
from msgspec.structs import replace

from rxgames.jigsaw import gallery, setups
from rxgames.jigsaw.chooser import switching
from rxgames.jigsaw.chooser.advice import Advice, advice
from rxgames.jigsaw.chooser.listing import OWN, Listing, Search, listing
from rxgames.jigsaw.gallery import daily
from rxgames.jigsaw.pictures import album
from rxgames.jigsaw.pictures.album import Preview
from rxgames.jigsaw.setups import Choice, Field, Switch
from rxgames.jigsaw.state import JigsawState, delete_for_good
from rxgames.table import Refused
from rxgames.table.state import Visitor
from rxgames.table.storage import files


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
        choice = switching.with_other_cut(self.cuts, choice)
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
    def choose_picture(self, picture: int) -> None:
        self._choose(replace(setups.without_photo(self.choice), picture=str(picture)))

    @rx.event
    async def choose_photo(self, photo: str) -> None:
        """Choose one of the player's own photos, or a picture from the gallery."""
        choice = setups.without_photo(self.choice)
        if picture := (await gallery.catalogue()).get(photo):
            chosen = await gallery.keep(photo)
            choice = replace(choice, title=picture.title, credit=picture.credit)
        elif photo in await files.uploads(self._player()):
            chosen = await album.preview(photo)
            await self._list(self.listing.search)
            if all(item.photo != photo for item in self.listing.items):  # just uploaded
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
            self.cuts = switching.remembering(self.cuts, left_behind)

    @rx.event
    async def start_daily(self) -> None:
        await (await self.get_state(JigsawState))._start_order(await daily.puzzle())

    async def _list(self, search: Search) -> None:
        self._set(listing=await listing(self._player(), search))

    def _choose(self, choice: Choice) -> None:
        self._set(choice=choice, advice=advice(choice), alert=None)

    def _choose_photo(self, choice: Choice, photo: Preview | None) -> None:
        self._set(chosen=photo)
        self._choose(replace(choice, photo=photo.id, size=photo.size) if photo else choice)
