"""The controls of a draft's form. All except `sheet` must be placed inside the `sheet`."""

from collections.abc import Mapping
from typing import Any

import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec

from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.drafts.draft import MAX_TYPED, Box, Text
from rxgames.cards.draw.drafts.routes import DRAFT_LISTS, DRAFT_PICTURES
from rxgames.cards.draw.drafts.state import DraftsState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import glossary, t
from rxgames.ui.preferences import in_browser, preference
from rxgames.ui.words import say

draft_id = State.form.id
last_mode: Any = preference("draw_labels", "prizes")
"""The mode that was chosen last in this browser. A new draft starts with it."""

answers: dict[str, Any] = {
    "answered": State.answered,
    "scene": rx.cond(rx.State.is_hydrated, draft_id, ""),
}
"""What a control needs to show a change before the server has answered."""

_WORDS = {
    "saved": say("drafts.saved"),
    "saving": say("drafts.saving"),
    "working": say("draw.working"),
}
_BOX_WORDS = {
    "conflict": say("drafts.conflict"),
    "take_theirs": say("drafts.take_theirs"),
    "keep_mine": say("drafts.keep_mine"),
    "too_much_text": say("drafts.too_much_text", most=f"{MAX_TYPED:,}"),
}


class DraftSheet(SCRIPTS["draft-sheet.jsx"].component()):
    draft: rx.Var[str]
    connected: rx.Var[bool]
    answered: rx.Var[str]
    scene: rx.Var[str]
    openings: rx.Var[int]
    closings: rx.Var[int]
    words: rx.Var[Mapping[str, str]]
    on_resume: rx.EventHandler[passthrough_event_spec(str)]


class SaveStatus(SCRIPTS["draft-sheet.jsx"].component()):
    pass


class SealButton(SCRIPTS["draft-sheet.jsx"].component()):
    on_seal: rx.EventHandler[passthrough_event_spec(dict[Box, str])]


class DraftBox(SCRIPTS["draft-box.jsx"].component()):
    draft: rx.Var[str]
    connected: rx.Var[bool]
    answered: rx.Var[str]
    words: rx.Var[Mapping[str, str]]
    box: rx.Var[str]
    label: rx.Var[str]
    saved: rx.Var[Text]
    most: rx.Var[int]
    rows: rx.Var[int]
    placeholder: rx.Var[str]
    input_mode: rx.Var[str]
    on_write: rx.EventHandler[passthrough_event_spec(str, int, str)]


class Select(SCRIPTS["draft-choices.jsx"].component()):
    value: rx.Var[str]
    on_choose: rx.EventHandler[passthrough_event_spec(str)]


class Radios(SCRIPTS["draft-choices.jsx"].component()):
    legend: rx.Var[str]
    name: rx.Var[str]
    value: rx.Var[str]
    options: rx.Var[list[dict[str, str]]]
    on_choose: rx.EventHandler[passthrough_event_spec(str)]


class Rows(SCRIPTS["draft-choices.jsx"].component()):
    count: rx.Var[int]
    page: rx.Var[str]


class Tick(SCRIPTS["draft-choices.jsx"].component()):
    checked: rx.Var[bool]
    label: rx.Var[str]
    row: rx.Var[int]
    on_choose: rx.EventHandler[passthrough_event_spec(bool)]


class Cell(SCRIPTS["draft-choices.jsx"].component()):
    value: rx.Var[str]
    label: rx.Var[str]
    row: rx.Var[int]
    most: rx.Var[int]
    on_retype: rx.EventHandler[passthrough_event_spec(str, str)]


class _File(SCRIPTS["draft-files.jsx"].component()):
    upload: rx.Var[dict[str, Any]]
    accept: rx.Var[str]
    label: rx.Var[str]
    on_saved: rx.EventHandler[passthrough_event_spec(str)]


class ListFile(_File):
    most: rx.Var[int]


class PictureFile(_File):
    slot: rx.Var[str]
    picture: rx.Var[str]
    remove_label: rx.Var[str]
    on_remove: rx.EventHandler[no_args_event_spec]


def sheet(popover: rx.Component) -> rx.Component:
    return DraftSheet.create(
        popover,
        draft=draft_id,
        connected=rx.State.is_hydrated,
        **answers,
        openings=State.openings,
        closings=State.closings,
        words=glossary(_WORDS),
        on_resume=lambda remembered: State.resume(remembered, last_mode),
    )


def show_sheet(name: str) -> Any:
    """The event that closes the open sheet and opens another."""
    return in_browser(SCRIPTS["draft-sheet.jsx"], "showSheet", name)


def saved_box(name: Box, label: ui.Text, saved: Any, **props: Any) -> rx.Component:
    """A box that is saved as it is typed in. This one can stand outside the `sheet`."""
    props |= {"most": MAX_TYPED, "words": glossary(_BOX_WORDS), "connected": rx.State.is_hydrated}
    return DraftBox.create(box=name, label=label, saved=saved, **props)


def box(name: Box, label: ui.Text, saved: Any, **props: Any) -> rx.Component:
    props |= {
        "draft": draft_id,
        "answered": State.answered,
        "on_write": State.write(draft_id, name),
    }
    return saved_box(name, label, saved, **props)


def seal_button(label: ui.Text, tone: ui.Tone, *, rehearsal: bool) -> rx.Component:
    on_seal = State.seal(draft_id, rehearsal)
    return SealButton.create(label, class_name=f"button {tone}", on_seal=on_seal)


def list_file(label: ui.Text, *content: rx.Component) -> rx.Component:
    return ListFile.create(
        *content,
        upload=DRAFT_LISTS.for_browser,
        accept=".txt,.csv,.tsv,.xlsx,.xlsm,.xls,.ods,text/*",
        label=label,
        most=MAX_TYPED,
        on_saved=State.resume,
    )


def picture_file(slot: ui.Text, picture: Any, label: ui.Text) -> rx.Component:
    return PictureFile.create(
        ui.icon("picture"),
        upload=DRAFT_PICTURES.for_browser,
        accept="image/*,.heic,.heif",
        label=label,
        slot=slot,
        picture=picture,
        remove_label=t("drafts.remove_picture", what=label),
        on_saved=State.resume,
        on_remove=State.remove_picture(draft_id, slot),
    )
