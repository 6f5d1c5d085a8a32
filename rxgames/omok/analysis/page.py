"""The page of the analysis board."""

import reflex as rx

from rxgames.omok.analysis.setups import RECORDS
from rxgames.omok.analysis.state import OmokAnalysisState as State
from rxgames.omok.analysis.view import Suggestion, Variation
from rxgames.omok.components import options
from rxgames.omok.components.board import KEYS, omok_board, piece
from rxgames.omok.components.progress import undo_button
from rxgames.omok.components.review import findings, verdict
from rxgames.omok.components.stepping import shown, step_to, stepper, total, written
from rxgames.omok.rules.board import COLOURS
from rxgames.table import page
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import prefer, preference
from rxgames.ui.sharing import copyable

_position, _seated = State.view.position, State.seat.seated
_on_show = written(_position, shown)
_has_ended = State.view.ending.bool() & (shown == total)
_engine_on = preference("omok_engine", True)
_has_report = _engine_on & State.report.bool() & (State.report.moves == _on_show)


def _page() -> rx.Component:
    reviewed = rx.cond(State.review, State.review.moments, []).to(list)
    stones = omok_board(
        State,
        _position,
        opponent="human",
        locked=~_seated,
        branches=True,
        refused=State.alert.bool(),
        opens_at=State.view.opens_at,
        lines=reviewed + rx.cond(_has_report, [State.report], []).to(list),
        marks=State.review.marks,
    )
    lines = ["analysis.help_lines", "analysis.help_engine", "omok.help_touch"]
    keys = [*KEYS, ("P N", "omok.key_step"), ("U", "omok.undo"), ("F2", "analysis.clear")]
    return page.table(
        State,
        "analysis",
        look="omok",
        board=rx.el.div(stones, class_name="board", data_numbers=options.show_numbers),
        report=_report(),
        settings=_settings(),
        side=[_engine(), _position_sheet()],
        how_to_play=page.instructions(lines, keys),
        moves=shown,
    )


def _report() -> page.Report:
    def variation(one: rx.vars.ObjectVar[Variation], number: rx.Var[int]) -> rx.Component:
        go = [State.show_line(State.game_id, number), step_to(one.step)]
        return ui.option(spoken(one.name), chosen=one.shown, disabled=~_seated, on_click=go)

    turn = t("omok.turn", side=rx.cond(shown % 2 == 0, t("omok.black"), t("omok.white")))
    take_back = [State.undo(State.game_id, shown), step_to(shown - 1)]
    undo = undo_button(take_back, ~_seated | (shown == 0))
    review = ui.button(t("omok.review"), on_click=State.open_review(State.game_id))
    reviewed = rx.el.div(findings(State, verdict(State)), data_part="review", data_open=True)
    is_unfinished = State.review.bool() & (State.review.left.to(int) > 0)
    variations = rx.el.div(
        rx.foreach(State.view.variations, variation),
        role="group",
        aria_label=t("analysis.variations"),
        class_name="variations scrolls",
    )
    return page.Report(
        rx.cond(_has_ended, spoken(State.view.ending), turn),
        f"{options.by_rule(State.view.rule)} · {shown} / {total}",
        steps=[undo, rx.cond((total > 0) & ~State.review, review)],
        extra=[
            rx.cond(State.view.note, ui.note(spoken(State.view.note), role="note")),
            stepper(),
            rx.cond(State.view.variations, variations),
            rx.cond(State.review, reviewed),  # last, because it grows by itself
            page.asking(State, is_unfinished, State.load_review),
        ],
    )


def _engine() -> rx.Component:
    def suggestion(one: rx.vars.ObjectVar[Suggestion]) -> rx.Component:
        return rx.el.span(rx.el.b(one.name), f" {one.percent}% ")

    best = rx.el.p(rx.foreach(State.report.best, suggestion), class_name="suggestions")
    found = rx.fragment(ui.note(spoken(State.report.words)), best)
    advice = rx.cond(_has_report, found, ui.note(t("analysis.thinking"), data_thinking=True))
    wanted = _engine_on & ~_has_ended
    return ui.panel(
        ui.switch(t("analysis.engine"), _engine_on, on_click=prefer("omok_engine", ~_engine_on)),
        rx.el.div(rx.cond(wanted, advice), aria_live="polite"),
        page.asking(State, wanted, lambda game: State.advise(game, _on_show), about=_on_show),
        data_part="engine",
    )


def _settings() -> page.Settings:
    side = rx.cond(shown % 2 == 0, "black", "white")
    play_on = f"/omok?start={_on_show}&rule={State.view.rule}&side={side}"
    folded = {"aria_keyshortcuts": "F2", "data_also_folded": True, **ui.closes("settings")}
    clear = page.again_button(State, t("analysis.clear"), **folded)
    paste = ui.button(t("analysis.position"), on_click=ui.show_instead("position"))
    content = [
        options.rules(State.view.rule, lambda rule: State.choose_rule(State.game_id, rule)),
        options.numbers_switch(),
        rx.cond(~_has_ended, ui.link_button(t("analysis.play_on"), play_on)),
        options.sections("play", "puzzles"),
    ]
    return page.Settings(content, setup=[_next_stone(), paste, clear])


def _next_stone() -> rx.Component:
    """Choosing the other colour is a pass, or steps back over one."""
    line = _position.moves
    after_pass = (shown > 0) & (shown <= line.length()) & line[shown - 1].is_none()
    passing = rx.cond(after_pass, rx.noop(), State.pass_turn(State.game_id, shown))
    stepping = step_to(rx.cond(after_pass, shown - 1, shown + 1))
    colours = (
        ui.option(
            piece(colour),
            t(f"omok.{colour}"),
            chosen=shown % 2 == place,
            disabled=(shown % 2 == place) | _has_ended | ~_seated,
            on_click=[passing, stepping],
        )
        for place, colour in enumerate(COLOURS)
    )
    return ui.segmented(t("analysis.next_stone"), *colours)


def _position_sheet() -> rx.Component:
    copy = copyable(_on_show, t("analysis.moves"))
    paste = page.import_form(
        State, "analysis", RECORDS, State.paste, accept=".sgf,.psq,.txt,.pgn", example="h8 i9 j8"
    )
    sheet = ui.popover("position", t("analysis.position"), copy, paste, key=page.form_key(State))
    return rx.fragment(sheet)


PAGE = page.game_page(State, "analysis", _page, under="/omok")
