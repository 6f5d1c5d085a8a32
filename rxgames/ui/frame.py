"""The head and the header of every page."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import reflex as rx
from reflex.vars import use_hook_var

from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.page import Page
from rxgames.ui.preferences import in_browser, language, prefer, preference
from rxgames.ui.scripts import SCRIPTS
from rxgames.ui.sharing import copyable
from rxgames.ui.sound import sound_on

_NOTES = SCRIPTS["browser-notes.js"]


class Translated(SCRIPTS["frame.jsx"].component()):
    pass


def head() -> list[rx.Component]:
    first = (Path(__file__).with_name(name) for name in ("memory-storage.js", "boot.js"))
    return [
        *(rx.el.script(script.read_text(encoding="utf-8")) for script in first),
        rx.el.link(rel="icon", href="/icons/site.svg", type="image/svg+xml"),
        rx.el.link(rel="apple-touch-icon", href="/icons/site-180.png"),
        rx.el.link(rel="manifest", href="/manifest.json"),
    ]


def framed(
    page: Page, menu: Sequence[Page], tool: Callable[[], rx.Component]
) -> Callable[[], rx.Component]:
    # Reflex compiles a page into a file named after its function's module. With the body's name,
    # each page gets its own file and loads no other page's code.
    @functools.wraps(page.body)
    def whole_page() -> rx.Component:
        header = _header(page, menu, tool())
        return rx.fragment(header, browser_notes(), page.body(), Translated.create())

    return whole_page


def crash_page() -> rx.Component:
    return rx.el.main(rx.el.p(t("frame.crashed"), role="alert"), class_name="document")


def _header(current: Page, menu: Sequence[Page], tool: rx.Component) -> rx.Component:
    section = current.under or current.route
    links = (
        rx.el.a(
            t(one.title), href=one.route, aria_current="page" if one.route == section else "false"
        )
        for one in menu
    )
    other = rx.cond(language == "ko", "en", "ko")
    speak, mute = prefer("language", other), prefer("sound", ~sound_on)

    def setting(icon: str, key: str, **props: Any) -> rx.Component:
        return ui.button(ui.icon(icon), rx.el.span(t(key)), tone="quiet", title=t(key), **props)

    menu_button = ui.icon_button("menu", t("frame.menu"), **ui.opens("menu"))
    return rx.el.header(
        rx.el.a(rx.el.b("rx"), "games", href="/", class_name="brand", **ui.untranslated()),
        rx.el.nav(
            *links,
            ui.button(t("frame.other_language"), tone="quiet", lang=other, on_click=speak),
            setting("sound", "frame.mute", id="mute", aria_pressed=~sound_on, on_click=mute),
            setting("theme", "frame.theme", on_click=rx.toggle_color_mode),
            id="menu",
            aria_label=t("frame.menu"),
            custom_attrs={"popover": "auto"},
        ),
        rx.el.div(tool, menu_button, class_name="tools"),
        class_name="masthead",
    )


@rx.memo
def browser_notes() -> rx.Component:
    """Under the header: this browser is an app's own, stores nothing, or is too old."""
    leave = ui.button(
        t("browser.open"), on_click=in_browser(_NOTES, "findWayOut"), **ui.opens("way-out")
    )
    in_app, remembers = (use_hook_var(_NOTES, hook, bool) for hook in ("useInApp", "useRemembers"))
    return rx.fragment(
        _note("in_app", in_app, t("browser.in_app"), leave, _way_out()),
        _note("no_storage", ~remembers, t("browser.no_storage")),
        rx.el.aside(t("browser.too_old"), class_name="old-browser"),  # frame.css shows it
    )


def _note(name: str, holds: rx.Var[bool], text: ui.Text, *more: rx.Component) -> rx.Component:
    closed = f"{name}_note_closed"
    note = rx.el.aside(
        rx.el.p(text),
        *more,
        ui.icon_button("close", t("frame.close"), on_click=prefer(closed, True)),
        aria_label=text,
        class_name="browser-note",
    )
    return rx.cond(holds & ~preference(closed, False), note)


def _way_out() -> rx.Component:
    way = use_hook_var(_NOTES, "useWayOut", dict[str, str]).to(dict[str, str])
    opener = ui.link_button(t("browser.open"), way["opener"], "primary", reload_document=True)
    return ui.popover(
        "way-out",
        t("browser.open"),
        rx.el.p(t("browser.why")),
        rx.cond(way["opener"], opener),
        ui.note(t("browser.by_hand")),
        copyable(way["link"], t("player.private_link")),
    )
