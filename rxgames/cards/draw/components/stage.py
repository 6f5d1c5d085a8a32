"""The stage: the draw as the audience sees it, with no controls or errors."""

from typing import Any

import msgspec
import reflex as rx
from reflex.vars import use_hook_var

from rxgames.cards.draw.actions import Audience, Prize
from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.audience import who_can_win
from rxgames.cards.draw.components.name_card import card_name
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

fill_screen = in_browser(SCRIPTS["staging.js"], "fillScreen")
toggle_stage = in_browser(SCRIPTS["staging.js"], "toggleStage")
staged = use_hook_var(SCRIPTS["staging.js"], "useStaged", bool)


class _Scene(msgspec.Struct):
    name: str
    rank: int
    """The index of the prize on show."""
    span: float
    """How wide its name is, in ems."""
    winners: tuple[Turn, ...]
    board: tuple[tuple[Turn, ...], ...]
    """The winners of each prize."""
    free: bool
    """Whether the number being typed is that of a free card."""


class Stage(_SCRIPT.component()):
    changes: rx.Var[int] = State.desk.changes


class Fit(_SCRIPT.component()):
    most: rx.Var[float]


class Wall(SCRIPTS["wall.jsx"].component()):
    game_id: rx.Var[str] = State.game_id
    changes: rx.Var[int] = State.desk.changes


def stage() -> rx.Component:
    fill = ui.button(t("draw.fill_screen"), on_click=fill_screen)
    leave = ui.button(t("draw.leave_projector"), on_click=toggle_stage)
    tools = rx.el.div(sound_switch(), fill, leave, class_name="stage-tools panel")
    return rx.fragment(
        draw_backdrop(),
        Stage.create(draw_scene(), tools),
        asking(State, staged & ~quick, State.show_codes),
    )


def heading(terms: Any) -> list[rx.Component]:
    title = rx.el.h2(rx.el.bdi(rx.cond(terms.title, terms.title, t("draw.title"))))
    return [_picture(terms.logo, "logo"), title, rehearsal_mark(terms)]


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
    notice = rx.cond(now.digits, called, rx.cond(scene.name == "winners", _next()))
    changes = rx.el.ul(rx.foreach(State.desk.latest, lambda note: rx.el.li(spoken(note))))
    return rx.fragment(
        rx.el.header(*heading(now.terms)),
        rx.el.div(rx.cond(scene.name, centre), class_name="centre", aria_live="polite"),
        rx.el.footer(rx.el.div(notice, changes), _seal(now.terms.fingerprint)),
    )


def _winner(turn: rx.vars.ObjectVar[Turn], at: rx.Var[int]) -> rx.Component:
    return rx.el.li(
        card_name(person(turn)),
        rx.el.small(rx.cond(turn.passed, t("draw.passed"), turn.detail)),
        data_gone=turn.passed,
        custom_attrs={"style": {"--at": at}},
    )


def _prize(rank: Any) -> tuple[Any, Any]:
    """A prize, and how many of it are left."""
    return shown().terms.prizes.to(list[Prize])[rank], shown().standing.left.to(list[int])[rank]


def _drawing(scene: rx.vars.ObjectVar[_Scene]) -> rx.Component:
    """The prize, and beside it everyone's cards, their shuffle, or those of the winners."""
    now, (prize, left) = shown(), _prize(scene.rank)
    eligible = now.standing.eligible
    who = who_can_win(now.terms.audiences.to(list[Audience])[scene.rank])
    entrants = rx.cond(eligible >= 0, rx.el.span(t("draw.entrants", number=f"{eligible:,}")))
    figures = rx.el.span(t("draw.to_be_won", number=left)), " ", entrants
    waiting = (scene.name == "opening") | (scene.name == "prize")
    words = rx.el.div(
        rx.el.h3(rx.el.bdi(prize.name), custom_attrs={"style": {"--span": scene.span}}),
        rx.cond(who, rx.el.p(who)),
        rx.cond(waiting, rx.el.p(*figures, class_name="odds")),
    )
    drawn = rx.el.ul(rx.foreach(scene.winners, _winner), class_name="drawn", key=now.turns.length())
    return rx.el.div(
        rx.el.div(_picture(prize.picture, "prize-picture"), words, class_name="prize"),
        rx.el.div(
            Wall.create(),
            rx.cond(scene.name == "winners", Fit.create(drawn, most=24)),
            rx.cond(waiting & (eligible == 0), _nobody_left(prize)),
            class_name="cloth",
        ),
        class_name="drawing",
    )


def _nobody_left(prize: Any) -> rx.Component:
    return rx.el.p(t("draw.nobody_left", prize=prize.name), class_name="nobody")


def _next() -> rx.Component:
    prize, left = _prize((standing := shown().standing).next)
    upcoming = rx.el.p(t("draw.next_of", prize=prize.name, number=left))
    notice = rx.cond(standing.eligible == 0, _nobody_left(prize), upcoming)
    return rx.cond(standing.next >= 0, notice)


def _board(scene: rx.vars.ObjectVar[_Scene], void: rx.Var[bool]) -> rx.Component:
    def row(winners: rx.vars.ArrayVar[list[Turn]]) -> rx.Component:
        title = rx.el.h4(rx.el.bdi(winners[0].prize))
        return rx.el.section(title, rx.el.ul(rx.foreach(winners, _winner)))

    return rx.el.div(
        rx.el.h3(rx.cond(void, t("draw.cancelled"), t("draw.winners_so_far"))),
        Fit.create(rx.el.div(rx.foreach(scene.board.to(list[list[Turn]]), row)), most=2.4),
        class_name="honours",
        data_void=void,
    )


def _seal(fingerprint: Any) -> rx.Component:
    """The start of the fingerprint, to read out or write down. The QR code holds all of it."""
    short = " ".join(f"{fingerprint[at : at + 4]}" for at in range(0, _CODE_DIGITS, 4))
    code = rx.cond(State.seal_link.qr, rx.el.img(src=State.seal_link.qr, alt=t("frame.qr")))
    words = rx.el.div(rx.el.p(t("draw.short_code")), rx.el.code(short))
    return rx.el.div(words, code, class_name="seal")
