"""The bar under the header that keeps a player's room in view, and the sheet that it opens."""

import functools
from collections.abc import Callable
from typing import Any

import reflex as rx

from rxgames.table.rooms.view import Person
from rxgames.table.state import Table
from rxgames.table.web.room_view import RoomState
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.page import Page
from rxgames.ui.preferences import prefer, preference
from rxgames.ui.sharing import shareable

PersonVar = rx.vars.ObjectVar[Person]


def with_room(page: Page, game: type[Table] | None = None) -> Page:
    """The page with the bar above it. `game` is its State, if it shows a game."""

    @functools.wraps(page.body)  # Reflex names a page's file after its function's module
    def body() -> rx.Component:
        return rx.fragment(_at_game(game) if game else _without_game(), page.body())

    return page._replace(body=body, on_load=[*page.on_load, (game or RoomState).sit])


def play_with_friends() -> rx.Component:
    label = ui.icon("invite"), rx.el.span(t("room.with_friends"))
    return rx.el.div(
        ui.button(*label, on_click=RoomState.play_with_friends, **ui.opens("friends")),
        ui.popover(
            "friends",
            t("room.with_friends"),
            rx.el.p(t("room.link_note")),
            rx.cond(RoomState.room.bool() & RoomState.room.photo, rx.el.p(t("room.link_photo"))),
            shareable(RoomState.link, t("room.link"), to_friends=True),
            ui.alert(RoomState.alert),
        ),
        class_name="with-friends",
    )


def bring_question(state: type[Table], *more: rx.Component, **props: Any) -> rx.Component:
    bringing = state.bring_everyone(state.game_id)
    bring = ui.button(t("room.bring"), tone="primary", on_click=bringing, **ui.STARTS, **props)
    question = rx.el.p(spoken(state.room.bring)), ui.buttons(bring, *more)
    return rx.cond(state.room.bool() & state.room.bring.bool(), rx.fragment(*question))


def announced(panel: rx.Component) -> rx.Component:
    return rx.el.div(panel, class_name="notice", aria_live="polite")


def news_panel(state: Any, join: Any) -> rx.Component:
    news = state.notice
    put_aside, floats = prefer("notice_aside", news.key), preference("notice_aside", "") != news.key
    label = rx.cond(news.rematch, t("room.accept"), t("room.join"))
    declining = [state.decline, prefer("notice_aside", news.key.split(" ")[0])]
    steps = ui.buttons(
        ui.button(label, tone="primary", on_click=join, **ui.STARTS),
        rx.cond(news.rematch, ui.button(t("room.decline"), on_click=declining, **ui.STARTS)),
    )
    aside = ui.icon_button("close", t("room.not_now"), on_click=put_aside)
    return ui.panel(
        rx.el.div(rx.el.p(spoken(news.words)), rx.cond(floats, aside)),
        rx.cond(news.join, steps),
        data_floats=floats,
    )


def people_list(
    listing: Any, viewer: rx.Var[str], manage: Callable[[PersonVar], rx.Component] | None = None
) -> rx.Component:
    """`listing` is a Var with `people`, and the number of those who are `unlisted`."""

    def entry(person: PersonVar) -> rx.Component:
        notes = (
            (person.id == viewer, t("table.you")),
            (person.host, t("room.host")),
            (~person.playing & person.here, t("table.spectator")),
            (person.expected, t("room.expected")),
            (~person.here & ~person.expected, t("table.away")),
            (person.wins, t("room.wins", number=person.wins)),
        )
        return rx.el.li(
            person_name(person),
            *(rx.cond(holds, rx.el.small(note)) for holds, note in notes),
            *([manage(person)] if manage else []),
            key=person.id,
        )

    return rx.el.ul(
        rx.foreach(listing.people, entry),
        rx.cond(listing.unlisted, rx.el.li(t("table.more", count=listing.unlisted))),
        class_name="company",
    )


def person_name(person: Any) -> rx.Component:
    return rx.el.bdi(
        spoken(person.name), class_name="person", data_colour=person.colour, **ui.untranslated()
    )


def _at_game(state: type[Table]) -> rx.Component:
    game = state.game_id

    def manage(person: PersonVar) -> rx.Component:
        free = ui.button(t("room.free_seat"), on_click=state.free_seat(game, person.id))
        promote = ui.button(t("room.hand_over"), on_click=state.hand_over(game, person.id))
        steps = ui.buttons(rx.cond(person.may_free, free), promote)
        return rx.cond(person.may_promote, ui.confirmation(t("room.manage"), steps))

    bring = bring_question(state, **ui.opens("room"))
    return _bar(state, state.join_next(game), state.leave_room(game), manage, bring)


def _without_game() -> rx.Component:
    state = RoomState
    floats = state.notice.bool() & (preference("notice_aside", "") != state.notice.key)
    return rx.el.aside(
        _bar(state, state.join_next, state.leave_room),
        announced(rx.cond(floats, news_panel(state, state.join_next))),
        ui.alert(state.alert),
        aria_label=t("room.title"),
        class_name="room-aside",
    )


def _bar(state: Any, join: Any, leave: Any, manage: Any = None, *more: rx.Component) -> Any:
    """On a phone, the whole bar is one button."""
    room = state.room

    def member(person: PersonVar) -> rx.Component:
        wins = rx.cond(person.wins, rx.el.b(person.wins))
        marks = {"data_here": person.here, "data_own": person.id == room.viewer}
        return rx.el.span(person_name(person), wins, key=person.id, **marks)

    summary = rx.el.button(
        rx.el.span(rx.foreach(room.people, member), class_name="members"),
        rx.el.b(spoken(room.doing)),
        rx.el.span(rx.el.span(t("room.short")), class_name="more"),
        type="button",
        **ui.opens("room"),
    )
    joining = ui.button(t("room.join"), on_click=join, **ui.STARTS, **ui.opens("room"))
    bar = rx.el.nav(
        summary,
        ui.button(t("room.leave_now"), tone="quiet", **ui.opens("room")),
        ui.popover(
            "room",
            t("room.title"),
            people_list(room, room.viewer, manage),
            *more,
            rx.cond(room.may_join, joining),
            ui.note(t("room.leave_note")),
            ui.button(t("room.leave"), on_click=leave, **ui.STARTS, **ui.opens("room")),
            ui.alert(state.alert),
        ),
        aria_label=t("room.title"),
        class_name="room-bar",
    )
    return rx.cond(room, bar)
