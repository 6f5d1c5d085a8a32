"""The sheet in which a new puzzle is chosen: its picture, and how it is cut."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec

from rxgames.jigsaw.chooser.listing import Category, Item
from rxgames.jigsaw.chooser.state import ChooserState as State
from rxgames.jigsaw.components import SCRIPTS
from rxgames.jigsaw.components.routes import PHOTOS
from rxgames.jigsaw.gallery.folder import PREFIX
from rxgames.jigsaw.pictures.built_in import thumbnail
from rxgames.jigsaw.pictures.formats import WHOLE
from rxgames.jigsaw.setups import USUAL_COUNTS, Field, Switch
from rxgames.jigsaw.state import JigsawState
from rxgames.table.page import form_key
from rxgames.ui import controls as ui
from rxgames.ui.language import glossary, spoken, t
from rxgames.ui.picture import Picture
from rxgames.ui.sharing import link_step
from rxgames.ui.words import say

_SCRIPT = SCRIPTS["pictures.jsx"]
_items = State.listing.to(dict)["items"].to(list[Item])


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
    path = f"_jigsaw/{JigsawState.game_id}/images/{WHOLE}"
    picture = Picture.create(path=path, alt=t("jigsaw.whole"), class_name="whole", key=path)
    panel = JigsawState.panel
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
        closes_with=form_key(JigsawState),
        photo=State.choice.photo,
        pieces=State.advice.pieces,
        wants_detail=State.advice.wants_detail & State.chosen.bool() & ~State.chosen.full,
        upload=PHOTOS.for_browser,
        wanted=JigsawState.wants_gallery,
        words=glossary(words),
        on_open=State.open_form(JigsawState.game_id),
        on_photo=State.choose_photo,
    )
    return ui.popover("chooser", t("jigsaw.new_puzzle"), link_step(), picker)


def delete_photo(photo: Any, handler: Any) -> rx.Component:
    confirmation = ui.confirmation(
        t("jigsaw.delete_photo"),
        ui.note(t("jigsaw.delete_warning")),
        ui.button(t("jigsaw.delete"), on_click=handler(photo)),
        key=photo,
    )
    return rx.fragment(confirmation)


def _gallery() -> rx.Component:
    def offered(item: rx.vars.ObjectVar[Item]) -> rx.Component:
        return ui.option(
            Picture.create(path=item.image, alt=spoken(item.title)),
            chosen=item.id == rx.cond(choice.photo, choice.photo, choice.picture),
            on_click=State.choose_photo(item.id),
            title=spoken(item.title),
            key=item.id,
        )

    choice, listing = State.choice, State.listing
    pictures = rx.el.div(
        rx.foreach(_items, offered),
        rx.cond((_items.length() == 0) & (State.refills > 0), rx.el.p(t("gallery.none"))),
        role="group",
        aria_label=t("jigsaw.picture"),
        class_name="gallery",
    )
    return rx.el.div(rx.cond(listing.categories, _finder()), pictures, class_name="shelves")


def _finder() -> rx.Component:
    def option(category: rx.vars.ObjectVar[Category]) -> rx.Component:
        return rx.el.option(spoken(category.name), value=category.key)

    def step(icon: str, label: str, to: Any) -> rx.Component:
        is_beyond = (to < 0) | (to >= listing.pages.to(int))
        return ui.icon_button(icon, t(label), on_click=State.turn_page(to), disabled=is_beyond)

    listing = State.listing
    page = listing.search.page.to(int)
    categories = rx.el.select(
        rx.el.option(t("gallery.all"), value=""),
        rx.foreach(listing.categories, option),
        value=listing.search.category,
        on_change=State.choose_category,
        aria_label=t("gallery.category"),
    )
    search = rx.el.input(
        type="search",
        default_value=listing.search.text,
        placeholder=t("gallery.search"),
        aria_label=t("gallery.search"),
        on_change=State.search_pictures.debounce(150),
        key=State.refills,
    )
    pages = rx.el.div(
        step("step-back", "gallery.earlier", page - 1),
        rx.el.span(f"{page + 1} / {listing.pages}", class_name="note"),
        step("step-on", "gallery.later", page + 1),
    )
    return rx.el.div(categories, search, pages, class_name="finder")


def _preview() -> rx.Component:
    choice, alt = State.choice, t("jigsaw.preview")
    is_listed = _items.pluck("id").contains(choice.photo) & ~choice.photo.startswith(PREFIX)
    is_own = is_listed | (choice.photo == JigsawState.own_photo)
    photo = rx.fragment(
        rx.el.img(src=State.chosen.image, alt=alt),
        caption(choice),
        rx.cond(is_own, delete_photo(choice.photo, State.delete_photo)),
    )
    built_in = rx.el.img(src=thumbnail(f"{choice.picture}"), alt=alt, loading="lazy")
    return rx.el.div(
        rx.cond(choice.photo.bool() & State.chosen.bool(), photo, built_in),
        class_name="preview",
    )


def caption(of: Any) -> rx.Component:
    """The `title` and the `credit` of a picture from the gallery."""
    words = ui.note(rx.el.b(rx.el.bdi(of["title"])), " ", rx.el.bdi(of.credit))
    return rx.cond(of["title"], words)


def _form() -> rx.Component:
    def row(*controls: rx.Component) -> rx.Component:
        return rx.el.div(*controls, class_name="inline")

    choice = State.choice
    counts = {str(count): f"{count:,}" for count in USUAL_COUNTS}
    modes = {False: t("jigsaw.tiles"), True: t("jigsaw.interlocking")}
    choose_mode = partial(State.set_switch, "interlocking")
    pieces = rx.fragment(
        ui.choice(t("jigsaw.usual_counts"), counts, choice.pieces, State.choose_count),
        row(_field("pieces", "jigsaw.piece_count"), _switch("turned", "jigsaw.turned")),
        ui.note(spoken(State.advice.note, otherwise=""), aria_live="polite"),
    )
    limit = _field(
        "limit", "jigsaw.limit", placeholder=State.advice.usual_limit, disabled=~choice.timed
    )
    tiles = rx.fragment(
        row(_field("cols", "jigsaw.cols"), _field("rows", "jigsaw.rows")),
        row(limit, _switch("timed", "jigsaw.timed")),
    )
    return rx.el.form(
        ui.choice(t("jigsaw.mode"), modes, choice.interlocking, choose_mode),
        rx.cond(choice.interlocking, pieces, tiles),
        ui.alert(State.alert),
        ui.button(t("jigsaw.start"), tone="primary", type="submit", **ui.STARTS),
        ui.button(t("gallery.daily"), tone="quiet", on_click=State.start_daily, **ui.STARTS),
        on_submit=lambda _fields: State.start_chosen(),
    )


def _field(name: Field, label: str, **props: Any) -> rx.Component:
    value, key = getattr(State.choice, name), f"{name}{State.refills}"
    return ui.number_field(
        t(label), name, value, key=key, on_change=lambda text: State.type_in(name, text), **props
    )


def _switch(name: Switch, label: str) -> rx.Component:
    on = getattr(State.choice, name)
    return ui.switch(t(label), on, on_click=State.set_switch(name, ~on))
