"""The sheet in which a new puzzle is chosen: its picture, and how it is cut."""

from collections.abc import Mapping
from typing import Any

import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec

from rxgames.jigsaw.chooser.listing import Category, Item
from rxgames.jigsaw.chooser.state import ChooserState
from rxgames.jigsaw.components import SCRIPTS
from rxgames.jigsaw.gallery.folder import PREFIX
from rxgames.jigsaw.pictures.built_in import thumbnail
from rxgames.jigsaw.pictures.formats import WHOLE
from rxgames.jigsaw.pictures.upload import PHOTOS
from rxgames.jigsaw.setups import USUAL_COUNTS, Field, Switch
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.page import form_key
from rxgames.ui import controls as ui
from rxgames.ui.language import glossary, spoken, t
from rxgames.ui.picture import Picture
from rxgames.ui.sharing import link_step
from rxgames.ui.words import say

_SCRIPT = SCRIPTS["pictures.jsx"]
_items = ChooserState.listing.to(dict)["items"].to(list[Item])


class PhotoPicker(_SCRIPT.component()):
    closes_with: rx.Var[str]
    photo: rx.Var[str]
    pieces: rx.Var[int]
    wants_detail: rx.Var[bool]
    upload: rx.Var[dict[str, Any]]
    wanted: rx.Var[bool]
    words: rx.Var[Mapping[str, str]]

    on_open: rx.EventHandler[no_args_event_spec]
    on_photo: rx.EventHandler[passthrough_event_spec(str)]


def whole_picture() -> rx.Component:
    path = f"_jigsaw/{State.game_id}/images/{WHOLE}"
    picture = Picture.create(path=path, alt=t("jigsaw.whole"), class_name="whole", key=path)
    panel = State.panel
    return rx.cond(panel.cut & ~panel.photo_deleted & ~panel.hidden, rx.fragment(picture))


def chooser() -> rx.Component:
    words = {
        "choose": say("jigsaw.choose_photo"),
        "hint": say("jigsaw.photo_hint"),
        "uploading": say("jigsaw.uploading"),
        "sharpen": say("gallery.sharpen"),
    }
    picker = PhotoPicker.create(
        _gallery(),
        _preview(),
        _form(),
        closes_with=form_key(State),
        photo=ChooserState.choice.photo,
        pieces=ChooserState.advice.pieces,
        wants_detail=ChooserState.advice.wants_detail
        & ChooserState.chosen.bool()
        & ~ChooserState.chosen.full,
        upload=PHOTOS.for_browser,
        wanted=State.wants_gallery,
        words=glossary(words),
        on_open=ChooserState.open_form(State.game_id),
        on_photo=ChooserState.choose_photo,
    )
    return ui.popover("chooser", t("jigsaw.new_puzzle"), link_step(), picker)


def delete_photo(photo: Any, handler: Any) -> rx.Component:
    confirmation = ui.confirmation(
        t("jigsaw.delete_photo"),
        rx.el.p(t("jigsaw.delete_warning"), class_name="note"),
        ui.button(t("jigsaw.delete"), on_click=handler(photo)),
        key=photo,
    )
    return rx.fragment(confirmation)


def _gallery() -> rx.Component:
    def offered(item: rx.vars.ObjectVar[Item]) -> rx.Component:
        is_number = (choice.photo == "") & (choice.picture == item.number.to_string())
        return ui.option(
            Picture.create(path=item.image, alt=spoken(item.title)),
            chosen=rx.cond(item.photo, choice.photo == item.photo, is_number).to(bool),
            on_click=rx.cond(
                item.photo,
                ChooserState.choose_photo(item.photo),
                ChooserState.choose_picture(item.number),
            ),
            title=spoken(item.title),
            key=f"{item.number}{item.photo}",
        )

    choice, listing = ChooserState.choice, ChooserState.listing
    pictures = rx.el.div(
        rx.foreach(_items, offered),
        rx.cond((_items.length() == 0) & (ChooserState.refills > 0), rx.el.p(t("gallery.none"))),
        role="group",
        aria_label=t("jigsaw.picture"),
        class_name="gallery",
    )
    return rx.el.div(rx.cond(listing.categories, _finder()), pictures, class_name="shelves")


