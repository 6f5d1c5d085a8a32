"""The jigsaw's tools. A handful are above the table, and the others one press away."""

from typing import Any

import reflex as rx
from reflex.vars import use_hook_var

from rxgames.jigsaw.components import SCRIPTS
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.page import is_over
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import in_browser

_SCRIPT = SCRIPTS["tabletop.jsx"]

_tools = use_hook_var(_SCRIPT, "useTools", dict).to(dict[str, bool])
_idle = ~State.seat.seated | is_over(State)
_cannot_undo = _idle | ~(State.can_undo | _tools["undoable"])


def _tool(
    name: str, label: str, key: str | None = None, tone: ui.Tone = "quiet", **props: Any
) -> rx.Component:
    return ui.button(
        ui.icon(f"jigsaw-{name}"),
        t(label),
        tone=tone,
        on_click=in_browser(_SCRIPT, "command", name),
        aria_keyshortcuts=key,
        data_tool=name,
        **props,
    )


def help_button() -> rx.Component:
    """On the daily, which has one attempt, the first help is given only after a question."""

    def button(**props: Any) -> rx.Component:
        return ui.button(t("gift.help"), aria_keyshortcuts="H", data_tool="help", **props)

    asks = (State.panel.day != "") & (State.panel.hints == 0) & ~State.panel.late
    helps = button(on_click=State.hint(State.game_id))
    return rx.cond(~_idle, rx.cond(asks, button(**ui.opens("help-question")), helps))


def help_question() -> rx.Component:
    return ui.are_you_sure(
        "help-question",
        t("gift.help"),
        rx.el.p(t("gift.help_ends_ranking")),
        yes=t("gift.help_anyway"),
        no=t("gift.no_help"),
        on_yes=State.hint(State.game_id),
    )


@rx.memo
def toolbar() -> rx.Component:
    percent = State.placed.to(int) * 100 // State.panel.count.to(int)
    settings = ui.icon_button("settings", t("table.settings"), **ui.opens("settings"))
    return rx.el.div(
        rx.el.div(
            rx.el.span(f"{percent}%", class_name="readout"),
            ui.timer(State.seconds),
            class_name="readouts",
            data_paused=State.panel.paused,
        ),
        help_button(),
        rx.el.div(
            _tool("edges", "trays.edges", "E", aria_pressed=_tools["edges"]),
            _tool("trays", "trays.trays", aria_pressed=_tools["dock"]),
            _tool("undo", "undo.undo", "U", disabled=_cannot_undo),
            _tool("out", "jigsaw.tool_out"),
            _tool("in", "jigsaw.tool_in"),
            _tool("fit", "trays.fit", "F"),
            rx.cond(_tools["full"], settings),  # the page's own button is then out of sight
            role="group",
            aria_label=t("jigsaw.tools"),
        ),
        class_name="toolbar",
    )


@rx.memo
def more_tools() -> rx.Component:
    """The tools in the settings sheet, with those for which the toolbar may have no room.

    Each closes the sheet, and its key works while that is closed.
    """

    def tool(name: str, label: str, key: str | None = None, **props: Any) -> rx.Component:
        return _tool(
            name, label, key, "plain", data_also_folded=True, **ui.closes("settings"), **props
        )

    return ui.buttons(
        tool("edges", "jigsaw.tool_edges", "E", aria_pressed=_tools["edges"]),
        tool("trays", "trays.trays", aria_pressed=_tools["dock"]),
        tool("select", "jigsaw.tool_select", "M", aria_pressed=_tools["select"], disabled=_idle),
        tool("gather", "jigsaw.tool_gather", "G", disabled=_idle),
        tool("undo", "undo.undo", "U", disabled=_cannot_undo),
        tool("redo", "jigsaw.tool_redo", "Y", disabled=_idle | ~State.can_redo),
        tool("full", "jigsaw.tool_full", aria_pressed=_tools["full"]),
    )


@rx.memo
def table_notes() -> rx.Component:
    """The notes under the table: a paused clock, hidden pieces, a redo, and the selection."""

    def bar(text: ui.Text, *tools: rx.Component) -> rx.Component:
        return rx.el.div(rx.el.span(text), *tools, class_name="table-bar")

    def quiet(label: str, command: str) -> rx.Component:
        return ui.button(t(label), tone="quiet", on_click=in_browser(_SCRIPT, "command", command))

    count = _tools["selection"].to(int)
    selection = bar(
        rx.cond(count > 0, t("jigsaw.selected", count=count), t("trays.select_hint")),
        _tool("tidy", "trays.tidy", "T", disabled=count == 0),
        _tool("store", "trays.store", "B", disabled=count == 0),
        quiet("trays.done", "done"),
    )
    undone = bar(t("trays.undone"), _tool("redo", "jigsaw.tool_redo", "Y"))
    filtered = bar(t("trays.filtered"), quiet("trays.show_all", "edges"))
    paused = rx.el.p(ui.icon("pause"), t("trays.paused"), class_name="table-note")
    return rx.el.div(
        rx.el.div(rx.cond(State.panel.paused & ~State.panel.sent, paused), aria_live="polite"),
        rx.el.div(rx.cond(_tools["emptied"], filtered), aria_live="polite"),
        rx.cond(~_idle & _tools["undone"] & State.can_redo, undone),
        rx.cond(~_idle & (_tools["select"] | (count > 0)), selection),
        class_name="table-notes",
    )
