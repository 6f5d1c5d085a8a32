"""The report on the puzzle: who sent it and what to do, and the figures once it is solved."""

from typing import Any

import reflex as rx

from rxgames.jigsaw.components.chooser import caption
from rxgames.jigsaw.components.others import send_button, times_button
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.page import Report, again_button, is_over
from rxgames.ui import controls as ui
from rxgames.ui.language import t

_panel = State.panel
_won, _lost = State.status == "won", State.status == "lost"
_timed_out = _panel.right_in_time.is_not_none()

is_gift = _panel.sent & ~is_over(State)
"""Whether the page is someone's copy of a sent puzzle, which shows little else than the pieces."""


def report() -> Report:
    sender = rx.cond(State.challenge, State.challenge.sender, "")
    greeting = rx.cond(sender, t("gift.sent_by", name=sender), t("gift.title"))
    # The list of people says that they are watching. The daily takes no teammates.
    for_a_watcher = rx.cond(_panel.day, t("table.not_finished"), t("table.host_lets_in"))
    headline = rx.match(
        State.status,
        ("won", t("jigsaw.won")),
        ("lost", rx.cond(_panel.photo_deleted, t("jigsaw.ended"), t("jigsaw.time_up"))),
        rx.cond(is_gift, greeting, rx.cond(State.seat.seated, _task(), for_a_watcher)),
    )
    gift_pieces = rx.cond(_panel.hidden, t("gift.surprise"), t("gift.pieces"))
    gift_task = rx.cond(_panel.interlocking, gift_pieces, _task())
    how_far = t("jigsaw.right_in_time", right=_panel.right_in_time, total=_panel.count)
    figures = ui.figures(
        (t("frame.time"), _panel.result.time),
        (t("jigsaw.piece_count"), f"{_panel.count:,}"),
        (t("jigsaw.moves"), _panel.result.moves),
    )
    untimed = ui.button(
        t("jigsaw.untimed"), on_click=State.again_untimed(State.game_id), **ui.STARTS
    )
    return Report(
        headline,
        rx.cond(
            _panel.message,
            rx.el.q(rx.el.bdi(_panel.message), **ui.untranslated()),
            rx.cond(is_gift, gift_task, rx.cond(_timed_out, how_far, "")),
        ),
        steps=[
            rx.cond(
                _won, ui.button(t("jigsaw.next_picture"), tone="primary", **ui.opens("chooser"))
            ),
            rx.cond(_lost, restart_button(is_primary=True)),
            rx.cond(_timed_out, untimed),
            rx.cond(~is_over(State), times_button()),
            send_button("gallery.send"),
            rx.cond(~_won & ~is_gift & State.seat.hosting, new_picture_button()),
        ],
        extra=[
            rx.cond(_panel.result, figures),
            about_picture(),
            rx.cond(
                _won & ~_panel.photo_deleted,
                ui.button(t("gallery.film"), tone="quiet", **ui.opens("film")),
            ),
        ],
    )


def new_picture_button() -> rx.Component:
    return ui.button(t("jigsaw.new_picture"), **ui.opens("chooser"))


def restart_button(*, is_primary: bool = False, **props: Any) -> rx.Component:
    """Not for the daily, which has one attempt, nor for a gift that is still being solved."""
    label = rx.cond(_panel.photo_deleted, t("table.new_game"), t("jigsaw.start_again"))
    button = again_button(State, label, is_primary, aria_keyshortcuts="F2", **props)
    return rx.cond(_lost | ((_panel.day == "") & ~is_gift), button)


def about_picture() -> rx.Component:
    blurred = rx.cond(_panel.blurred, ui.note(t("jigsaw.blurred")))
    return rx.fragment(caption(_panel), blurred)


def _task() -> rx.Var[str]:
    is_waiting = (State.status == "ready") & _panel.limit.bool()
    tiles = rx.cond(is_waiting, t("jigsaw.ready_timed"), t("jigsaw.place_tiles"))
    task = rx.cond(
        _panel.hints.bool() & ~_panel.sent,
        t("gift.helped"),
        rx.cond(_panel.interlocking, t("jigsaw.join_pieces"), tiles),
    )
    return rx.cond(State.placed == _panel.count, t("jigsaw.not_yet"), task)
