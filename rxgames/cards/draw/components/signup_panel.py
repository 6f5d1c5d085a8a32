"""The host's controls for a sign-up, in the draft's form."""

from typing import Any

import reflex as rx
from reflex.event import no_args_event_spec

from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.draft_controls import draft_id
from rxgames.cards.draw.drafts.state import DraftsState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t

_door: Any = State.door


class Arrivals(SCRIPTS["signup.jsx"].component()):
    connected: rx.Var[bool]
    on_look: rx.EventHandler[no_args_event_spec]


def signup_button() -> rx.Component:
    start = ui.button(t("signup.start"), on_click=State.open_signup(draft_id, True))
    return rx.cond(~_door.bool(), rx.el.div(start))


def signup_panel() -> rx.Component:
    return rx.cond(_door, _running())


def _running() -> rx.Component:
    arrivals = Arrivals.create(
        connected=rx.State.is_hydrated, on_look=State.look_for_guests(draft_id).temporal
    )
    toggle = ui.button(
        rx.cond(_door.open, t("signup.close"), t("signup.reopen")),
        on_click=State.open_signup(draft_id, ~_door.open),
        **ui.STARTS,
    )
    stage = ui.link_button(t("signup.show"), _door.stage, "primary", target="_blank")
    return rx.el.div(
        rx.el.b(spoken(_door.news)),
        rx.el.div(stage, toggle, class_name="buttons"),
        ui.switch(t("signup.hold"), _door.holds, on_click=State.hold_names(draft_id, ~_door.holds)),
        rx.cond(_door.open, arrivals),
        class_name="signup-panel",
    )
