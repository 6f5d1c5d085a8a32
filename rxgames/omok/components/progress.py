"""How the game stands, and what a player can do about it."""

from typing import Any

import reflex as rx

from rxgames.omok.components import SCRIPTS
from rxgames.omok.components.options import against_computer, rank_name
from rxgames.omok.components.scoreboard import rematch_offered
from rxgames.omok.state import InARow, OmokState
from rxgames.table.page import Person, Report, again_button, asking, invite_button, question
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t

_standing = OmokState.standing
_has_next = (_standing.next != "") & (_standing.next != OmokState.panel.opponent)
_moves_up = against_computer & _standing.promoted & _has_next
"""Whether the next rank's opponent is offered in place of a rematch, as the main step."""


class TitleNote(SCRIPTS["title.js"].component()):
    text: rx.Var[str]


def report(
    state: type[InARow], rule: Any, *more: rx.Component, ending: Any = "", coach: Any = ""
) -> Report:
    """The `rule` is shown while there is nothing else to say.

    `ending` says why the game ended as it did, and `coach` has the buttons that look back at it.
    """
    news = state.news
    absent = state.roster.people.to(list[Person]).map(lambda one: one.playing & ~one.here)
    remark = rx.match(
        True,
        (rematch_offered(state), t("omok.offer_sent")),
        (state.seat.must_wait, t("room.winner_stays")),
        (state.seat.seated & ~state.panel.over & absent.contains(True), t("omok.away")),
        (state.kept.seats.length() > 0, t("omok.left")),
        (news.remark.bool(), spoken(news.remark)),
        (news.fresh_start.bool(), spoken(news.fresh_start)),
        rx.cond(state.panel.over, "", rule),
    )
    last_move = rx.el.span(spoken(news.last_move), " ", class_name="unseen")
    position, online = state.position, state.panel.opponent == "online"
    is_asked = position.must_answer | position.draw_offered
    is_awaited = online & ~state.panel.awaits_guest & (position.may_move | is_asked)
    note = rx.cond(position.may_move, t("omok.title_turn"), t("omok.title_asked"))
    resignation = ui.are_you_sure(
        "resign",
        t("omok.resign_title"),
        yes=t("omok.resign"),
        no=t("omok.play_on"),
        on_yes=state.resign(state.game_id),
    )
    return Report(
        rx.fragment(rx.cond(news.last_move, last_move), spoken(news.headline)),
        rx.fragment(remark, " ", ending),
        steps=[rx.cond(is_asked, _consent(state), _buttons(state, coach))],
        extra=[
            *more,
            resignation,
            rx.cond(state.leaving_for, _leaving(state)),
            rx.cond(is_awaited, TitleNote.create(text=note)),
        ],
        thinking=position.thinking,
    )


def ladder() -> rx.Component:
    """Between games against the computer: the player's rank, and whom to play next."""
    state, standing, panel = OmokState, _standing, OmokState.panel
    tone = rx.cond(_moves_up & ~state.notice, "primary", "quiet")
    offer = ui.button(
        t("ladder.play_next", rank=rank_name(standing.next)),
        tone=tone,
        on_click=state.choose(state.game_id, "opponent", standing.next),
        **ui.STARTS,
    )
    row = rx.el.div(
        rx.el.p(spoken(standing.words), aria_live="polite"),
        rx.cond(_has_next, offer),
        class_name="standing",
        data_promoted=standing.promoted,
    )
    return rx.fragment(
        rx.cond(against_computer & state.seat.seated & (state.status != "playing"), row),
        asking(state, against_computer, state.look_up_standing, about=f"{panel.over}"),
    )


def hint_button(state: Any, disabled: Any) -> rx.Component:
    ask = state.ask_hint(state.game_id)
    return ui.button(t("omok.hint"), on_click=ask, disabled=disabled, aria_keyshortcuts="H")


def undo_button(on_click: Any, disabled: Any, **props: Any) -> rx.Component:
    label = t("omok.undo")
    return ui.button(label, on_click=on_click, disabled=disabled, aria_keyshortcuts="U", **props)


def _buttons(state: type[InARow], coach: Any) -> rx.Component:
    """The next game is last while this one goes on, and first once it is over."""
    panel, seat, game = state.panel, state.seat, state.game_id
    online = panel.opponent == "online"
    rematch = panel.over & (seat.seated | seat.up_next)
    label = rx.cond(seat.up_next, t("room.next_game"), t("omok.rematch"))
    label = rx.cond(rematch, label, t("table.new_game"))
    leads = rematch & ~state.notice & (~_moves_up if state is OmokState else True)
    again = again_button(state, label, leads, aria_keyshortcuts="F2")
    leave = ui.button(t("omok.new_opponent"), on_click=state.new_opponent(game), **ui.STARTS)
    practise = undo_button(state.practise(game), ~panel.may_practise, data_also_folded=True)
    return rx.fragment(
        rx.cond(seat.seated & ~panel.over, _in_play(state)),
        rx.cond((~online | panel.over | ~seat.seated) & ~seat.must_wait, again),
        coach,
        rx.cond(seat.seated & panel.over, rx.cond(online, leave, practise)),
    )


def _in_play(state: type[InARow]) -> rx.Component:
    position, game = state.position, state.game_id
    online = state.panel.opponent == "online"
    resign = ui.button(
        t("omok.resign"), disabled=~online & (state.status == "ready"), **ui.opens("resign")
    )
    draw = ui.button(
        t("omok.offer_draw"), on_click=state.offer_draw(game), disabled=~position.may_offer_draw
    )
    invite = rx.cond(~rematch_offered(state), invite_button(state, "primary"))
    together = rx.cond(state.panel.awaits_guest, invite, rx.fragment(draw, resign))
    alone = [hint_button(state, ~position.may_move), resign] if state is OmokState else []
    undo = undo_button(state.undo(game), ~position.may_undo)
    return rx.fragment(undo, rx.cond(online, together, rx.fragment(*alone)))


def _consent(state: type[InARow]) -> rx.Component:
    is_undo, game = state.position.must_answer, state.game_id

    def answer(yes: bool) -> dict[str, Any]:
        event = rx.cond(is_undo, state.answer_undo(game, yes), state.answer_draw(game, yes))
        return {"on_click": event, **ui.unbidden(rx.Var.create([is_undo, yes]))}

    agree = rx.cond(is_undo, t("omok.allow"), t("omok.accept_draw"))
    return rx.fragment(
        ui.button(agree, tone="primary", **answer(True)),
        ui.button(t("omok.decline"), **answer(False)),
    )


def _leaving(state: type[InARow]) -> rx.Component:
    timed = state.panel.clock != "0"
    leave = ui.button(
        rx.cond(timed, t("omok.resign_and_leave"), t("omok.leave")),
        on_click=state.leave_game(state.game_id),
        **ui.STARTS,
    )
    stay = ui.button(t("omok.play_on"), tone="primary", on_click=state.stay)
    return question(
        t("omok.leave_title"),
        rx.el.p(rx.cond(timed, t("omok.leave_timed"), t("omok.leave_untimed"))),
        ui.buttons(stay, leave),
        on_close=state.stay,
    )
