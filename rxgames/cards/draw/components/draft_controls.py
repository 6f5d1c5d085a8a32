"""The controls of a draft's form. Each stands inside a `Saving`, such as the `DraftSheet`."""

from collections.abc import Mapping
from typing import Any, TypeVar

import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec

from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.drafts.draft import MAX_TYPED, Box, Text
from rxgames.cards.draw.drafts.state import DraftsState as State
from rxgames.cards.names import LONGEST_NAME
from rxgames.table.uploads import Upload
from rxgames.ui import controls as ui
from rxgames.ui.language import glossary, spoken
from rxgames.ui.preferences import preference
from rxgames.ui.words import say

draft_id = State.form.id
last_mode: Any = preference("draw_labels", "prizes")
"""The mode that was chosen last in this browser. A new draft starts with it."""

_Chosen: Any = TypeVar("_Chosen", str, bool)

_WORDS = {
    "working": say("draw.working"),
    "conflict": say("drafts.conflict"),
    "take_theirs": say("drafts.take_theirs"),
    "keep_mine": say("drafts.keep_mine"),
    "too_much_text": say("drafts.too_much_text", most=f"{MAX_TYPED:,}"),
}


class Saving(rx.Component):
    """Tells the controls inside it which draft they save to, and what the server has answered."""

    draft: rx.Var[str]
    answered: rx.Var[str]
    connected: rx.Var[bool] = rx.Var.create(rx.State.is_hydrated)
    most: rx.Var[int] = rx.Var.create(MAX_TYPED)
    words: rx.Var[Mapping[str, str]] = glossary(_WORDS)


class DraftSheet(Saving, SCRIPTS["draft-sheet.jsx"].component()):
    openings: rx.Var[int] = State.openings
    closings: rx.Var[int] = State.closings
    expects_guests: rx.Var[bool]
    on_look: rx.EventHandler[no_args_event_spec]
    on_resume: rx.EventHandler[passthrough_event_spec(str)]


class SealButton(SCRIPTS["draft-sheet.jsx"].component()):
    on_seal: rx.EventHandler[passthrough_event_spec(dict[Box, str])]


class DraftBox(SCRIPTS["draft-box.jsx"].component()):
    box: rx.Var[str]
    label: rx.Var[str]
    saved: rx.Var[Text]
    rows: rx.Var[int]
    placeholder: rx.Var[str]
    input_mode: rx.Var[str]
    on_write: rx.EventHandler[passthrough_event_spec(str, int, str)]


class DraftChoice(SCRIPTS["draft-controls.jsx"].component()):
    value: rx.Var[Any]
    on_choose: rx.EventHandler[passthrough_event_spec(_Chosen)]


class Rows(SCRIPTS["draft-controls.jsx"].component()):
    pass


class Cell(SCRIPTS["draft-controls.jsx"].component()):
    value: rx.Var[str]
    max_length: rx.Var[int] = rx.Var.create(LONGEST_NAME)
    on_retype: rx.EventHandler[passthrough_event_spec(str, str)]


class FileZone(SCRIPTS["draft-controls.jsx"].component()):
    upload: rx.Var[dict[str, Any]]
    slot: rx.Var[str]
    on_saved: rx.EventHandler[passthrough_event_spec(str)]


def box(name: Box, label: ui.Text, saved: Any, **props: Any) -> rx.Component:
    on_write = State.write(draft_id, name)
    return DraftBox.create(box=name, label=label, saved=saved, on_write=on_write, **props)


def select(label: ui.Text, value: Any, on_choose: Any, *options: rx.Component) -> rx.Component:
    return ui.field(label, DraftChoice.create(*options, value=value, on_choose=on_choose))


def column_options(labels: Any) -> rx.Component:
    return rx.foreach(labels, lambda label, at: rx.el.option(spoken(label), value=at))


def file_zone(upload: Upload, *content: rx.Component, **props: Any) -> rx.Component:
    return FileZone.create(*content, upload=upload.for_browser, on_saved=State.resume, **props)


def seal_button(label: ui.Text, tone: ui.Tone, *, rehearsal: bool) -> rx.Component:
    on_seal = State.seal(draft_id, rehearsal)
    return SealButton.create(label, class_name=f"button {tone}", on_seal=on_seal)
