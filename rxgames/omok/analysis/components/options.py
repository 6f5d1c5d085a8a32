"""The settings, and the sheet for copying and pasting positions."""

import reflex as rx

from rxgames.omok.analysis.components.board import has_ended, moves_shown, position
from rxgames.omok.analysis.setups import RECORDS
from rxgames.omok.analysis.state import OmokAnalysisState as State
from rxgames.omok.components.board import piece
from rxgames.omok.components.options import numbers_switch, rules, sections
from rxgames.omok.components.stepping import shown, step_to
from rxgames.omok.rules.board import COLOURS
from rxgames.table.page import Settings, again_button, form_key, import_form
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.sharing import copyable


def settings() -> Settings:
    side = rx.cond(shown % 2 == 0, "black", "white")
    play_on = f"/omok?start={moves_shown}&rule={State.view.rule}&side={side}"
    folded = {"aria_keyshortcuts": "F2", "data_also_folded": True, **ui.closes("settings")}
    clear = again_button(State, t("analysis.clear"), **folded)
    paste = ui.button(t("analysis.position"), on_click=ui.show_instead("position"))
    return Settings(
        [
            rules(State.view.rule, lambda rule: State.choose_rule(State.game_id, rule)),
            numbers_switch(),
            rx.cond(~has_ended, ui.link_button(t("analysis.play_on"), play_on)),
            sections("play", "puzzles"),
        ],
        setup=[_next_stone(), paste, clear],
    )


def _next_stone() -> rx.Component:
    """Choosing the other colour is a pass, or steps back over one."""
    after_pass = (
        (shown > 0) & (shown <= position.moves.length()) & position.moves[shown - 1].is_none()
    )
    passing = rx.cond(after_pass, rx.noop(), State.pass_turn(State.game_id, shown))
    stepping = step_to(rx.cond(after_pass, shown - 1, shown + 1))
    options = (
        ui.option(
            piece(colour),
            t(f"omok.{colour}"),
            chosen=shown % 2 == place,
            disabled=(shown % 2 == place) | has_ended | ~State.seat.seated,
            on_click=[passing, stepping],
        )
        for place, colour in enumerate(COLOURS)
    )
    return ui.segmented(t("analysis.next_stone"), *options)


def position_sheet() -> rx.Component:
    sheet = ui.popover(
        "position",
        t("analysis.position"),
        copyable(moves_shown, t("analysis.moves")),
        import_form(
            State,
            "analysis",
            RECORDS,
            State.paste,
            accept=".sgf,.psq,.txt,.pgn",
            example="h8 i9 j8",
        ),
        key=form_key(State),
    )
    return rx.fragment(sheet)
