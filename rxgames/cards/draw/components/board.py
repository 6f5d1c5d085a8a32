"""The cloth, the memoised cards on it, and the spotlight."""

from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars import use_hook_var

from rxgames.cards.components.card import back, card
from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.room import quick
from rxgames.cards.draw.state import DrawState as State
from rxgames.table.page import scene
from rxgames.ui.language import t

_SCRIPT = SCRIPTS["board.jsx"]

_Card = rx.vars.ObjectVar[dict[str, Any]]


class Board(_SCRIPT.component()):
    lib_dependencies = ["canvas-confetti@1.9.3"]  # noqa: RUF012

    answered: rx.Var[str]
    scene: rx.Var[str]
    label: rx.Var[str]

    on_pick: rx.EventHandler[passthrough_event_spec(int, str)]


def _wording(side: Any, headline: Any, quick: Any) -> rx.Var[str]:
    prize = rx.cond(quick, t("draw.win"), headline)
    return rx.cond(side == "prize", prize, rx.cond(headline, headline, t("draw.blank"))).to(str)


def _front(
    number: Any, side: Any, headline: Any, span: Any, detail: Any, byline: Any
) -> rx.Component:
    return rx.el.span(
        rx.el.i(number),
        rx.el.b(headline, custom_attrs={"style": {"--span": span}}),
        rx.cond(detail, rx.el.em(detail)),
        rx.el.small(byline),
        class_name="card-side label",
        data_side=side,
        aria_hidden=True,
    )


@rx.memo
def draw_card(
    number: rx.Var[int],
    face: rx.Var[str],
    side: rx.Var[str],
    headline: rx.Var[str],
    span: rx.Var[float],
    detail: rx.Var[str],
    byline: rx.Var[str],
    passed: rx.Var[bool],
    picked: rx.Var[bool],
    own: rx.Var[bool],
    chosen: rx.Var[bool],
    closed: rx.Var[bool],
    quick: rx.Var[bool],
    numbered: rx.Var[bool],
) -> rx.Component:
    note = rx.cond(passed, t("draw.passed"), byline)
    wording, name = _wording(side, headline, quick), t("draw.card", number=number)
    return card(
        _front(rx.cond(face == "back", "", number), side, wording, span, detail, note),
        rx.el.span(
            rx.cond(face == "back", name, f"{name}: {wording} {detail} {note}"), class_name="unseen"
        ),
        up=side != "back",
        number=rx.cond(numbered, number, ""),
        data_card=face,
        data_picked=picked,
        data_own=own,
        data_chosen=chosen,
        aria_disabled=closed,
        disabled=~numbered,
        aria_hidden=~numbered,
    )


@rx.memo
def draw_cards() -> rx.Component:
    def laid(one: _Card) -> rx.Component:
        texts = {
            name: one[name].to(str) for name in ("face", "side", "headline", "detail", "byline")
        }
        flags = {
            name: one[name].to(bool) for name in ("passed", "picked", "own", "chosen", "closed")
        }
        sizes = {"number": one["number"].to(int), "span": one["span"].to(float)}
        return draw_card(quick=quick, numbered=State.terms.laid_out, **texts, **flags, **sizes)

    def spotlit(one: _Card) -> rx.Component:
        wording = _wording(one["side"], one["headline"], quick)
        note = rx.cond(one["passed"], t("draw.passed"), one["byline"].to(str))
        front = _front(one["number"], one["side"], wording, one["span"], one["detail"], note)
        face = rx.cond(one["side"] == "back", back(one["number"]), front)
        return rx.el.div(face, class_name="spotlit", key=one["number"])

    def number(one: _Card) -> rx.Component:
        return rx.el.button(
            one["number"], type="button", value=one["number"], disabled=one["taken"], tab_index=-1
        )

    cards, lit, numbers = (
        use_hook_var(_SCRIPT, hook).to(list[dict[str, Any]])
        for hook in ("useCards", "useSpotlit", "useNumbers")
    )
    spotlight = rx.el.div(
        rx.foreach(lit, spotlit),
        class_name="spotlight",
        data_side=lit[0]["side"],
        data_many=lit.length() > 1,
        aria_hidden=True,
        key=lit[0]["number"],
    )
    # Keyboard users pick a card by number in this form, so the cards need not be tab stops.
    by_number = rx.el.div(
        rx.foreach(numbers, number),
        class_name="numbers",
        role="group",
        aria_label=t("draw.free_numbers"),
        tab_index=0,
    )
    return rx.fragment(
        rx.foreach(cards, laid),
        rx.cond(numbers.length() > 0, by_number),
        rx.cond(lit.length() > 0, spotlight),
    )


def board() -> rx.Component:
    return Board.create(
        draw_cards(),
        answered=State.answered,
        scene=scene(State),
        label=t("draw.board"),
        on_pick=State.pick(State.game_id),
    )
