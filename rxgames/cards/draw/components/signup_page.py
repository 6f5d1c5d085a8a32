"""The page at a sign-up's address: the form and the card on a guest's phone, or the stage."""

from typing import Any

import reflex as rx

from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.name_card import name_card
from rxgames.cards.draw.components.stage import fill_screen
from rxgames.cards.draw.signup.state import SignUpState as State
from rxgames.cards.draw.signup.view import Arrival
from rxgames.cards.names import LONGEST_NAME
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.page import Page

_sight: Any = State.sight


class ToStage(SCRIPTS["staging.js"].component()):
    game: rx.Var[str]


def _page() -> rx.Component:
    title = rx.el.h1(rx.el.bdi(rx.cond(_sight["title"], _sight["title"], t("draw.title"))))
    news = rx.el.p(spoken(_sight.news, otherwise=""), role="status")
    content = rx.cond(_sight.staged, _stage(title, news), _phone(title, news))
    return rx.el.main(rx.cond(_sight, content), ui.alert(State.alert), class_name="document signup")


def _phone(title: rx.Component, news: rx.Component) -> rx.Component:
    name = rx.el.input(name="name", auto_complete="name", max_length=LONGEST_NAME)
    form = rx.el.form(
        ui.field(t("draw.your_name"), name),
        ui.button(t("signup.join"), tone="primary", type="submit"),
        ui.note(t("signup.terms")),
        on_submit=State.join,
        class_name="panel",
    )
    ticket = _sight.ticket
    own = name_card(ticket.name, ticket.standing == "won")
    card = rx.el.div(own, class_name="felt", data_standing=ticket.standing)
    return rx.fragment(title, rx.cond(ticket, card), news, rx.cond(_sight.open, form))


def _stage(title: rx.Component, news: rx.Component) -> rx.Component:
    def arrival(one: rx.vars.ObjectVar[Arrival]) -> rx.Component:
        return rx.el.li(rx.el.bdi(one.name), key=one.number)

    link = State.link
    door = rx.fragment(
        rx.el.h2(t("signup.scan")),
        rx.cond(link.qr, rx.el.img(src=link.qr, alt=t("frame.qr"))),
        rx.el.small(link.address),
        rx.cond(link.local, rx.el.small(t("frame.local_link"))),
    )
    return rx.el.div(
        title,
        rx.el.section(rx.cond(_sight.open, door), news),
        rx.el.section(
            rx.el.h2(t("signup.count", number=_sight["count"])),
            rx.el.ul(rx.foreach(_sight.arrivals, arrival), **ui.untranslated()),
        ),
        ToStage.create(game=_sight.game),
        on_double_click=fill_screen,
        class_name="show signup-stage",
    )


SIGNUP_PAGE = Page("/signup", "signup.title", "signup.blurb", _page, [State.sit], under="/draw")
