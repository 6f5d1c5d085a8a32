"""The panels beside the cloth: how the draw stands, and the steps that can be taken now."""

from typing import Any

import reflex as rx

from rxgames.cards.draw.actions import Prize
from rxgames.cards.draw.components import desk
from rxgames.cards.draw.components.audience import who_can_win
from rxgames.cards.draw.components.room import ended, quick, running, shown
from rxgames.cards.draw.components.stage import person
from rxgames.cards.draw.components.your_draws import deletion
from rxgames.cards.draw.drafts.state import DraftsState
from rxgames.cards.draw.game import Turn
from rxgames.cards.draw.results.state import DownloadsState
from rxgames.cards.draw.state import DrawState as State
from rxgames.table.page import Report, again_button
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import language
from rxgames.ui.words import Words

_game, _terms = State.game_id, State.terms


def report() -> Report:
    return Report(draw_news(), steps=[rx.cond(quick, _quick_steps(), _steps())])


def progress() -> list[rx.Component]:
    return [
        rx.cond(~quick & running & (_terms.pickers == "host"), desk.desk()),
        rx.cond(~quick, rx.fragment(_door(), draw_tally())),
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
    entry = _opener("draw.my_entry", "entry", DownloadsState.find_entry(_game, {}))
    title = t("draw.fingerprint")
    content = rx.fragment(
        rx.el.code(_terms.fingerprint),
        rx.cond(ended, check, ui.note(t("draw.fingerprint_note"))),
        rx.cond(_terms.lottery & (_terms.lookup | _terms.hosting), entry),
    )
    folded = rx.el.details(rx.el.summary(title), content, data_part="folded")
    return rx.cond(quick, folded, ui.panel(rx.el.h2(title), content, data_part="fingerprint"))


def _elsewhere() -> rx.Component:
    delete = deletion("draw.delete", "draw.warn_delete", DraftsState.delete_draw(_game))
    yours = _opener("drafts.yours", "past", DraftsState.list_draws, "quiet")
    own = ui.button(t("draw.own_draw"), tone="quiet", on_click=State.start_quick({}), **ui.STARTS)
    return rx.el.div(
        rx.cond(quick | (_terms.hosting & ~_terms.rehearsal), yours),
        rx.cond(~quick & (ended | ~_terms.hosting), own),
        rx.cond(~quick & _terms.own & ended, delete),
        class_name="steps",
    )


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
        name, event = person(turn), State.pass_over(_game, turn.card)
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


def _door() -> rx.Component:
    """The invitation to join, for an audience that is looking at the projector."""
    code = rx.el.div(rx.el.img(src=State.link.qr, alt=t("frame.qr")), class_name="qr")
    may_join = (_terms.pickers == "anyone") & ~ended
    note = rx.cond(State.link.local, ui.note(t("frame.local_link")), rx.el.p(t("draw.scan")))
    return rx.cond(State.link.qr.bool() & may_join, ui.panel(code, note, data_part="door"))
