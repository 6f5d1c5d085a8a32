"""A form that takes a pasted text, or a file that the server turns into that text."""

from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars import use_hook_var

from rxgames.table.components import SCRIPTS
from rxgames.table.state import Visitor
from rxgames.table.uploads import Upload
from rxgames.ui import controls as ui
from rxgames.ui.language import t

_MOST_PASTED = 200_000
"""A longer text is cut, because a message of 1 MB would close the socket."""


class FileButton(SCRIPTS["files.jsx"].component()):
    upload: rx.Var[dict[str, Any]]
    accept: rx.Var[str]
    field: rx.Var[str]
    parameters: rx.Var[dict[str, Any]]
    on_text: rx.EventHandler[passthrough_event_spec(dict[str, str])]


def file_button(
    label: ui.Text, upload: Upload, accept: str, field: str, submit: Any, **parameters: Any
) -> rx.Component:
    """Sends a file with `parameters`. The form's handler `submit` gets the answer as `field`."""
    props = {"upload": upload.for_browser, "accept": accept, "field": field, "on_text": submit}
    return FileButton.create(label, parameters=parameters, **props)


def file_alert(state: type[Visitor], *otherwise: rx.Component) -> rx.Component:
    """What is wrong with the last file, or else with what was typed, and `otherwise`."""
    problem = use_hook_var(SCRIPTS["files.jsx"], "useFileProblem", str)
    alert = rx.el.p(problem, role="alert", class_name="alert")
    return rx.cond(problem, alert, rx.fragment(ui.alert(state.alert), *otherwise))


def import_form(
    state: type[Visitor], name: str, upload: Upload, submit: Any, *, accept: str, example: str
) -> rx.Component:
    """`submit` gets the field `text`. The labels are in the catalogue file `name`."""
    text = rx.el.textarea(
        name="text",
        rows=2 * len(example.splitlines()),
        placeholder=example,
        spell_check=False,
        max_length=min(upload.max_bytes, _MOST_PASTED) + 1,
    )
    buttons = ui.buttons(
        ui.button(t(f"{name}.open_pasted"), tone="primary", type="submit", **ui.STARTS),
        file_button(t(f"{name}.open_file"), upload, accept, "text", submit),
    )
    field = ui.field(t(f"{name}.paste"), text)
    form = rx.el.form(field, buttons, on_submit=submit, class_name="import")
    return rx.fragment(form, file_alert(state))
