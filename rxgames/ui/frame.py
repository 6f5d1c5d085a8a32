"""The head and the header of every page."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

import reflex as rx

from rxgames.ui.browser_notes import browser_notes
from rxgames.ui.controls import button, icon, icon_button, opens, untranslated
from rxgames.ui.language import t
from rxgames.ui.page import Page
from rxgames.ui.preferences import language, prefer
from rxgames.ui.scripts import SCRIPTS
from rxgames.ui.sound import mute_button, sound_switch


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
    return rx.el.header(
        rx.el.a(rx.el.b("rx"), "games", href="/", class_name="brand", **untranslated()),
        rx.el.nav(
            *links,
            button(
                t("frame.other_language"),
                tone="quiet",
                lang=other,
                on_click=prefer("language", other),
            ),
            mute_button(),
            sound_switch(),
            button(
                icon("theme"),
                rx.el.span(t("frame.theme")),
                tone="quiet",
                title=t("frame.theme"),
                on_click=rx.toggle_color_mode,
            ),
            id="menu",
            aria_label=t("frame.menu"),
            custom_attrs={"popover": "auto"},
        ),
        rx.el.div(tool, icon_button("menu", t("frame.menu"), **opens("menu")), class_name="tools"),
        class_name="masthead",
    )
