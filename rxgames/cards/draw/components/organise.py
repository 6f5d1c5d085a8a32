"""The sheet on which a host prepares a prize draw."""

from typing import Any, get_args

import reflex as rx

from rxgames.cards.draw.actions import Pickers
from rxgames.cards.draw.components import draft_controls as controls
from rxgames.cards.draw.components.audience import chooser
from rxgames.cards.draw.components.draft_controls import draft_id
from rxgames.cards.draw.components.entrant_list import entrant_list
from rxgames.cards.draw.drafts.draft import DraftMode
from rxgames.cards.draw.drafts.state import DraftsState as State
from rxgames.cards.draw.drafts.view import PrizeLine
from rxgames.cards.draw.prizes.pictures import DRAFT_PICTURES, address
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t, texts
from rxgames.ui.picture import Picture
from rxgames.ui.preferences import prefer
from rxgames.ui.sharing import link_step

_PICTURES = "image/*,.heic,.heif"

_of_names = State.form.mode == "names"
_door: Any = State.door


def organise_sheet() -> rx.Component:
    working = rx.el.progress(aria_label=t("draw.working"))
    content = rx.cond(draft_id != "", _form(), rx.cond(State.alert, ui.alert(State.alert), working))
    return controls.DraftSheet.create(
        ui.popover("organise", t("draw.organise"), link_step(at_once=True), content),
        draft=draft_id,
        answered=State.answered,
        expects_guests=_door.bool() & _door.open,
        on_look=State.refresh(draft_id).temporal,
        on_resume=lambda remembered: State.resume(remembered, controls.last_mode),
    )


def _form() -> rx.Component:
    modes = ui.choice(
        t("drafts.mode"),
        texts("draw.mode_{}", get_args(DraftMode)),
        State.form.mode,
        lambda mode: [prefer("draw_labels", mode), State.choose_mode(draft_id, mode)],
    )
    about = rx.cond(_of_names, t("drafts.about_names"), t("drafts.about_prizes"))
    show_all = [ui.show_instead("past"), State.list_draws]
    all_draws = ui.button(t("drafts.yours"), tone="quiet", on_click=show_all)
    # The styles show one of these, by whether any control is marked `data-unsaved`.
    saving = rx.el.span(t("drafts.saving"), class_name="note saving")
    saved = rx.el.span(t("drafts.saved"), class_name="note saved")
    return rx.el.div(
        rx.el.div(saving, saved, all_draws, class_name="shelf"),
        rx.el.div(modes, ui.note(about), class_name="modes"),
        rx.el.div(
            rx.el.div(*_event(), rx.cond(_door, _signup())),
            rx.el.div(rx.cond(_of_names, entrant_list(), _guests())),
            class_name="halves",
        ),
        rx.el.footer(
            ui.alert(State.alert),
            ui.note(t("drafts.final")),
            controls.seal_button(t("drafts.rehearse"), "plain", rehearsal=True),
            controls.seal_button(t("drafts.seal"), "primary", rehearsal=False),
        ),
        class_name="draft",
        key=draft_id,
    )


def _event() -> list[rx.Component]:
    prizes = State.prizes
    label = rx.cond(_of_names, t("drafts.prizes_in_order"), t("drafts.prizes_list"))
    example = t("drafts.prizes_example")
    pictures = (
        rx.el.div(_picture(slot, getattr(State.form, slot), name), rx.el.span(name))
        for slot, name in texts("drafts.{}", ("logo", "background")).items()
    )
    return [
        controls.box("title", t("drafts.event"), State.title),
        rx.el.div(*pictures, class_name="pictures"),
        controls.box("prizes", label, State.prize_text, rows=4, placeholder=example),
        rx.el.div(
            rx.cond(prizes.summary, rx.el.b(spoken(prizes.summary))),
            rx.cond(prizes.problem, rx.el.p(spoken(prizes.problem), class_name="warning")),
            aria_live="polite",
        ),
        rx.el.ul(rx.foreach(prizes.lines, _prize), class_name="prize-lines"),
    ]


def _picture(slot: ui.Text, picture_id: Any, label: ui.Text) -> rx.Component:
    file = rx.el.input(type="file", accept=_PICTURES, aria_label=label, class_name="unseen")
    picture = rx.cond(picture_id, Picture.create(path=address(f"{picture_id}")), ui.icon("picture"))
    on_click = State.remove_picture(draft_id, slot)
    remove = ui.icon_button("close", t("drafts.remove_picture", what=label), on_click=on_click)
    content = rx.el.label(picture, file, title=label), rx.cond(picture_id, remove)
    return controls.file_zone(DRAFT_PICTURES, *content, slot=slot, class_name="picture-file")


def _prize(line: rx.vars.ObjectVar[PrizeLine]) -> rx.Component:
    return rx.el.li(
        _picture(line.key, line.picture, t("drafts.picture_of", prize=line.name)),
        rx.el.p(rx.el.bdi(line.name), " ", rx.el.b(f"× {line.quantity}")),
        chooser(
            line.name,
            State.prizes.groups,
            value=line.audience,
            on_choose=State.choose_groups(draft_id, line.key),
            answered=State.answered,
            scene=rx.cond(rx.State.is_hydrated, draft_id, ""),
        ),
        rx.cond(line.warning, rx.el.small(spoken(line.warning), class_name="warning")),
    )


def _guests() -> rx.Component:
    options = (
        ui.option(
            t(f"drafts.pickers_{who}"),
            rx.el.small(t(f"drafts.pickers_{who}_note")),
            chosen=State.form.pickers == who,
            on_click=State.choose_pickers(draft_id, who),
        )
        for who in get_args(Pickers)
    )
    label = t("drafts.pickers")
    return rx.fragment(
        controls.box("cards", t("draw.card_count"), State.cards, input_mode="numeric"),
        rx.el.div(rx.el.span(label), ui.segmented(label, *options), class_name="field pickers"),
    )


def _signup() -> rx.Component:
    label = rx.cond(_door.open, t("signup.close"), t("signup.reopen"))
    toggle = State.arrange_signup(draft_id, "open", ~_door.open)
    stage = ui.link_button(t("signup.show"), _door.stage, "primary", target="_blank")
    hold = State.arrange_signup(draft_id, "holds", ~_door.holds)
    return rx.el.div(
        rx.el.b(spoken(_door.news)),
        ui.buttons(stage, ui.button(label, on_click=toggle, **ui.STARTS)),
        ui.switch(t("signup.hold"), _door.holds, on_click=hold),
        class_name="signup-panel",
    )
