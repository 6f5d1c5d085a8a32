"""A draft's entrants: where they come from, how they are read, and the table to correct them in."""

from functools import partial
from typing import Any

import reflex as rx

from rxgames.cards.draw.components import draft_controls as controls
from rxgames.cards.draw.components.draft_controls import Cell, DraftChoice, Rows, draft_id
from rxgames.cards.draw.drafts.editing import DRAFT_LISTS, Column, Option
from rxgames.cards.draw.drafts.questions import Answer, Question
from rxgames.cards.draw.drafts.state import DraftsState as State
from rxgames.cards.draw.drafts.view import Line
from rxgames.cards.names import ENCODINGS, LONGEST_NAME, NO_DETAIL
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t

_LISTS = ".txt,.csv,.tsv,.xlsx,.xlsm,.xls,.ods,text/*"

_reading, _entrants = State.reading, State.entrants
_read, _window = _reading.read, _entrants.window


def entrant_list() -> rx.Component:
    signup = ui.button(t("signup.start"), on_click=State.arrange_signup(draft_id, "open", True))
    stranded = rx.el.p(spoken(_entrants.stranded), class_name="warning")
    forget = ui.button(t("drafts.forget"), tone="quiet", on_click=State.forget_stranded(draft_id))
    return rx.fragment(
        _source(),
        rx.cond(~State.door.bool(), rx.el.div(signup)),
        rx.cond(_reading.problem, rx.el.p(spoken(_reading.problem), class_name="warning")),
        _choices(),
        rx.el.div(rx.foreach(_reading.questions, _question), class_name="questions", role="status"),
        rx.cond(_entrants.stranded, rx.el.div(stranded, forget, class_name="bar")),
        rx.cond(_entrants.summary, _table()),
    )


def _source() -> rx.Component:
    source, example = _reading.source, t("drafts.entrants_example")
    typed = controls.box("names", t("drafts.entrants"), State.names, rows=3, placeholder=example)
    remove = ui.icon_button("close", t("drafts.remove_list"), on_click=State.remove_file(draft_id))
    file = rx.el.div(rx.el.bdi(spoken(source)), remove, class_name="source")
    choose = rx.el.label(
        rx.cond(source, t("drafts.replace_list"), t("drafts.choose_list")),
        rx.el.input(type="file", accept=_LISTS, class_name="unseen"),
        class_name="button plain",
    )
    content = rx.cond(source, file, typed)
    return controls.file_zone(DRAFT_LISTS, content, choose, class_name="list-file")


def _choices() -> rx.Component:
    def select(which: Option, value: Any, *options: rx.Component) -> rx.Component:
        return controls.select(t(f"drafts.{which}"), value, State.choose(draft_id, which), *options)

    def sheet(name: rx.Var[str], at: rx.Var[int]) -> rx.Component:
        chosen, on_choose = _read.chosen_sheets.contains(at), State.choose_sheet(draft_id, at)
        return rx.el.label(DraftChoice.create(value=chosen, on_choose=on_choose), rx.el.bdi(name))

    sheets = rx.el.fieldset(rx.el.legend(t("drafts.sheets")), rx.foreach(_read.sheets, sheet))
    columns = controls.column_options(_read.columns)
    nothing = rx.el.option(t("drafts.no_detail"), value=NO_DETAIL)
    names = select("column", f"{_read.column}", columns)
    details = select("detail", f"{_read.detail}", nothing, columns)
    encodings = select(
        "encoding",
        _reading.encoding,
        rx.el.option(spoken(_reading.guess), value=""),
        *(rx.el.option(spoken(label), value=codec) for codec, label in ENCODINGS.items()),
    )
    return rx.el.div(
        rx.cond(_read.sheets.length() > 1, sheets),
        rx.cond(_read.columns.length() > 1, rx.fragment(names, details)),
        rx.cond(_reading.guess, encodings),
        class_name="choices",
    )


def _question(question: rx.vars.ObjectVar[Question]) -> rx.Component:
    def button(answer: rx.vars.ObjectVar[Answer]) -> rx.Component:
        on_click = State.answer(draft_id, question.about, answer.value)
        return ui.button(spoken(answer.label), on_click=on_click, **ui.STARTS)

    return rx.el.fieldset(
        rx.el.legend(spoken(question.text)),
        rx.cond(question.sample != "", rx.el.bdi(question.sample)),
        rx.el.div(rx.foreach(question.answers, button)),
        key=question.about,
    )


