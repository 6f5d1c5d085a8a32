"""The host's desk: drawing, and the sheets for prizes, absentees and other screens."""

import reflex as rx

from rxgames.cards.draw.actions import Audience, Prize
from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.audience import chooser
from rxgames.cards.draw.components.room import shown
from rxgames.cards.draw.entrants.search import MAX_FOUND, Attendee
from rxgames.cards.draw.prizes.lines import MAX_PRIZES
from rxgames.cards.draw.state import DrawState as State
from rxgames.table.page import predicting
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import in_browser
from rxgames.ui.sharing import shareable

_COUNTS = {1: "1", 10: "10", MAX_PRIZES: t("draw.all")}


@rx.memo
def draw_button() -> rx.Component:
    standing, press = shown().standing, in_browser(SCRIPTS["presenter.js"], "pressDraw")
    draw = rx.cond(standing.cue == "roll", t("draw.reveal_now"), t("draw.draw"))
    step = rx.cond(standing.eligible == 0, t("draw.move_on"), draw)
    label = rx.cond(standing.may_pick, step, t("draw.show_board"))
    key = rx.el.kbd("Space", aria_hidden=True)
    return ui.button(label, key, tone="primary", on_click=press, aria_disabled=shown().busy)


def desk() -> rx.Component:
    game, count, hold = State.game_id, State.desk.count, State.desk.hold
    plan = rx.fragment(
        ui.choice(t("draw.how_many"), _COUNTS, count, lambda most: State.plan(game, most, hold)),
        ui.switch(t("draw.hold"), hold, on_click=State.plan(game, count, ~hold)),
    )
    return rx.el.div(draw_button(), rx.cond(State.terms.lottery, plan), class_name="desk")


def prizes_sheet() -> rx.Component:
    game, prizes = State.game_id, State.terms.prizes

    def row(prize: rx.vars.ObjectVar[Prize], index: rx.vars.NumberVar[int]) -> rx.Component:
        left = State.standing.left.to(list[int])[index]
        groups = chooser(
            prize.name,
            State.groups,
            value=State.terms.audiences.to(list[Audience])[index],
            on_choose=State.limit_prize(game, index),
            **predicting(State),
        )
        is_next = State.standing.next == index
        label = rx.cond(is_next, t("draw.announce"), t("draw.draw_next"))
        choose = ui.button(label, on_click=State.choose_prize(game, index), **ui.opens("prizes"))
        return rx.el.li(
            rx.el.div(rx.el.bdi(prize.name), " ", rx.el.small(f"{left} / {prize.quantity}")),
            rx.cond(left, rx.fragment(groups, choose)),
            data_gone=left == 0,
            aria_current=is_next,
        )

    typed = rx.el.input(name="prize", auto_complete="off", placeholder=t("draw.prize_example"))
    adding = rx.el.form(
        ui.field(t("draw.another_prize"), typed),
        ui.button(t("draw.add"), type="submit"),
        on_submit=State.add_prize(game),
        class_name="one-line",
        key=prizes.length(),
    )
    return ui.popover(
        "prizes",
        t("draw.prizes"),
        rx.el.ul(rx.foreach(prizes, row), class_name="rows"),
        adding,
        ui.alert(State.alert),
        ui.note(t("draw.changes_note")),
    )


def absentees_sheet() -> rx.Component:
    game, found = State.game_id, State.attendees

    def row(one: rx.vars.ObjectVar[Attendee]) -> rx.Component:
        label = t("draw.name_is_absent", name=f"{one.name} {one.detail}")
        mark = State.mark_absent(game, one.index, ~one.absent)
        absent = ui.switch(t("draw.is_absent"), one.absent, on_click=mark, aria_label=label)
        return rx.el.li(rx.el.div(rx.el.bdi(one.name), " ", rx.el.small(one.detail)), absent)

    find = State.find_attendees(game).debounce(150)
    search = rx.el.input(type="search", auto_complete="off", on_change=find)
    return ui.popover(
        "absentees",
        t("draw.absentees"),
        ui.note(t("draw.absent_note", number=State.desk.absent)),
        rx.el.div(ui.field(t("draw.find_entrant"), search)),
        ui.alert(State.alert),
        rx.el.ul(rx.foreach(found, row), class_name="rows"),
        rx.cond(found.length() == MAX_FOUND, ui.note(t("draw.more_found"))),
    )


def screens_sheet() -> rx.Component:
    game, remotes = State.game_id, State.desk.remotes
    window = ui.link_button(t("draw.open_stage"), f"/draw?game={game}#stage", target="_blank")
    connected = rx.el.div(
        rx.el.p(t("draw.remotes", number=remotes)),
        ui.button(t("draw.drop_remotes"), on_click=State.drop_remotes(game)),
        class_name="one-line",
    )
    return ui.popover(
        "screens",
        t("draw.screens"),
        ui.note(t("draw.stage_note")),
        rx.el.div(window),
        rx.el.h3(t("draw.remote")),
        ui.note(t("draw.remote_note")),
        rx.cond(
            State.remote_link.address,
            shareable(State.remote_link, t("draw.remote_link")),
            rx.el.div(ui.button(t("draw.show_remote"), on_click=State.show_remote(game))),
        ),
        rx.cond(remotes, connected),
        ui.alert(State.alert),
    )
