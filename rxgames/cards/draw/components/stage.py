"""The stage: the draw as the audience sees it, with no controls or errors."""

from typing import Any

import msgspec
import reflex as rx
from reflex.vars import use_hook_var

from rxgames.cards.draw.actions import Audience
from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.audience import who_can_win
from rxgames.cards.draw.components.room import quick, shown
from rxgames.cards.draw.game import Turn
from rxgames.cards.draw.prizes.pictures import address
from rxgames.cards.draw.state import DrawState as State
from rxgames.table.page import asking
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.picture import Picture
from rxgames.ui.preferences import in_browser
from rxgames.ui.sound import sound_switch

_SCRIPT = SCRIPTS["stage.jsx"]
_CODE_DIGITS = 16

toggle_stage = in_browser(SCRIPTS["staging.js"], "toggleStage")
_staged = use_hook_var(SCRIPTS["staging.js"], "useStaged", bool)


class _Prize(msgspec.Struct):
    name: str
    audience: Audience
    picture: str
    left: int
    span: float


class _Row(msgspec.Struct):
    prize: str
    winners: tuple[Turn, ...]


class _Scene(msgspec.Struct):
    name: str
    prize: _Prize
    upcoming: _Prize
    winners: tuple[Turn, ...]
    spans: tuple[float, ...]
    """How wide each winner's name is, in ems."""
    board: tuple[_Row, ...]
    free: bool
    """Whether the number being typed is that of a free card."""


class Stage(_SCRIPT.component()):
    changes: rx.Var[int]


class Fit(_SCRIPT.component()):
    most: rx.Var[float]


class Wall(SCRIPTS["wall.jsx"].component()):
    game_id: rx.Var[str]
    changes: rx.Var[int]
    span: rx.Var[str]


def stage() -> rx.Component:
    return rx.fragment(
        draw_backdrop(),
        Stage.create(draw_scene(), _tools(), changes=State.desk.changes),
        asking(State, _staged & ~quick, State.show_codes),
    )


def title(terms: Any) -> rx.Component:
    return rx.el.bdi(rx.cond(terms.title, terms.title, t("draw.untitled")))


def logo(terms: Any) -> rx.Component:
    return _picture(terms.logo, "logo")


def rehearsal_mark(terms: Any) -> rx.Component:
    return rx.cond(terms.rehearsal, rx.el.strong(t("draw.rehearsal"), class_name="rehearsal"))


def person(turn: rx.vars.ObjectVar[Turn]) -> rx.Var[str]:
    return rx.cond(turn.name, turn.name, t("draw.card", number=turn.card.to(int) + 1)).to(str)


def _picture(picture_id: Any, name: str) -> rx.Component:
    return rx.cond(picture_id, Picture.create(path=address(f"{picture_id}"), class_name=name))


@rx.memo
def draw_backdrop() -> rx.Component:
    now = shown()
    return rx.cond(now.projecting, _picture(now.terms.background, "backdrop"))


@rx.memo
def draw_scene() -> rx.Component:
    """Reads the terms from `shown`, which keeps them while the State is empty after a restart."""
    scene = use_hook_var(_SCRIPT, "useScene").to(rx.vars.ObjectVar, _Scene)
    now = shown()
    is_board = scene.name == "board"
    centre = rx.cond(is_board, _board(scene, now.standing.ending == "cancelled"), _drawing(scene))
    called = rx.el.p(t("draw.card", number=now.digits), class_name="called", data_free=scene.free)
    return rx.fragment(
        rx.el.header(logo(now.terms), rx.el.h2(title(now.terms)), rehearsal_mark(now.terms)),
        rx.el.div(rx.cond(scene.name, centre), class_name="centre", aria_live="polite"),
        rx.el.footer(
            rx.el.div(
                rx.cond(
                    now.digits, called, rx.cond(scene.name == "winners", _next(scene.upcoming))
                ),
                rx.el.ul(rx.foreach(State.desk.latest, lambda note: rx.el.li(spoken(note)))),
            ),
            _seal(now.terms.fingerprint),
        ),
    )