def _table() -> rx.Component:
    headings = rx.el.tr(
        rx.el.th(rx.el.span(t("drafts.in_draw"), class_name="unseen")),
        rx.el.th(t("drafts.row")),
        rx.el.th(t("drafts.name")),
        rx.cond(_entrants.has_details, rx.el.th(t("drafts.group"))),
    )
    rows = Rows.create(
        rx.el.table(rx.el.thead(headings), rx.el.tbody(rx.foreach(_entrants.lines, _row))),
        rx.cond(_entrants.found == 0, ui.note(t("drafts.none_found"))),
        key=f"{_window.page} {_window.only}",
    )
    summary = rx.el.b(spoken(_entrants.summary), aria_live="polite")
    toggle = State.count_once(draft_id, ~_entrants.once)
    once = ui.switch(t("drafts.once"), _entrants.once, on_click=toggle)
    return rx.el.div(
        rx.el.div(summary, _filters(), class_name="bar"),
        _search(),
        rows,
        rx.cond(_entrants.has_repeats, once),
        class_name="entrants",
    )


def _filters() -> rx.Component:
    names = {
        "all": t("drafts.all"),
        "flagged": t("drafts.flagged", number=_entrants.flagged),
        "left_out": t("drafts.left_out", number=_entrants.left_out),
    }
    filters = ui.choice(t("drafts.show"), names, _window.only, partial(State.show_only, draft_id))
    useful = (_entrants.flagged != 0) | (_entrants.left_out != 0) | (_window.only != "all")
    return rx.cond(useful & (_window.search == ""), filters)


def _search() -> rx.Component:
    """One box both finds and adds names, so a host sees whether someone is listed already."""
    search = rx.el.input(
        type="search",
        aria_label=t("drafts.search"),
        placeholder=t("drafts.search"),
        auto_complete="off",
        max_length=LONGEST_NAME,
        default_value=_window.search,
        on_change=State.search(draft_id).debounce(120),
    )
    on_add = State.add_entrant(draft_id, _window.search)
    add = ui.button(t("drafts.add", name=_window.search), on_click=on_add, **ui.STARTS)
    ticks = _entrants.found_included == 0
    tick_all = t("drafts.tick_found", number=_entrants.found)
    untick_all = t("drafts.untick_found", number=_entrants.found_included)
    on_tick = State.tick_found(draft_id, _window.search, ticks)
    all_found = ui.button(rx.cond(ticks, tick_all, untick_all), on_click=on_tick, **ui.STARTS)
    searching = _window.search != ""
    return rx.el.div(
        rx.el.div(search, class_name="field"),
        rx.cond(searching & ~_entrants.is_listed, add),
        rx.cond(searching & (_entrants.found.to(int) > 1), all_found),
        rx.cond(State.can_undo, ui.button(t("drafts.undo"), on_click=State.undo(draft_id))),
        _pager(),
        class_name="bar",
    )


def _row(line: rx.vars.ObjectVar[Line]) -> rx.Component:
    def cell(column: Column, value: Any, label: ui.Text) -> rx.Component:
        on_retype = State.retype(draft_id, line.key, column)
        return Cell.create(value=value, aria_label=label, on_retype=on_retype)

    on_tick = State.tick(draft_id, line.key)
    tick = DraftChoice.create(value=line.included, aria_label=line.name, on_choose=on_tick)
    note = rx.cond(line.note, rx.el.small(spoken(line.note), class_name="warning"))
    found_by = rx.cond(line.found_by != "", rx.el.small(line.found_by, class_name="note"))
    detail = cell("detail", line.detail, t("drafts.group_in", place=line.place))
    return rx.el.tr(
        rx.el.td(rx.el.label(tick)),
        rx.el.td(line.place, title=line.place),
        rx.el.td(cell("name", line.name, t("drafts.name_in", place=line.place)), note, found_by),
        rx.cond(_entrants.has_details, rx.el.td(detail)),
        key=line.key,
    )


def _pager() -> rx.Component:
    def step(icon: str, label: str, by: int, last: Any) -> rx.Component:
        turn = State.turn_page(draft_id, by)
        return ui.icon_button(icon, t(label), disabled=_window.page == last, on_click=turn)

    pager = rx.el.div(
        step("step-back", "drafts.previous", -1, 0),
        rx.el.span(spoken(_entrants.span), class_name="note"),
        step("step-on", "drafts.next", 1, _entrants.pages.to(int) - 1),
        class_name="pager",
    )
    return rx.cond(_entrants.pages.to(int) > 1, pager)
