"""The sheets for ending a draw, checking it, and printing single-use links."""

import reflex as rx

from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.stage import rehearsal_mark
from rxgames.cards.draw.entrants.search import Proof
from rxgames.cards.draw.results.downloads import RECEIPTS
from rxgames.cards.draw.results.state import DownloadsState
from rxgames.cards.draw.state import DrawState as State
from rxgames.table.links import Link
from rxgames.table.page import file_alert, file_button
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import in_browser, prefer, preference

_game = State.game_id


def end_sheet() -> rx.Component:
    # The stored value is the draw's id, so the choice never carries over to the next draw.
    everyone = preference("draw_names_everyone", "") == _game
    choose = prefer("draw_names_everyone", rx.cond(everyone, "", _game))

    def ending(label: str, tone: ui.Tone, *, cancelled: bool) -> rx.Component:
        close = State.close(_game, cancelled, everyone)
        return ui.button(t(label), tone=tone, on_click=close, **ui.opens("end"))

    unwon, board = State.standing.unwon, State.standing.cue == "board"
    warning = rx.cond(State.terms.mode == "names", t("draw.warn_names"), t("draw.warn_prizes"))
    return ui.popover(
        "end",
        t("draw.end"),
        rx.el.p(rx.cond(State.terms.private & ~everyone, t("draw.warn_winners"), warning)),
        rx.cond(State.terms.private, ui.switch(t("draw.name_everyone"), everyone, on_click=choose)),
        rx.cond(unwon, rx.el.p(rx.el.b(t("draw.warn_unwon", number=unwon)))),
        ui.buttons(
            ending("draw.close", "primary", cancelled=False),
            ui.button(t("draw.go_on"), **ui.opens("end")),
        ),
        ui.switch(t("draw.board_first"), board, on_click=State.show_winners(_game, ~board)),
        ui.confirmation(
            t("draw.cancel_instead"),
            ui.note(t("draw.warn_cancel")),
            ending("draw.cancel", "plain", cancelled=True),
        ),
    )


def check_sheet() -> rx.Component:
    def warning(holds: rx.Var[bool], key: str) -> rx.Component:
        return rx.cond(holds, rx.el.p(rx.el.b(t(key)), class_name="alert"))

    void, rehearsal = State.standing.ending == "cancelled", State.terms.rehearsal
    found = spoken(DownloadsState.verdict)
    verdict = rx.fragment(
        warning(void, "receipt.void"),
        warning(rehearsal, "receipt.rehearsal"),
        rx.cond(void | rehearsal, rx.el.p(found), _confirmed(found)),
        _code("draw.code", DownloadsState.code),
    )
    answer = file_alert(DownloadsState, rx.cond(DownloadsState.verdict, verdict))
    check, save = DownloadsState.check(_game), DownloadsState.save_published
    file = file_button(t("draw.check_file"), RECEIPTS, ".txt,text/plain", "code", check, game=_game)
    sealed = ui.button(t("draw.sealed_file"), on_click=save(_game, "sealed"))
    receipt = ui.button(t("draw.receipt"), on_click=save(_game, "receipt"))
    return ui.popover(
        "check",
        t("draw.check"),
        rx.el.form(rx.el.div(answer, aria_live="polite"), file, key=DownloadsState.checks),
        rx.el.h3(t("draw.yourself")),
        ui.note(t("draw.yourself_note")),
        rx.el.code(State.terms.fingerprint),
        ui.buttons(sealed, receipt),
    )


def _confirmed(text: ui.Text) -> rx.Component:
    return rx.el.p(ui.icon("check"), text, class_name="verdict")


def _code(label: str, code: ui.Text) -> rx.Component:
    return ui.note(t(label), " ", rx.el.code(code))


def entry_sheet() -> rx.Component:
    def proof(one: rx.vars.ObjectVar[Proof]) -> rx.Component:
        who = rx.cond(one.detail, f"{one.name} ({one.detail})", one.name)
        found = _confirmed(t("draw.entered", name=who, number=one.number))
        return rx.el.li(found, _code("draw.entry_key", one.key), _code("draw.entry_hash", one.hash))

    form = rx.el.form(
        ui.field(t("draw.name_as_listed"), rx.el.input(name="name", auto_complete="name")),
        ui.button(t("draw.find"), tone="primary", type="submit"),
        on_submit=DownloadsState.find_entry(_game),
        class_name="one-line",
    )
    allowed, listed = State.terms.lookup, DownloadsState.listed
    switch = rx.fragment(
        ui.switch(t("draw.allow_lookup"), allowed, on_click=State.allow_lookup(_game, ~allowed)),
        ui.note(t("draw.lookup_note")),
    )
    sheet = ui.popover(
        "entry",
        t("draw.my_entry"),
        rx.cond(State.terms.hosting, switch),
        rx.cond(allowed | State.terms.hosting, form),
        ui.alert(DownloadsState.alert),
        rx.el.p(rx.cond(listed, t("draw.is_listed", name=listed), ""), aria_live="polite"),
        rx.el.ul(rx.foreach(DownloadsState.proofs, proof), class_name="proofs", aria_live="polite"),
        rx.cond(DownloadsState.proofs, ui.note(t("draw.proof_note"))),
    )
    return rx.cond(State.terms.mode == "names", sheet)  # it must not outlive a deleted draw


def links_sheet() -> rx.Component:
    def slip(link: rx.vars.ObjectVar[Link], index: rx.Var[int]) -> rx.Component:
        number = t("draw.slip", number=index.to(int) + 1)
        return rx.el.li(
            rx.el.b(State.terms.title),
            rehearsal_mark(State.terms),
            rx.el.img(src=link.qr, alt=t("frame.qr")),
            rx.el.span(number),
            rx.el.small(link.address),
        )

    printing = in_browser(SCRIPTS["staging.js"], "print")
    working = rx.cond(~DownloadsState.alert, rx.el.progress(aria_label=t("draw.working")))
    sheet = rx.fragment(
        rx.cond(DownloadsState.links[0].local, ui.note(t("frame.local_link"))),
        rx.el.div(ui.button(t("draw.print"), tone="primary", on_click=printing)),
        rx.el.ul(rx.foreach(DownloadsState.links, slip), class_name="slips"),
    )
    return ui.popover(
        "links",
        t("draw.links"),
        ui.note(t("draw.links_note")),
        ui.alert(DownloadsState.alert),
        rx.cond(DownloadsState.links, sheet, working),
    )
