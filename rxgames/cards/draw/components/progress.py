"""The panels beside the cloth, with the steps that can be taken now."""

from typing import Any

import reflex as rx

from rxgames.cards.draw.components import desk, tally
from rxgames.cards.draw.components.room import ended, quick, running
from rxgames.cards.draw.components.your_draws import delete_draw, your_draws_button
from rxgames.cards.draw.results.state import DownloadsState
from rxgames.cards.draw.state import DrawState as State
from rxgames.table.page import Report, again_button
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import language

_game, _terms = State.game_id, State.terms


def report() -> Report:
    return Report(tally.draw_news(), steps=[rx.cond(quick, _quick_steps(), _steps())])


def progress() -> list[rx.Component]:
    return [
        rx.cond(~quick & running & (_terms.pickers == "host"), desk.desk()),
        rx.cond(~quick, rx.fragment(tally.door(), tally.draw_tally())),
        _fingerprint(),
        _elsewhere(),
    ]


def _opener(label: str, sheet: str, event: Any, tone: ui.Tone = "plain") -> rx.Component:
    """Opens a sheet, and has the server fill it."""
    return ui.button(t(label), tone=tone, on_click=event, **ui.opens(sheet))


def _quick_steps() -> rx.Component:
    close = State.close(_game, False, False)
    reveal = ui.button(t("draw.reveal"), on_click=close, disabled=~running, aria_keyshortcuts="R")
    new = again_button(State, t("draw.again"), ended, aria_keyshortcuts="F2")
    return rx.el.div(reveal, new, class_name="steps")


def _steps() -> rx.Component:
    invite = _opener("draw.invite", "invite", State.invite, "primary")
    links = _opener("draw.links", "links", DownloadsState.show_links(_game))
    prizes = _opener("draw.prizes", "prizes", State.list_groups(_game))
    absentees = _opener("draw.absentees", "absentees", State.find_attendees(_game, ""))
    label = rx.cond(_terms.hosting, t("draw.results_xlsx"), t("draw.results"))
    results = ui.button(label, on_click=DownloadsState.save_results(_game, language))
    return rx.el.div(
        rx.cond(running & (_terms.pickers == "anyone"), invite),
        rx.cond(running & (_terms.pickers == "links"), links),
        rx.cond(running & _terms.lottery, rx.fragment(prizes, absentees)),
        rx.cond(running, ui.button(t("draw.end"), **ui.opens("end"))),
        rx.cond(_terms.hosting | ended, results),
        class_name="steps",
    )


def _fingerprint() -> rx.Component:
    """A quick draw folds it away."""
    check = _opener("draw.check", "check", DownloadsState.check(_game, {}))
    entry = _opener("draw.my_entry", "entry", DownloadsState.forget_entry)
    title = t("draw.fingerprint")
    content = rx.fragment(
        rx.el.code(_terms.fingerprint),
        rx.cond(ended, check, ui.note(t("draw.fingerprint_note"))),
        rx.cond(_terms.lottery & (_terms.lookup | _terms.hosting), entry),
    )
    folded = rx.el.details(rx.el.summary(title), content, data_part="folded")
    return rx.cond(quick, folded, ui.panel(rx.el.h2(title), content, data_part="fingerprint"))


def _elsewhere() -> rx.Component:
    own = ui.button(t("draw.own_draw"), tone="quiet", on_click=State.start_quick({}), **ui.STARTS)
    return rx.el.div(
        rx.cond(quick | (State.terms.hosting & ~State.terms.rehearsal), your_draws_button()),
        rx.cond(~quick & (ended | ~State.terms.hosting), own),
        rx.cond(~quick & State.terms.own & ended, delete_draw(State.game_id, "draw.delete")),
        class_name="steps",
    )
