"""The parts of a game's page that are about other people: inviting them, and seeing them."""

import reflex as rx

from rxgames.table.components import room
from rxgames.table.profile import ProfileState
from rxgames.table.rooms.view import KeptSeat, Person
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
    photo = rx.cond(state.room.bool() & state.room.photo, rx.el.p(t("room.link_photo")))
    sharing = state.share(state.game_id, ~seat.shared)
    teammates = ui.switch(t("table.teammates"), seat.shared, on_click=sharing)
    return ui.popover(
        "invite",
        t("table.invite"),
        rx.cond(
            seat.invites_elsewhere,
            rx.fragment(rx.el.p(t("room.link_elsewhere")), photo, room.bring_question(state)),
            rx.el.p(rx.cond(seat.in_challenge, t("challenge.link_note"), effect)),
        ),
        rx.cond(seat.may_share & ~seat.invites_elsewhere, teammates),
        shareable(state.link, t("table.link"), to_friends=True),
        *more,
        ui.alert(state.alert),
    )


def notice(state: type[Table]) -> rx.Component:
    """The step that the room offers: to bring the others, to join them, or to take a seat.

    It floats above the page until the player dismisses it. After that, it stays beside the board.
    """
    stay = [state.play_alone, prefer("notice_aside", rx.cond(state.notice, state.notice.key, ""))]
    alone = ui.button(t("room.play_alone"), on_click=stay, **ui.STARTS)
    question = ui.panel(room.bring_question(state, alone), data_floats=True)
    news = room.news_panel(state, state.join_next(state.game_id))
    return room.announced(rx.cond(state.asks, question, rx.cond(state.notice, news)))


def kept_seats(state: type[Table]) -> rx.Component:
    """The seats whose players have left, and the host's way to give them away."""

    def entry(seat: rx.vars.ObjectVar[KeptSeat]) -> rx.Component:
        def choice(heir: rx.vars.ObjectVar[Person]) -> rx.Component:
            name = rx.el.bdi(spoken(heir.name), **ui.untranslated())
            return ui.button(name, on_click=state.give_seat(state.game_id, seat.number, heir.id))

        ids = seat.heirs.map(lambda heir: heir.id)
        heirs = ui.buttons(rx.foreach(seat.heirs, choice), **ui.unbidden(ids))
        give = ui.confirmation(t("seats.give"), ui.note(t("seats.give_note")), heirs)
        wait = ui.note(t("seats.host_gives"))
        return rx.el.div(rx.el.p(spoken(seat.words)), rx.cond(seat.heirs, give, wait))

    kept = state.kept
    waiting = ui.panel(rx.foreach(kept.seats, entry), data_part="kept")
    floats = preference("seat_news", "") != kept.news_id
    read = prefer("seat_news", kept.news_id)
    close = ui.icon_button("close", t("frame.close"), on_click=read)
    moving = [state.take_seat(state.game_id), read]
    move = ui.button(t("seats.move"), tone="primary", on_click=moving)
    news = ui.panel(
        rx.el.div(rx.el.p(spoken(kept.news)), rx.cond(floats, close)),
        rx.cond(kept.may_move, move),
        data_floats=floats,
    )
    shows = kept.news.bool() & (floats | kept.may_move)
    return rx.fragment(rx.cond(kept.seats, waiting), room.announced(rx.cond(shows, news)))


def company(state: type[Table]) -> rx.Component:
    """The viewer's place at the game. Only for someone outside its room, it lists the people."""
    roster = state.roster
    unnamed = roster.unnamed & ~preference("name_declined", False) & ~state.seat.in_challenge
    hosting = state.seat.hosting
    watches = ~state.seat.seated & ~(state.notice.bool() & state.notice.rematch)  # or is asked
    watching = rx.cond(state.seat.up_next, t("room.next_in_line"), t("table.watching"))
    sit = ui.button(t("room.take_seat"), on_click=lambda: state.take_seat(state.game_id))
    listing = ui.panel(
        rx.cond(
            ~roster.member,
            rx.fragment(rx.el.h2(t("table.here")), room.people_list(roster, state.seat.player)),
        ),
        rx.cond(watches, rx.cond(state.seat.may_sit, sit, ui.note(watching))),
        rx.cond(unnamed & hosting, name_prompt(floats=False)),
        data_part="company",
    )
    has_content = watches | (unnamed & hosting) | ~roster.member
    parts = rx.cond(has_content, listing), rx.cond(unnamed & ~hosting, name_prompt(floats=True))
    return rx.cond(roster.people, rx.fragment(*parts))


def player_name(state: type[Table], player: rx.Var[str]) -> rx.Component:
    """The colour and name of the player with this id, or nothing while someone plays alone."""
    people = state.roster.people
    return rx.foreach(people, lambda one: rx.cond(one.id == player, room.person_name(one)))


def name_prompt(*, floats: bool) -> rx.Component:
    field = rx.el.input(name="nickname", auto_complete="nickname", placeholder=" ")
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
