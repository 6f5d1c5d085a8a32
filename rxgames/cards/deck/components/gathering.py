"""The moves that take every card back. They ask first if cards or scores would be lost."""

from typing import Any

import reflex as rx
from reflex.vars import use_hook_var

from rxgames.cards.deck.components import SCRIPTS
from rxgames.cards.deck.state import DeckState as State
from rxgames.table.page import question
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import in_browser

_SCRIPT = SCRIPTS["asking.js"]
draft = use_hook_var(_SCRIPT, "useDraft", dict[str, Any]).to(dict)
"""What the player has chosen in this browser, and has not started or confirmed yet."""

_game = State.game_id
_set_table: Any = State.set_table  # Reflex's types allow for only four arguments


def choose(**choice: object) -> Any:
    return in_browser(_SCRIPT, "choose", choice)


def gather() -> Any:
    return _guarded(State.gather_all(_game, False), asked="gather")


def new_round() -> Any:
    return _guarded(State.new_round(_game, False), asked="round")


def set_table(setup: object, decks: object, jokers: object) -> Any:
    at_once = _set_table(_game, setup, decks, jokers, False)
    move = {"setup": setup, "decks": decks, "jokers": jokers}
    wipes = ~State.view.refereed & (State.view.scores.length() > 1) & (State.view.game != setup)
    return rx.cond(wipes, choose(asked="scores", **move), _guarded(at_once, asked="table", **move))


def _guarded(at_once: Any, **move: object) -> Any:
    return rx.cond(State.view.mine.must_confirm, choose(**move), at_once)


def gathering_question() -> rx.Component:
    dismiss = choose(asked="")
    gathers, deals = State.gather_all(_game, True), State.new_round(_game, True)
    sets = _set_table(_game, draft["setup"], draft["decks"], draft["jokers"], True)
    confirmed = {"gather": gathers, "round": deals, "table": sets, "scores": sets}

    def sheet(what: str) -> rx.Component:
        go_on = [confirmed[what], dismiss]
        buttons = ui.buttons(
            ui.button(t("deck.keep_playing"), on_click=dismiss, **ui.STARTS),
            ui.button(t(f"deck.do_{what}"), tone="primary", on_click=go_on, **ui.STARTS),
        )
        text = rx.el.p(t(f"deck.ask_{what}"))
        title = t("deck.ask_scores_title" if what == "scores" else "deck.ask_title")
        return question(title, text, buttons, on_close=dismiss)

    return rx.fragment(*(rx.cond(draft["asked"] == what, sheet(what)) for what in confirmed))
