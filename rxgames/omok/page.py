"""The pages of tic-tac-toe and omok, which share one card in the lobby."""

from typing import Any

import reflex as rx

from rxgames.omok import kind, setups
from rxgames.omok.analysis import page as analysis
from rxgames.omok.analysis.kind import ANALYSIS
from rxgames.omok.analysis.setups import RECORDS
from rxgames.omok.components import options
from rxgames.omok.components.board import KEYS, art, omok_board, stones
from rxgames.omok.components.matching import matching
from rxgames.omok.components.progress import ladder, report
from rxgames.omok.components.review import coach_buttons, ending, review_part
from rxgames.omok.components.scoreboard import scoreboard
from rxgames.omok.notation.downloads import SGF
from rxgames.omok.puzzles import page as puzzles
from rxgames.omok.puzzles.kind import PUZZLES
from rxgames.omok.puzzles.setups import DAILY
from rxgames.omok.state import InARow, OmokState, TicTacToeState
from rxgames.table.page import DailyOffer, Offer, game_page, instructions, table
from rxgames.ui.language import t
from rxgames.ui.page import Card

_KEYS = [*KEYS, ("U", "omok.undo"), ("F2", "table.new_game")]


def _tic_tac_toe() -> rx.Component:
    state = TicTacToeState
    cells = stones(state, setups.TIC_TAC_TOE, state.position, **_seating(state))
    return table(
        state,
        "tictactoe",
        board=rx.el.div(scoreboard(state), cells, class_name="board"),
        report=report(state, t("tictactoe.rule")),
        settings=options.tic_tac_toe_settings(state),
        how_to_play=instructions(["tictactoe.help_goal", "tictactoe.help_opponents"], _KEYS),
        moves=state.position.moves.length(),
    )


def _omok() -> rx.Component:
    state, review = OmokState, OmokState.review
    points = omok_board(
        state,
        state.position,
        lines=review.moments,
        marks=review.marks,
        lost_at=rx.cond(state.status == "lost", review.step, None),
        opens_at=rx.cond(state.opens_review, review.step, None),
        **_seating(state),
    )
    numbers, rule = options.show_numbers, options.by_rule(state.panel.rule, "about_")
    return table(
        state,
        "omok",
        board=rx.el.div(scoreboard(state), points, class_name="board", data_numbers=numbers),
        report=report(state, rule, ladder(), review_part(), ending=ending(), coach=coach_buttons()),
        settings=options.omok_settings(),
        side=[matching(), options.ladder_sheet()],
        how_to_play=instructions(
            ["omok.help_goal", "omok.help_fouls", "omok.help_touch"],
            [*_KEYS, ("H", "omok.hint"), ("P N", "omok.key_step")],
        ),
        moves=state.position.moves.length(),
    )


def _seating(state: type[InARow]) -> dict[str, Any]:
    return {"opponent": state.panel.opponent, "locked": ~state.seat.seated | state.panel.over}


OFFER = Offer(
    pages=[
        game_page(TicTacToeState, "tictactoe", _tic_tac_toe),
        game_page(OmokState, "omok", _omok),
        puzzles.PAGE,
        analysis.PAGE,
    ],
    card=Card(
        "omok.card_title",
        "omok.card_blurb",
        art,
        [
            ("omok.title", "/omok"),
            ("tictactoe.title", "/tic-tac-toe"),
            ("omok.to_puzzles", setups.PUZZLES_ROUTE),
        ],
    ),
    kinds=[kind.TIC_TAC_TOE, kind.OMOK, PUZZLES, ANALYSIS],
    routes=[SGF.route, RECORDS.route],
    daily=DailyOffer("puzzles.daily_title", "/omok?daily=1", DAILY),
)
