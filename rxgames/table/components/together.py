"""The parts of a game's page that are about other people: inviting them, and seeing them."""

from typing import Any

import reflex as rx

from rxgames.table.profile import ProfileState
from rxgames.table.rooms.view import Person
from rxgames.table.state import Table
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import prefer, preference
from rxgames.ui.sharing import shareable


def invite_button(state: type[Table], tone: ui.Tone = "plain") -> rx.Component:
    label = ui.icon("invite"), rx.el.span(t("table.invite"))
    return ui.button(*label, tone=tone, on_click=state.invite, **ui.opens("invite"))


def invitation(
    state: type[Table], link_plays: rx.Var[bool] | bool, *more: rx.Component
) -> rx.Component:
    seat = state.seat
    effect = rx.cond(seat.vacant & link_plays, t("table.link_plays"), t("table.link_watches"))
    return ui.popover(
        "invite",
        t("table.invite"),
        rx.el.p(rx.cond(seat.in_challenge, t("challenge.link_note"), effect)),
        rx.cond(
            seat.may_share,
            ui.switch(
                t("table.teammates"), seat.shared, on_click=state.share(state.game_id, ~seat.shared)
            ),
        ),
        shareable(state.link, t("table.link"), to_friends=True),
        *more,
        ui.alert(state.alert),
    )


def notice(state: type[Table]) -> rx.Component:
    """Says that the others have gone on to another game, or that the opponent offers one.

    It floats above the page until the player dismisses it. After that, it stays beside the board.
    """
    rematch, game = state.notice.rematch, state.game_id
    label = rx.cond(rematch, t("room.accept"), t("room.join"))
    declining = [state.free_seat(game, state.seat.player), prefer("notice_aside", game)]
    decline = ui.button(t("room.decline"), on_click=declining, **ui.STARTS)
    floats = preference("notice_aside", "") != game
    aside = ui.icon_button("close", t("room.not_now"), on_click=prefer("notice_aside", game))
    panel = ui.panel(
        rx.el.div(rx.el.p(spoken(state.notice.words)), rx.cond(floats, aside)),
        rx.el.div(
            ui.button(label, tone="primary", on_click=state.join_next(game), **ui.STARTS),
            rx.cond(rematch, decline),
            class_name="buttons",
        ),
        data_floats=floats,
    )
    return rx.el.div(rx.cond(state.notice, panel), class_name="notice", aria_live="polite")


def company(state: type[Table]) -> rx.Component:
    roster, game = state.roster, state.game_id
    leave = ui.confirmation(
        t("room.leave"),
        rx.el.p(t("room.leave_note"), class_name="note"),
        ui.button(t("room.leave_now"), on_click=state.leave_room(game), **ui.STARTS),
    )
    listing = ui.panel(
        rx.el.h2(t("table.here")),
        rx.el.ul(
            rx.foreach(roster.people, lambda person: _entry(state, person)),
            rx.cond(roster.unlisted, rx.el.li(t("table.more", count=roster.unlisted))),
            class_name="company",
        ),
        rx.cond(
            state.seat.may_sit,
            ui.button(t("room.take_seat"), on_click=lambda: state.take_seat(game)),
            rx.cond(~state.seat.seated, rx.el.p(t("table.watching"), class_name="note")),
        ),
        rx.cond(
            roster.unnamed & ~preference("name_declined", False), name_prompt(~state.seat.hosting)
        ),
        rx.cond(roster.member, leave),
        data_part="company",
    )
    return rx.cond(roster.people, listing)


def player_name(state: type[Table], player: rx.Var[str]) -> rx.Component:
    """The colour and name of the player with this id.

    Nothing is shown while someone plays alone.
    """
    return rx.foreach(state.roster.people, lambda one: rx.cond(one.id == player, person_name(one)))


def _entry(state: type[Table], person: rx.vars.ObjectVar[Person]) -> rx.Component:
    notes = (
        (person.id == state.seat.player, "table.you"),
        (person.host, "room.host"),
        (~person.playing & person.here, "table.spectator"),
        (person.expected, "room.expected"),
        (~person.here & ~person.expected, "table.away"),
    )
    free = ui.button(t("room.free_seat"), on_click=state.free_seat(state.game_id, person.id))
    promote = ui.button(t("room.hand_over"), on_click=state.hand_over(state.game_id, person.id))
    manage = ui.confirmation(
        t("room.manage"), rx.el.div(rx.cond(person.may_free, free), promote, class_name="buttons")
    )
    return rx.el.li(
        person_name(person),
        *(rx.cond(holds, rx.el.small(t(note))) for holds, note in notes),
        rx.cond(person.may_promote, manage),
        key=person.id,
    )


def name_prompt(floats: rx.Var[bool] | bool) -> rx.Component:
    field = rx.el.input(name="nickname", auto_complete="nickname")
    return rx.el.form(
        rx.el.div(
            ui.field(t("room.ask_name"), field),
            ui.button(t("room.use_name"), type="submit"),
            ui.icon_button("close", t("room.no_name"), on_click=prefer("name_declined", True)),
            class_name="inline",
        ),
        ui.alert(ProfileState.alert),
        on_submit=ProfileState.rename,
        class_name="name-prompt",
        data_floats=floats,
    )


def person_name(person: Any) -> rx.Component:
    return rx.el.bdi(
        spoken(person.name), class_name="person", data_colour=person.colour, **ui.untranslated()
    )