def _finder() -> rx.Component:
    def option(category: rx.vars.ObjectVar[Category]) -> rx.Component:
        return rx.el.option(spoken(category.name), value=category.key)

    listing = ChooserState.listing
    page = listing.search.page.to(int)
    categories = rx.el.select(
        rx.el.option(t("gallery.all"), value=""),
        rx.foreach(listing.categories, option),
        value=listing.search.category,
        on_change=ChooserState.choose_category,
        aria_label=t("gallery.category"),
    )
    search = rx.el.input(
        type="search",
        default_value=listing.search.text,
        placeholder=t("gallery.search"),
        aria_label=t("gallery.search"),
        on_change=ChooserState.search_pictures.debounce(150),
        key=ChooserState.refills,
    )
    pages = rx.el.div(
        ui.icon_button(
            "step-back",
            t("gallery.earlier"),
            on_click=ChooserState.turn_page(page - 1),
            disabled=page < 1,
        ),
        rx.el.span(f"{page + 1} / {listing.pages}", class_name="note"),
        ui.icon_button(
            "step-on",
            t("gallery.later"),
            on_click=ChooserState.turn_page(page + 1),
            disabled=listing.pages.to(int) <= page + 1,
        ),
    )
    return rx.el.div(categories, search, pages, class_name="finder")


def _preview() -> rx.Component:
    choice, alt = ChooserState.choice, t("jigsaw.preview")
    is_listed = _items.pluck("photo").contains(choice.photo) & ~choice.photo.startswith(PREFIX)
    is_own = is_listed | (choice.photo == State.own_photo)
    photo = rx.fragment(
        rx.el.img(src=ChooserState.chosen.image, alt=alt),
        caption(choice),
        rx.cond(is_own, delete_photo(choice.photo, ChooserState.delete_photo)),
    )
    built_in = rx.el.img(src=thumbnail(f"{choice.picture}"), alt=alt, loading="lazy")
    return rx.el.div(
        rx.cond(choice.photo.bool() & ChooserState.chosen.bool(), photo, built_in),
        class_name="preview",
    )


def caption(of: Any) -> rx.Component:
    """The `title` and the `credit` of a picture from the gallery."""
    words = rx.el.p(rx.el.b(rx.el.bdi(of["title"])), " ", rx.el.bdi(of.credit), class_name="note")
    return rx.cond(of["title"], words)


def _form() -> rx.Component:
    choice = ChooserState.choice
    counts = (
        ui.option(
            f"{count:,}",
            chosen=choice.pieces == str(count),
            on_click=ChooserState.choose_count(count),
        )
        for count in USUAL_COUNTS
    )
    modes = (
        ui.option(
            t(label),
            chosen=choice.interlocking == on,
            on_click=ChooserState.set_switch("interlocking", on),
        )
        for label, on in (("jigsaw.tiles", False), ("jigsaw.interlocking", True))
    )
    pieces = rx.fragment(
        ui.segmented(t("jigsaw.usual_counts"), *counts),
        rx.el.div(
            _field("pieces", "jigsaw.piece_count"),
            _switch("turned", "jigsaw.turned"),
            class_name="inline",
        ),
        rx.el.p(
            rx.cond(ChooserState.advice.note, spoken(ChooserState.advice.note), ""),
            class_name="note",
            aria_live="polite",
        ),
    )
    tiles = rx.fragment(
        rx.el.div(
            _field("cols", "jigsaw.cols"), _field("rows", "jigsaw.rows"), class_name="inline"
        ),
        rx.el.div(
            _field(
                "limit",
                "jigsaw.limit",
                placeholder=ChooserState.advice.usual_limit,
                disabled=~choice.timed,
            ),
            _switch("timed", "jigsaw.timed"),
            class_name="inline",
        ),
    )
    return rx.el.form(
        ui.segmented(t("jigsaw.mode"), *modes),
        rx.cond(choice.interlocking, pieces, tiles),
        ui.alert(ChooserState.alert),
        ui.button(t("jigsaw.start"), tone="primary", type="submit", **ui.STARTS),
        ui.button(t("gallery.daily"), tone="quiet", on_click=ChooserState.start_daily, **ui.STARTS),
        on_submit=lambda _fields: ChooserState.start_chosen(),
    )


def _field(name: Field, label: str, **props: Any) -> rx.Component:
    field = rx.el.input(
        default_value=getattr(ChooserState.choice, name),
        key=f"{name}{ChooserState.refills}",
        on_change=lambda text: ChooserState.type_in(name, text),
        input_mode="numeric",
        auto_complete="off",
        **props,
    )
    return ui.field(t(label), field)


def _switch(name: Switch, label: str) -> rx.Component:
    on = getattr(ChooserState.choice, name)
    return ui.switch(t(label), on, on_click=ChooserState.set_switch(name, ~on))
