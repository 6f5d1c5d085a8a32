"""Beside the cloth: the news, the prizes left, the winners so far and the fingerprint."""

from typing import Any

import reflex as rx

from rxgames.cards.draw.actions import Prize
from rxgames.cards.draw.components.audience import who_can_win
from rxgames.cards.draw.components.room import shown
from rxgames.cards.draw.components.stage import person
from rxgames.cards.draw.game import Turn
from rxgames.cards.draw.state import DrawState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.words import Words


@rx.memo
def draw_news() -> rx.Component:
    return rx.fragment(spoken(shown().standing.news))


@rx.memo
def draw_tally() -> rx.Component:
    now = shown()
    may_pass = now.terms.hosting & (now.terms.mode == "names") & ~now.standing.ending.bool()

    def prize(each: rx.vars.ObjectVar[Prize], index: rx.Var[int]) -> rx.Component:
        left = now.standing.left[index]
        who = rx.el.small(who_can_win(now.terms.audiences[index]))
        name = rx.el.span(rx.el.bdi(each.name), " ", who)
        return rx.el.li(name, rx.el.b(f"{left} / {each.quantity}"), data_gone=left == 0)

    def winner(turn: rx.vars.ObjectVar[Turn]) -> rx.Component:
        name, event = person(turn), State.pass_over(State.game_id, turn.card)
        label = t("draw.pass_over_name", name=name)
        pass_over = ui.button(t("draw.pass_over"), aria_label=label, on_click=event)
        absent = ui.confirmation(t("draw.absent"), pass_over)
        return rx.el.li(
            rx.el.div(
                rx.el.bdi(name, **ui.untranslated()),
                rx.cond(turn.detail, rx.el.small(turn.detail)),
                rx.el.small(turn.prize, class_name="won"),
            ),
            rx.cond(turn.passed, rx.el.small(t("draw.passed")), rx.cond(may_pass, absent)),
            data_gone=turn.passed,
            key=turn.card,
        )

    def listing(title: str, count: Any, items: rx.Component, name: str) -> rx.Component:
        return rx.fragment(
            rx.el.h2(t(title), " ", rx.el.small(count)),
            rx.el.ul(items, class_name=f"{name} scrolls", tab_index=0, aria_label=t(title)),
        )

    unwon = now.standing.unwon
    prizes, winners = rx.foreach(now.terms.prizes, prize), rx.foreach(now.winners, winner)
    is_done = now.standing.ending.bool() & now.winners.bool()
    return ui.panel(
        rx.cond(unwon.bool() & ~is_done, listing("draw.prizes_left", unwon, prizes, "prizes")),
        rx.cond(now.winners, listing("draw.winners_so_far", now.won, winners, "winners")),
        rx.cond(State.desk.changes, _changes()),
        data_part="tally",
    )


def _changes() -> rx.Component:
    """The newest change, with the earlier ones below it."""
    latest = State.desk.latest.to(list[Words])
    notes = rx.el.ul(rx.foreach(latest[1:], lambda note: rx.el.li(spoken(note))))
    count = rx.el.p(t("draw.changes_in_all", number=State.desk.changes))
    return rx.el.details(rx.el.summary(spoken(latest[0])), notes, count, class_name="changes note")


def door() -> rx.Component:
    """The invitation to join, for an audience that is looking at the projector."""
    code = rx.el.div(rx.el.img(src=State.link.qr, alt=t("frame.qr")), class_name="qr")
    may_join = (State.terms.pickers == "anyone") & ~State.standing.ending.bool()
    unreachable = ui.note(t("frame.local_link"))
    note = rx.cond(State.link.local, unreachable, rx.el.p(t("draw.scan")))
    return rx.cond(State.link.qr.bool() & may_join, ui.panel(code, note, data_part="door"))
