"""The quick name picker's page: a card that turns over, and the list beside it."""

import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec
from reflex.vars import use_hook_var

from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.draft_controls import DraftBox, Saving, column_options, select
from rxgames.cards.draw.components.name_card import name_card
from rxgames.cards.draw.picker.state import PickerState as State
from rxgames.cards.draw.picker.view import Name
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import in_browser

_SCRIPT = SCRIPTS["name-picker.jsx"]
_view = State.view
_begun = _view.picked.length() > 0

picking = use_hook_var(_SCRIPT, "usePicking", bool)


class NamePicker(Saving, _SCRIPT.component()):
    picks: rx.Var[int] = State.picks
    on_pick: rx.EventHandler[passthrough_event_spec(str)]
    on_return: rx.EventHandler[no_args_event_spec]


def name_picker() -> rx.Component:
    page = rx.el.main(
        rx.el.h1(t("picker.title"), class_name="unseen"),
        _hat(),
        rx.el.div(_list(), rx.cond(_view.news, _names())),
        class_name="name-picker",
    )
    return NamePicker.create(
        page, draft="picker", answered=State.answered, on_pick=State.pick, on_return=State.reload
    )


def _hat() -> rx.Component:
    card = name_card(_view.shown, State.picks, role="status", data_picks=True)
    news = rx.el.p(spoken(_view.news, otherwise=t("picker.how")))
    new, done = ~_begun, _begun & (_view.waiting.length() == 0)
    undo = ui.button(t("drafts.undo"), on_click=State.undo, **ui.STARTS)
    anew = ui.button(t("picker.start_over"), on_click=State.start_over, disabled=new, **ui.STARTS)
    buttons = ui.buttons(
        ui.button(t("picker.pick"), tone="primary", data_picks=True, data_done=done),
        rx.cond(_view.can_undo, undo, anew),
        ui.button(t("picker.fill_screen"), on_click=in_browser(_SCRIPT, "toggleFullScreen")),
    )
    felt = rx.el.div(card, news, class_name="felt")
    return rx.el.div(felt, buttons, ui.alert(State.alert), class_name="hat")


def _list() -> rx.Component:
    box = DraftBox.create(
        box="names",
        label=t("picker.names"),
        saved=State.box,
        rows=6,
        placeholder=t("picker.example"),
        on_write=State.write,
    )
    options = column_options(_view.columns)
    column = select(t("drafts.column"), _view.column, State.choose_column, options)
    delete = ui.button(t("drafts.delete_for_good"), on_click=State.delete)
    return ui.panel(
        box,
        rx.cond(_view.columns, column),
        rx.foreach(_view.notes, lambda note: ui.note(spoken(note))),
        rx.cond((State.box.text != "") | _begun, ui.confirmation(t("picker.delete"), delete)),
    )


def _names() -> rx.Component:
    def picked(one: rx.vars.ObjectVar[Name]) -> rx.Component:
        put_back = State.put_back(one.name, one.number)
        label = t("picker.put_back_name", name=one.label)
        button = ui.button(t("picker.put_back"), tone="quiet", aria_label=label, on_click=put_back)
        return rx.el.li(rx.el.bdi(one.label), button, key=one.label)

    done = rx.el.ol(rx.foreach(_view.picked, picked))
    waiting = rx.el.ul(rx.foreach(_view.waiting, lambda name: rx.el.li(rx.el.bdi(name))))
    return ui.panel(
        rx.cond(_view.picked, rx.fragment(rx.el.h2(t("picker.picked")), done)),
        rx.cond(_view.waiting, rx.fragment(rx.el.h2(t("picker.waiting")), waiting)),
    )
