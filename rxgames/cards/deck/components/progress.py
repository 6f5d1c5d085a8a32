"""The panel beside the cloth: what to do or the result, the last move, and the log."""

import reflex as rx

from rxgames.cards.deck.components.people import log_line
from rxgames.cards.deck.components.score_pad import scores_button
from rxgames.cards.deck.news.lines import Line
from rxgames.cards.deck.state import DeckState as State
from rxgames.table.page import Report, again_button, is_over
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t


def report() -> Report:
    view, log = State.view, State.view.log.to(list[Line])
    news = rx.cond(log.length() > 0, log_line(log[0]), spoken(view.news))
    over = is_over(State)
    warning = rx.el.p(t("deck.deck_known"), class_name="warning")
    earlier = rx.el.ol(
        rx.foreach(log[1:], lambda line: rx.el.li(log_line(line), data_notable=line.notable)),
        class_name="log scrolls",
        aria_label=t("deck.log"),
        tab_index=0,
    )
    return Report(
        rx.cond(view.prompt, spoken(view.prompt), news),
        rx.cond(view.note, spoken(view.note), rx.cond(view.prompt, news)),
        steps=[
            rx.cond(over, again_button(State, t("deck.again"), is_primary=True)),
            rx.cond(view.refereed & (view.scores.length() > 0), scores_button()),
            rx.cond(view.refereed & ~over, ui.button(t("deck.rules"), **ui.opens("settings"))),
        ],
        extra=[rx.cond(view.deck_known & ~view.alone, warning), rx.cond(log.length() > 1, earlier)],
    )
