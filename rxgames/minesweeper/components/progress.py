"""The panel beside the board: help while a game runs, its figures once it is over."""

import reflex as rx

from rxgames.minesweeper.components.figures import figures, lesson
from rxgames.minesweeper.components.options import is_todays, tools
from rxgames.minesweeper.hints.steps import MOVE, WHERE, WHY
from rxgames.minesweeper.setups import GRADES
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import Report, again_button, asking
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.words import say

_UNRANKED = ("hint", "odds", "pause", "teammates", "layout", "practice", "late", "custom")

_in_race = State.seat.in_challenge & State.challenge.bool() & State.challenge.race


def report() -> Report:
    panel, over, seated = State.panel, State.panel.result.bool(), State.seat.seated
    has_rank_note = rx.cond(over, ~State.seat.bystander & ~State.caveat, seated)
    is_new = (panel.level == "beginner") | (State.status == "ready")
    rule = rx.cond(is_new & ~State.assist.words, t("minesweeper.rule"), "")
    retry = ui.button(t("table.try_from_here"), on_click=State.practise(State.game_id), **ui.STARTS)
    return Report(
        _headline(),
        rx.cond(over, rx.cond(lesson, spoken(lesson.sentence), ""), rule),
        steps=[
            tools(),
            rx.cond(over, _again(), rx.cond(seated, _hint())),
            rx.cond(State.status == "lost", rx.fragment(retry, _review())),
        ],
        extra=[
            rx.cond(State.assist.odds_unknown, rx.el.p(t("hints.too_large"))),
            rx.cond(over, _looking_back()),
            rx.cond(panel.day, ui.note(t("races.daily_of", day=panel.day))),
            rx.cond(has_rank_note, _rank_note()),
            asking(State, (State.status == "won") & ~State.seat.bystander, State.look_up_rank),
        ],
    )


def _headline() -> rx.Component | rx.Var[str]:
    panel, watching = State.panel, ~State.seat.seated
    won, lost = State.status == "won", State.status == "lost"
    has_mark = panel.start.to_string() != "null"
    return rx.match(
        True,
        # In a challenge, the standings say who has won.
        (
            (State.seat.bystander | State.seat.in_challenge) & won,
            t("minesweeper.was_won", seconds=panel.result.seconds),
        ),
        ((State.seat.bystander | State.seat.shared) & lost, t("minesweeper.was_lost")),
        (won, t("minesweeper.won", seconds=panel.result.seconds)),
        (lost, t("minesweeper.lost")),
        (panel.paused, t("minesweeper.is_paused")),
        # The list of people says that they are watching.
        (watching & (panel.day.bool() | (panel.level == "race")), t("table.not_finished")),
        (watching, t("table.host_lets_in")),
        (panel.no_layout & panel.grade.bool(), t("minesweeper.no_graded_layout")),
        (panel.no_layout, t("minesweeper.no_layout")),
        (State.assist.words.bool(), spoken(State.assist.words)),
        (State.challenge.bool() & State.challenge.waiting, t("challenge.not_started")),
        (has_mark & is_todays, t("minesweeper.start_at_the_mark")),
        (has_mark & _in_race, t("races.start_late")),
        (has_mark, t("races.start_at_the_mark")),
        (panel.unranked == "practice", t("minesweeper.practice")),
        (State.status == "ready", t("minesweeper.ready")),
        *((panel.grade == grade, t(f"minesweeper.playing_{grade}")) for grade in GRADES),
        rx.cond(panel.no_guess, t("minesweeper.playing_no_guess"), t("minesweeper.playing")),
    )


def _hint() -> rx.Component:
    step = State.assist.step
    hint = ui.button(
        rx.match(step, (WHERE, t("hints.why")), (WHY, t("hints.show")), t("hints.hint")),
        on_click=State.hint(State.game_id),
        aria_disabled=step == MOVE,
        disabled=State.panel.paused,
        title=t("minesweeper.ranked"),
        aria_keyshortcuts="H",
    )
    ordinary = ui.button(
        t("minesweeper.ordinary"),
        tone="primary",
        on_click=State.start_like(State.game_id, False, ""),
    )
    return rx.cond(State.panel.no_layout, ordinary, hint)


def _again() -> rx.Component:
    label = rx.cond(State.panel.level == "daily", t("table.new_game"), t("table.play_again"))
    label = rx.cond(_in_race & State.seat.seated, t("races.again"), label)
    return again_button(State, label, ~State.notice)  # joining the others comes first


def _review() -> rx.Component:
    return ui.button(
        t("review.title"), tone="quiet", on_click=State.open_review, disabled=State.reviewing
    )


def _looking_back() -> rx.Component:
    why = ui.note(spoken(lesson.why))
    return rx.fragment(
        rx.cond(State.status == "won", _review()),
        rx.cond(lesson.bool() & lesson.why.bool(), why),
        figures(),
        asking(State, ~State.details, State.load_figures),
    )


def _rank_note() -> rx.Component:
    panel = State.panel
    reasons = (
        (reason, t("minesweeper.unranked", why=say(f"minesweeper.unranked_{reason}")))
        for reason in _UNRANKED
    )
    counted = rx.cond(panel.result, t("minesweeper.counted"), "")
    alone = rx.match(panel.unranked | panel.level, *reasons, counted)
    rule = rx.cond(panel.level == "race", t("races.ranking"), alone)
    place = spoken(State.standing), " ", rx.el.a(t("minesweeper.rankings"), href="/records")
    return ui.note(rx.cond(State.standing, rx.fragment(*place), rule))
