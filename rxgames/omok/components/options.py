"""The choices that start another game."""

from typing import Any

import reflex as rx

from rxgames.omok.components.board import piece
from rxgames.omok.setups import LIMITS
from rxgames.omok.state import InARow, OmokState
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import prefer, preference

show_numbers = preference("move_numbers", False)


def opponents(state: type[InARow]) -> rx.Component:
    choices = (
        _choice(state, "opponent", one, state.panel.opponent == one, t(f"omok.{one}"))
        for one in state._variant.opponents
    )
    return ui.segmented(t("omok.opponent"), *choices)


def sides(state: type[InARow]) -> rx.Component:
    variant, panel = state._variant, state.panel
    choices = (
        _choice(
            state,
            "side",
            side,
            panel.side == colour,
            piece(side),
            aria_label=(label := t("omok.play_as", side=t(f"{variant.name}.{colour}"))),
            title=label,
            disabled=panel.bound | (panel.side == ""),
        )
        for colour, side in variant.sides.items()
    )
    return ui.segmented(t("omok.side"), *choices)


def settings() -> rx.Component:
    state, panel = OmokState, OmokState.panel
    names = state._variant.rules
    rules = (
        _choice(state, "rule", rule, panel.rule == rule, t(f"omok.{rule}"), disabled=panel.bound)
        for rule in names
    )
    limits = (
        _choice(
            state,
            "clock",
            str(limit),
            panel.limit == limit,
            t("omok.seconds", seconds=limit) if limit else t("omok.no_clock"),
            disabled=panel.bound,
        )
        for limit in LIMITS
    )
    explained = rx.match(panel.rule, *((rule, t(f"omok.about_{rule}")) for rule in names), "")
    return ui.panel(
        ui.segmented(t("omok.rule"), *rules),
        rx.el.p(explained, class_name="note"),
        ui.segmented(t("omok.clock"), *limits),
        ui.switch(t("omok.numbers"), show_numbers, on_click=prefer("move_numbers", ~show_numbers)),
        data_part="settings",
    )


def _choice(
    state: type[InARow], option: str, value: str, chosen: Any, label: Any, **props: Any
) -> rx.Component:
    """Pressing what is chosen already does not throw the game away."""
    choose = rx.cond(chosen, rx.noop(), state.choose(state.game_id, option, value))
    return ui.option(label, chosen=chosen, on_click=choose, **props)
