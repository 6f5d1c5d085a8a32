"""The controls that every page is made of. Their looks are in assets/styles/controls.css."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

import reflex as rx
from reflex.event import EventSpec
from reflex.vars import use_hook_var

from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import in_browser
from rxgames.ui.scripts import SCRIPTS
from rxgames.ui.words import Words

Text = str | rx.Var[str]
Tone = Literal["plain", "primary", "quiet"] | rx.Var[str]

STARTS: dict[str, Any] = {"data_starts": True}
"""Props for a button that starts a game, so that a double click on it counts as one press."""

narrow = use_hook_var(SCRIPTS["screen.js"], "useNarrow", bool)
"""Whether the screen is a phone's."""


def icon(name: str) -> rx.Component:
    """The picture assets/icons/<name>.svg, in the colour of the text around it."""
    mask = {"style": {"--icon": f"url(/icons/{name}.svg)"}}
    return rx.el.span(class_name="icon", aria_hidden=True, custom_attrs=mask)


def button(*content: Text | rx.Component, tone: Tone = "plain", **props: Any) -> rx.Component:
    return rx.el.button(*content, class_name=f"button {tone}", **{"type": "button", **props})


def icon_button(name: str, label: Text, **props: Any) -> rx.Component:
    return button(icon(name), tone="quiet", aria_label=label, title=label, **props)


def link_button(label: Text, href: Text, tone: Tone = "plain", **props: Any) -> rx.Component:
    return rx.el.a(label, href=href, class_name=f"button {tone}", **props)


def buttons(*content: Any, **props: Any) -> rx.Component:
    return rx.el.div(*content, class_name="buttons", **props)


def note(*content: Any, **props: Any) -> rx.Component:
    return rx.el.p(*content, class_name="note", **props)


def choice(
    label: Text,
    options: Mapping[Any, Text],
    chosen: Any,
    on_choose: Callable[[Any], Any],
    **props: Any,
) -> rx.Component:
    """A `segmented` row with an option for each value. `on_choose` gives a value's event."""
    row = (
        option(text, chosen=chosen == value, on_click=on_choose(value), **props)
        for value, text in options.items()
    )
    return segmented(label, *row)


def segmented(label: Text, *options: rx.Component) -> rx.Component:
    """A row of `option`s, of which one is chosen."""
    return rx.el.div(*options, class_name="segmented", role="group", aria_label=label)


def option(*content: Text | rx.Component, chosen: rx.Var[bool], **props: Any) -> rx.Component:
    return rx.el.button(*content, type="button", aria_pressed=chosen, **props)


def switch(label: Text, on: rx.Var[bool], **props: Any) -> rx.Component:
    return rx.el.button(
        label, type="button", role="switch", aria_checked=on, class_name="switch", **props
    )


def field(label: Text, control: rx.Component) -> rx.Component:
    return rx.el.label(rx.el.span(label), control, class_name="field")


def number_field(label: Text, name: str, value: object, **props: Any) -> rx.Component:
    """The server checks the number, so that there is one message for the form and the address."""
    control = rx.el.input(
        name=name, default_value=f"{value}", input_mode="numeric", auto_complete="off", **props
    )
    return field(label, control)


def confirmation(label: Text, *steps: rx.Component, **props: Any) -> rx.Component:
    """For what cannot be undone: a first press only unfolds the warning and the real button."""
    return rx.el.details(rx.el.summary(label), *steps, class_name="confirmation", **props)


def alert(words: rx.Var[Words | None]) -> rx.Component:
    return rx.cond(words, rx.el.p(spoken(words), role="alert", class_name="alert"))


def panel(*content: rx.Component, **props: Any) -> rx.Component:
    return rx.el.section(*content, class_name="panel", **props)


def figures(*pairs: tuple[Text, Any]) -> rx.Component:
    """Labelled numbers, as in the panel at the end of a game."""
    rows = (rx.el.div(rx.el.dt(label), rx.el.dd(value)) for label, value in pairs)
    return rx.el.dl(*rows, class_name="figures")


def timer(seconds: rx.Var[int]) -> rx.Component:
    props = {"role": "timer", "aria_label": t("frame.time"), **untranslated()}
    return rx.el.span(minutes_and_seconds(seconds), class_name="readout", **props)


def minutes_and_seconds(seconds: rx.Var[int]) -> str:
    whole = seconds.to(int)
    return f"{whole // 60}:{whole % 60 // 10}{whole % 10}"


def popover(name: str, title: Text, *content: rx.Component, **props: Any) -> rx.Component:
    """A sheet above the page, which any button with `**opens(name)` opens."""
    return rx.el.div(
        rx.el.div(
            rx.el.h2(title),
            icon_button("close", t("frame.close"), **opens(name)),
            class_name="sheet-title",
        ),
        *content,
        id=name,
        role="dialog",
        aria_label=title,
        class_name="sheet",
        custom_attrs={"popover": "auto"},
        **props,
    )


def are_you_sure(
    name: str, title: Text, *content: rx.Component, yes: Text, no: Text, on_yes: Any
) -> rx.Component:
    """A `popover` that asks before something that cannot be undone."""
    answers = button(yes, tone="primary", on_click=on_yes, **opens(name)), button(no, **opens(name))
    return popover(name, title, *content, buttons(*answers))


def unbidden(meaning: rx.Var[Any]) -> dict[str, Any]:
    """Props for buttons that others' moves bring up or change, as when a press is under way."""
    return {"data_unbidden": True, "key": meaning.to_string()}


def opens(name: str) -> dict[str, Any]:
    return {"custom_attrs": {"popoverTarget": name}}


def closes(name: str) -> dict[str, Any]:
    """Unlike `opens`, this leaves a closed sheet closed, as when the button's key is pressed."""
    return {"custom_attrs": {"popoverTarget": name, "popoverTargetAction": "hide"}}


def show_instead(name: str) -> EventSpec:
    """The event that opens one sheet from within another."""
    return in_browser(SCRIPTS["sheets.js"], "showInstead", name)


def untranslated() -> dict[str, Any]:
    """Props for what a browser's translator should leave alone, such as a name or a clock."""
    return {"custom_attrs": {"translate": "no"}}