def _winner(turn: rx.vars.ObjectVar[Turn], **style: Any) -> rx.Component:
    return rx.el.li(
        rx.el.b(person(turn), **ui.untranslated()),
        rx.el.small(rx.cond(turn.passed, t("draw.passed"), turn.detail)),
        data_gone=turn.passed,
        custom_attrs={"style": {f"--{name}": value for name, value in style.items()}},
    )


def _drawing(scene: rx.vars.ObjectVar[_Scene]) -> rx.Component:
    """The prize, and beside it everyone's cards, their shuffle, or those of the winners."""
    now, prize = shown(), scene.prize
    eligible, who = now.standing.eligible, who_can_win(prize.audience)
    figures = rx.el.p(
        rx.el.span(t("draw.to_be_won", number=prize.left)),
        " ",
        rx.cond(eligible >= 0, rx.el.span(t("draw.entrants", number=f"{eligible:,}"))),
        class_name="odds",
    )
    waiting = (scene.name == "opening") | (scene.name == "prize")
    words = rx.el.div(
        rx.el.h3(rx.el.bdi(prize.name), custom_attrs={"style": {"--span": prize.span}}),
        rx.cond(who, rx.el.p(who)),
        rx.cond(waiting, figures),
    )
    span = t("draw.wall_span", first="<first>", last="<last>", all="<all>")
    spans = scene.spans.to(list[float])
    winners = rx.foreach(scene.winners, lambda turn, at: _winner(turn, at=at, span=spans[at]))
    drawn = rx.el.ul(winners, class_name="drawn", key=now.turns.length())
    return rx.el.div(
        rx.el.div(_picture(prize.picture, "prize-picture"), words, class_name="prize"),
        rx.el.div(
            Wall.create(game_id=State.game_id, changes=State.desk.changes, span=span),
            rx.cond(scene.name == "winners", Fit.create(drawn, most=24)),
            rx.cond(waiting & (eligible == 0), _nobody_left(prize)),
            class_name="cloth",
        ),
        class_name="drawing",
    )


def _nobody_left(prize: Any) -> rx.Component:
    return rx.el.p(t("draw.nobody_left", prize=prize.name), class_name="nobody")


def _next(prize: Any) -> rx.Component:
    upcoming = rx.el.p(t("draw.next_of", prize=prize.name, number=prize.left))
    is_stuck = shown().standing.eligible == 0
    return rx.cond(prize.name, rx.cond(is_stuck, _nobody_left(prize), upcoming))


def _board(scene: rx.vars.ObjectVar[_Scene], void: rx.Var[bool]) -> rx.Component:
    def row(one: rx.vars.ObjectVar[_Row]) -> rx.Component:
        winners = rx.el.ul(rx.foreach(one.winners, lambda turn: _winner(turn)))
        return rx.el.section(rx.el.h4(rx.el.bdi(one.prize)), winners)

    return rx.el.div(
        rx.el.h3(rx.cond(void, t("draw.cancelled"), t("draw.winners_so_far"))),
        Fit.create(rx.el.div(rx.foreach(scene.board, row)), most=2.4),
        class_name="honours",
        data_void=void,
    )


def _seal(fingerprint: Any) -> rx.Component:
    """The start of the fingerprint, to read out or write down. The QR code holds all of it."""
    short = " ".join(f"{fingerprint[at : at + 4]}" for at in range(0, _CODE_DIGITS, 4))
    code = rx.cond(State.seal_link.qr, rx.el.img(src=State.seal_link.qr, alt=t("frame.qr")))
    words = rx.el.div(rx.el.p(t("draw.short_code")), rx.el.code(short))
    return rx.el.div(words, code, class_name="seal")


def _tools() -> rx.Component:
    fill = in_browser(SCRIPTS["staging.js"], "fillScreen")
    return rx.el.div(
        sound_switch(),
        ui.button(t("draw.fill_screen"), on_click=fill),
        ui.button(t("draw.leave_projector"), on_click=toggle_stage),
        class_name="stage-tools panel",
    )
