"""The parts of the page for sending a puzzle, other players' times, and the time-lapse."""

import reflex as rx

from rxgames.jigsaw.components import SCRIPTS
from rxgames.jigsaw.setups import LONGEST_MESSAGE
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.daily import RankedTime
from rxgames.table.page import asking, is_over, standings
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.sharing import shareable


class Film(SCRIPTS["film.jsx"].component()):
    game_id: rx.Var[str]
    at_once: rx.Var[bool]
    label: rx.Var[str]
    again: rx.Var[str]
    failed: rx.Var[str]


_may_send = State.seat.hosting & ~State.seat.in_challenge & ~State.panel.photo_deleted
_is_daily = State.panel.day != ""
_times_title = rx.cond(_is_daily, t("gift.ranking"), t("gift.times"))


def send_button(label: str) -> rx.Component:
    button = ui.button(t(label), on_click=State.look_up_name, **ui.opens("send"))
    return rx.cond(_may_send, button)


def times_button() -> rx.Component:
    button = ui.button(_times_title, **ui.opens("times"))
    return rx.cond(_is_daily | State.challenge.bool(), button)


def times() -> rx.Component:
    """The friends' times and the day's ranking: in a sheet during the game, then beside it."""

    def lists() -> rx.Component:
        return rx.fragment(standings(State), rx.cond(_is_daily, _days_ranking()))

    return rx.fragment(
        rx.cond(is_over(State), lists(), ui.popover("times", _times_title, lists())),
        asking(State, _is_daily, State.look_up_places, about=(State.status == "won").to_string()),
    )


def send_sheet() -> rx.Component:
    name = rx.el.input(
        name="nickname", default_value=State.nickname, key=State.nickname, auto_complete="nickname"
    )
    message = rx.el.textarea(
        name="message",
        rows=2,
        default_value=rx.cond(State.gift, State.gift.message, ""),
        on_focus=State.forget_link,
        max_length=LONGEST_MESSAGE,
    )
    hide = rx.el.input(
        type="checkbox",
        name="hidden",
        default_checked=State.gift.bool() & State.gift.hidden,
        on_click=State.forget_link,
    )
    is_changing = State.gift.bool() & (State.challenge_link.address == "")
    form = rx.el.form(
        rx.el.label(hide, " ", t("gallery.hide")),
        ui.field(t("gift.sender"), name),
        ui.field(t("gallery.message"), message),
        rx.cond(is_changing, ui.note(t("gallery.new_link"))),
        ui.alert(State.alert),
        ui.button(t("gallery.make_link"), tone="primary", type="submit"),
        on_submit=State.send_puzzle(State.game_id),
    )
    link = rx.cond(
        State.challenge_link.address,
        shareable(State.challenge_link, t("gallery.link"), to_friends=True),
    )
    about = ui.note(t("gallery.about_sending"))
    return rx.fragment(ui.popover("send", t("gallery.send"), about, form, link, key=State.game_id))


def _days_ranking() -> rx.Component:
    def row(one: rx.vars.ObjectVar[RankedTime]) -> rx.Component:
        you = rx.cond(one.own, rx.el.small(t("table.you")))
        name = rx.el.bdi(spoken(one.name), **ui.untranslated())
        return rx.el.li(rx.el.div(f"{one.place}. ", name, you), rx.el.b(one.time))

    return ui.panel(
        rx.el.h2(t("gallery.daily_of", day=State.panel.day)),
        rx.cond(
            State.places,
            rx.el.ol(rx.foreach(State.places, row), class_name="company rivals"),
            ui.note(t("gallery.be_first")),
        ),
        rx.cond(State.panel.late, ui.note(t("gallery.late"))),
        data_part="ranking",
    )


def film_sheet() -> rx.Component:
    film = Film.create(
        game_id=State.game_id,
        at_once=State.reviewing,
        label=t("gallery.film"),
        again=t("gallery.film_again"),
        failed=t("gallery.film_failed"),
        key=State.game_id,
    )
    sheet = ui.popover("film", t("gallery.film"), film)
    return rx.cond((State.status == "won") & ~State.panel.photo_deleted, sheet)
