"""The minefield: memoised rows and cells inside an element that reads the input."""

from collections.abc import Mapping

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars import use_hook_var

from rxgames.minesweeper.boards.marks import WITH_QUESTIONS, WITHOUT_QUESTIONS
from rxgames.minesweeper.components import SCRIPTS, settings
from rxgames.minesweeper.components.figures import lesson
from rxgames.minesweeper.hints.view import LETTERS, Assist
from rxgames.minesweeper.results.coach import Lesson
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import Predicting, predicting
from rxgames.ui.language import glossary, t
from rxgames.ui.words import say

_SCRIPT = SCRIPTS["minefield.jsx"]

_MARKS = {
    "#": "covered",
    "F": "flag",
    "?": "question",
    "*": "mine",
    "X": "exploded",
    "W": "wrong-flag",
}
_NUMBERS = {str(count): str(count) for count in range(9)}

_LIGHTS = ("start", "number", "cell", "safe", "mine", "guess", "played", "wrong")

extra_flags = use_hook_var(_SCRIPT, "useExtraFlags", int).to(int)
"""How many more flags the board shows than the server's, by predictions or in a review."""


class Minefield(Predicting, _SCRIPT.component()):
    width: rx.Var[int]
    board: rx.Var[list[str]]
    ahead: rx.Var[list[str]]
    assist: rx.Var[Assist]
    lesson: rx.Var[Lesson | None]
    start: rx.Var[int | None]
    label: rx.Var[str]
    locked: rx.Var[bool]
    click_chords: rx.Var[bool]
    questions: rx.Var[bool]
    cycle: rx.Var[dict[str, str]]
    flagging: rx.Var[bool]
    ripples: rx.Var[bool]
    sizing: rx.Var[str]
    """The cell size that a pinch has set is kept until this value changes."""

    on_open: rx.EventHandler[passthrough_event_spec(int, int, bool)]
    on_chord: rx.EventHandler[passthrough_event_spec(int, int)]
    on_mark: rx.EventHandler[passthrough_event_spec(int, int, str, bool)]


@rx.memo
def mine_cell(
    face: rx.Var[str], note: rx.Var[str], names: rx.Var[Mapping[str, str]]
) -> rx.Component:
    """A `note` is what a hint or the review says about the cell, a colon, and its odds."""
    light, odds, name = note.to(str).split(":")[0], note.to(str).split(":")[1], names.to(dict)
    return rx.el.div(
        rx.cond(rx.Var.create("12345678").contains(face.to(str)), face, odds),
        role="gridcell",
        aria_label=f"{name[face]}{rx.cond(odds, f', {odds}%', '')}"
        f"{rx.cond(light, f', {name[light]}', '')}",
        data_cell=rx.Var.create(_MARKS | _NUMBERS)[face],
        data_light=rx.cond(light, light, None),
        data_odds=rx.cond(odds, odds, None),
    )


@rx.memo
def mine_row(
    faces: rx.Var[str], notes: rx.Var[str], names: rx.Var[Mapping[str, str]]
) -> rx.Component:
    """A row's props are strings, so React can compare them cheaply and skip an unchanged row."""

    def cell(face: rx.Var[str], col: rx.Var[int]) -> rx.Component:
        return mine_cell(face=face, note=notes.to(str).split(",")[col.to(int)] | "", names=names)

    return rx.el.div(rx.foreach(faces.to(str).split(""), cell), role="row")


@rx.memo
def mine_rows() -> rx.Component:
    names = {face: say(f"minesweeper.cell_{mark}") for face, mark in _MARKS.items()}
    names |= {str(count): say("minesweeper.cell_number", count=count) for count in range(1, 9)}
    names |= {light: say(f"hints.light_{light}") for light in _LIGHTS}
    names |= {letter: say("hints.light_letter", letter=letter) for letter in LETTERS}
    names["0"] = say("minesweeper.cell_empty")
    return rx.foreach(
        use_hook_var(_SCRIPT, "useRows", list[dict[str, str]]),
        lambda row: mine_row(faces=row["faces"], notes=row["notes"], names=glossary(names)),
    )


def minefield() -> rx.Component:
    return Minefield.create(
        mine_rows(),
        width=State.panel.width,
        board=[State.snapshot, State.earlier, State.recent],
        ahead=[State.ahead_snapshot, State.ahead_earlier, State.ahead],
        assist=State.assist,
        lesson=lesson,
        start=State.panel.start,
        label=t("minesweeper.board"),
        locked=~State.seat.seated | State.panel.paused | State.panel.result.bool(),
        click_chords=settings.click_chords,
        questions=settings.questions,
        cycle=rx.cond(settings.questions, WITH_QUESTIONS, WITHOUT_QUESTIONS),
        flagging=settings.flagging,
        ripples=(settings.skin != "classic") & ~State.panel.paused,
        sizing=f"{settings.sizing} {settings.cell_size}",
        on_open=State.open_cell(State.game_id),
        on_chord=State.chord(State.game_id),
        on_mark=State.mark_cell(State.game_id),
        **predicting(State),
    )


def art() -> rx.Component:
    """A corner of a game, for the lobby."""
    rows = ["01111FF", "12F1233", "1F222F#", "1222F##", "01F2###", "011####"]
    cells = (
        rx.el.div(face if face in "123" else "", data_face=(_MARKS | _NUMBERS)[face])
        for face in "".join(rows)
    )
    return rx.el.div(*cells, class_name="minefield-art")
