"""The choices that start another game, and the ways to omok's other pages."""

from collections.abc import Callable, Mapping
from typing import Any

import reflex as rx

from rxgames.omok import setups
from rxgames.omok.components.board import piece
from rxgames.omok.engine.levels import LEVELS
from rxgames.omok.state import InARow, OmokState
from rxgames.table.page import Settings
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t, texts
from rxgames.ui.preferences import prefer, preference

show_numbers = preference("move_numbers", False)
against_computer = (OmokState.panel.opponent != "human") & (OmokState.panel.opponent != "online")

_NICKNAMED = ("easy", "medium", "hard")
_PER_MOVE = {one: t("omok.seconds", seconds=one) for one in setups.PER_MOVE}
_PER_MOVE["0"] = t("omok.no_clock")
_TOTAL = {one: one.replace("+", " + ") for one in setups.TOTAL}
_SECTIONS = {"play": "/omok", "puzzles": setups.PUZZLES_ROUTE, "analysis": setups.ANALYSIS_ROUTE}


def tic_tac_toe_settings(state: type[InARow]) -> Settings:
    names = texts("omok.{}", state._variant.opponents)
    opponents = (_choice(state, "opponent", *one) for one in names.items())
    return Settings(
        [_clocks(state, "omok.clock", _PER_MOVE), ui.alert(state.alert)],
        setup=[ui.segmented(t("omok.opponent"), *opponents), _sides(state)],
        chosen=rx.match(state.panel.opponent, *names.items(), ""),
    )


def omok_settings() -> Settings:
    state, panel = OmokState, OmokState.panel
    is_live = (panel.opponent == "online") & ~panel.over
    content = [
        rules(panel.rule, lambda rule: state.choose(state.game_id, "rule", rule), panel.bound),
        _clocks(state, "omok.clock", _PER_MOVE),
        _clocks(state, "omok.total_clock", _TOTAL),
        numbers_switch(),
        ui.alert(state.alert),
        rx.cond(~is_live, sections("puzzles", "analysis")),
    ]
    people = texts("omok.{}", ("human", "online"))
    human, online = (_choice(state, "opponent", *one) for one in people.items())
    rank = rank_name(panel.opponent)
    computer = ui.option(
        rx.cond(against_computer, t("omok.against_computer", level=rank), t("omok.computer")),
        chosen=against_computer,
        class_name="unfolds",
        **ui.opens("ladder"),
    )
    setup = [ui.segmented(t("omok.opponent"), human, computer, online), _sides(state)]
    return Settings(content, setup, chosen=rx.match(panel.opponent, *people.items(), rank))


def ladder_sheet() -> rx.Component:
    standing = OmokState.standing
    rungs = (
        _choice(
            OmokState,
            "opponent",
            level,
            t(f"ladder.{level}"),
            rx.el.small(t(f"omok.{level}") if level in _NICKNAMED else ""),
            rx.cond(standing.beaten.to(int) > place, ui.icon("check")),
            **ui.opens("ladder"),
        )
        for place, level in enumerate(LEVELS)
    )
    return ui.popover(
        "ladder",
        t("ladder.title"),
        ui.note(spoken(standing.words), " ", t("ladder.how")),
        rx.el.div(*rungs, class_name="choices"),
    )


def _sides(state: type[InARow]) -> rx.Component:
    variant, panel = state._variant, state.panel
    choices, disabled = [], panel.bound | (panel.side == "")
    for colour, side in variant.sides.items():
        label = t("omok.play_as", side=t(f"{variant.name}.{colour}"))
        props = {"aria_label": label, "title": label, "disabled": disabled}
        choices.append(_choice(state, "side", colour, piece(side), **props))
    return ui.segmented(t("omok.side"), *choices)


def rules(chosen: Any, choose: Callable[[str], Any], disabled: Any = False) -> rx.Component:
    """The browser remembers the choice for later games."""

    def on_choose(rule: str) -> list[Any]:
        return [prefer("omok_rule", rule), rx.cond(chosen == rule, rx.noop(), choose(rule))]

    names = texts("omok.{}", setups.OMOK.rules)
    return rx.fragment(
        rx.el.h3(t("omok.rule")),
        ui.choice(t("omok.rule"), names, chosen, on_choose, disabled=disabled),
        rx.el.p(by_rule(chosen, "about_"), class_name="note about-rule"),
    )


def numbers_switch() -> rx.Component:
    return ui.switch(
        t("omok.numbers"), show_numbers, on_click=prefer("move_numbers", ~show_numbers)
    )


def sections(*names: str) -> rx.Component:
    links = (ui.link_button(t(f"omok.to_{name}"), _SECTIONS[name]) for name in names)
    return rx.el.div(*links, class_name="buttons sections")


def by_rule(chosen: Any, prefix: str = "") -> Any:
    """The name of the chosen rule, or with a prefix, another text about it."""
    return rx.match(chosen, *texts(f"omok.{prefix}{{}}", setups.OMOK.rules).items(), "")


def rank_name(level: Any) -> Any:
    return rx.match(level, *texts("ladder.{}", LEVELS).items(), "")


def _clocks(state: type[InARow], title: str, labels: Mapping[str, Any]) -> rx.Component:
    options = (_choice(state, "clock", *one, disabled=state.panel.bound) for one in labels.items())
    return rx.fragment(rx.el.h3(t(title)), ui.segmented(t(title), *options))


def _choice(state: Any, option: str, value: str, *label: Any, **props: Any) -> rx.Component:
    """`value` is as the panel has it. Pressing what is chosen already keeps the game."""
    chosen = getattr(state.panel, option) == value
    name = state._variant.sides[value] if option == "side" else value
    choose = rx.cond(chosen, rx.noop(), state.choose(state.game_id, option, name))
    return ui.option(*label, chosen=chosen, on_click=choose, **props)
