"""The notes under the header: this browser is an app's own, stores nothing, or is too old."""

import reflex as rx
from reflex.vars import use_hook_var

from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import in_browser, prefer, preference
from rxgames.ui.scripts import SCRIPTS
from rxgames.ui.sharing import copyable

_SCRIPT = SCRIPTS["browser-notes.js"]


@rx.memo
def browser_notes() -> rx.Component:
    leave = ui.button(
        t("browser.open"), on_click=in_browser(_SCRIPT, "findWayOut"), **ui.opens("way-out")
    )
    in_app, remembers = (use_hook_var(_SCRIPT, hook, bool) for hook in ("useInApp", "useRemembers"))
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
    way = use_hook_var(_SCRIPT, "useWayOut", dict[str, str]).to(dict[str, str])
    opener = ui.link_button(t("browser.open"), way["opener"], "primary", reload_document=True)
    return ui.popover(
        "way-out",
        t("browser.open"),
        rx.el.p(t("browser.why")),
        rx.cond(way["opener"], opener),
        ui.note(t("browser.by_hand")),
        copyable(way["link"], t("player.private_link")),
    )
