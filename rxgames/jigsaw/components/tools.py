"""The jigsaw's tools. A handful are above the table, and the others one press away."""

from typing import Any

import reflex as rx
from reflex.vars import use_hook_var

from rxgames.jigsaw.components import SCRIPTS
from rxgames.jigsaw.state import JigsawState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import in_browser

_SCRIPT = SCRIPTS["tabletop.jsx"]

_tools = use_hook_var(_SCRIPT, "useTools", dict).to(dict[str, bool])
_idle = ~State.seat.seated | (State.status == "won") | ~State.panel.interlocking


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


@rx.memo
def toolbar() -> rx.Component:
    percent = State.placed.to(int) * 100 // State.panel.count.to(int)
    can_undo = State.can_undo | _tools["undoable"]
    return rx.el.div(
        rx.el.div(
            rx.el.span(f"{percent}%", class_name="readout"),
            ui.timer(State.seconds),
            class_name="readouts",
            data_paused=State.panel.paused,
        ),
        rx.cond(
            (State.status == "ready") & ~_idle,
            rx.el.p(t("jigsaw.join_pieces"), class_name="note"),
        ),
        rx.el.div(
            _tool("edges", "trays.edges", "E", aria_pressed=_tools["edges"]),
            _tool("trays", "trays.trays", aria_pressed=_tools["dock"]),
            _tool("undo", "undo.undo", "U", disabled=_idle | ~can_undo),
            _tool("out", "jigsaw.tool_out"),
            _tool("in", "jigsaw.tool_in"),
            _tool("fit", "trays.fit", "F"),
            ui.button(
                ui.icon("jigsaw-settings"),
                t("trays.more"),
                tone="quiet",
                **ui.opens("table-settings"),
            ),
            role="group",
            aria_label=t("jigsaw.tools"),
        ),
        class_name="toolbar",
    )


@rx.memo
def more_tools() -> rx.Component:
    """The tools in the More sheet.

    Each closes the sheet, and its key works while that is closed.
    """

    def tool(name: str, key: str | None = None, **props: Any) -> rx.Component:
        closes = {"popoverTarget": "table-settings", "popoverTargetAction": "hide"}
        props |= {"custom_attrs": closes, "data_also_folded": True}
        return _tool(name, f"jigsaw.tool_{name}", key, "plain", **props)

    return rx.el.div(
        tool("select", "M", aria_pressed=_tools["select"], disabled=_idle),
        tool("gather", "G", disabled=_idle),
        tool("redo", "Y", disabled=_idle | ~State.can_redo),
        tool("full", aria_pressed=_tools["full"]),
        class_name="buttons",
    )


@rx.memo
def table_notes() -> rx.Component:
    """The notes under the table: a paused clock, the offer to redo, and the selection."""
    count = _tools["selection"].to(int)
    selection = rx.el.div(
        rx.el.span(rx.cond(count > 0, t("jigsaw.selected", count=count), t("trays.select_hint"))),
        _tool("tidy", "trays.tidy", "T", disabled=count == 0),
        _tool("store", "trays.store", "B", disabled=count == 0),
        ui.button(t("trays.done"), tone="quiet", on_click=in_browser(_SCRIPT, "command", "done")),
        class_name="table-bar",
    )
    undone = rx.el.div(
        rx.el.span(t("trays.undone")),
        _tool("redo", "jigsaw.tool_redo", "Y"),
        class_name="table-bar",
    )
    paused = rx.el.p(ui.icon("pause"), t("trays.paused"), class_name="table-note")
    return rx.el.div(
        rx.el.div(rx.cond(State.panel.paused, paused), aria_live="polite"),
        rx.cond(~_idle & _tools["undone"] & State.can_redo, undone),
        rx.cond(~_idle & (_tools["select"] | (count > 0)), selection),
        class_name="table-notes",
    )
