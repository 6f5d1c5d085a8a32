"""The page that every game is laid out on."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import reflex as rx
from starlette.routing import BaseRoute

from rxgames.reflex_compat import browser_name
from rxgames.table.components import behaviour, together
from rxgames.table.components.challenge import link_sheet, standings, starting_gate
from rxgames.table.components.files import file_alert, file_button, import_form
from rxgames.table.components.room import with_room
from rxgames.table.components.together import invite_button, player_name
from rxgames.table.daily import Daily
from rxgames.table.rooms.address import game_address
from rxgames.table.rooms.bar import TITLES
from rxgames.table.rooms.view import Person
from rxgames.table.rules.kind import Kind
from rxgames.table.state import Table
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.page import Card, Page
from rxgames.ui.sharing import share_button

__all__ = [
    "DailyOffer",
    "Offer",
    "Person",
    "Predicting",
    "Report",
    "Settings",
    "again_button",
    "asking",
    "file_alert",
    "file_button",
    "form_key",
    "game_page",
    "import_form",
    "instructions",
    "invite_button",
    "is_over",
    "link_sheet",
    "player_name",
    "predicting",
    "question",
    "standings",
    "starting_gate",
    "table",
]


class DailyOffer(NamedTuple):
    """A game's entry under Today in the lobby. `title` is a catalogue key."""

    title: str
    address: str
    daily: Daily[Any]


class Offer(NamedTuple):
    """What the site needs from a game. `routes` are the game's own HTTP or WebSocket routes."""

    pages: Sequence[Page]
    card: Card
    kinds: Sequence[Kind[Any]]
    routes: Sequence[BaseRoute] = ()
    daily: DailyOffer | None = None


class Report(NamedTuple):
    """One panel serves before and after the end, so a screen reader announces the result."""

    headline: Any
    """What to do now, or the result."""
    sentence: Any = ""
    """The rule that a newcomer needs, what has just happened, or what decided the game."""
    steps: Sequence[rx.Component] = ()
    """Buttons. At the end, one of them is primary."""
    extra: Sequence[rx.Component] = ()
    thinking: rx.Var[bool] | bool = False


class Settings(NamedTuple):
    """While the sheet has nothing in it, its button is hidden."""

    content: Sequence[rx.Component] = ()
    setup: Sequence[rx.Component] = ()
    """The choice of game, such as its level. It is above the board, or on a phone in the sheet."""
    chosen: Any = ""
    """A word for that choice. A phone shows it on the button. The sheet closes when it changes."""


def game_page(
    state: type[Table], name: str, body: Callable[[], rx.Component], *, under: str = ""
) -> Page:
    """The page of a game whose texts are in the catalogue file `name`."""
    route = f"/{state._kind.name}"
    TITLES[state._kind.name] = f"{name}.title"
    return with_room(Page(route, f"{name}.title", f"{name}.blurb", body, under=under), state)


def table(
    state: type[Table],
    name: str,
    *,
    board: rx.Component,
    how_to_play: rx.Component,
    report: Report | None = None,
    settings: Settings = Settings(),  # noqa: B008  (it is immutable)
    options: Sequence[rx.Component] = (),
    side: Sequence[rx.Component] = (),
    link_plays: rx.Var[bool] | bool = True,
    set_up: rx.Var[bool] | bool = True,
    board_only: Sequence[str] = (),
    inviting: Sequence[rx.Component] = (),
    moves: object = 0,
    look: str = "",
) -> rx.Component:
    """Lay out a game's page: `options` above the `board`, and the `report` and `side` beside it.

    `link_plays` is false if a free seat is not enough to play, as with single-use links. `set_up`
    is false while the game cannot take input yet. `board_only` names the vars that only the board
    reads, so that a change to them renders nothing else. `inviting` is added to the Invite sheet.
    `moves` is a Var that changes with each move, and each change plays a sound. `look` is the CSS
    class of another game whose styles the page shares.
    """

    def steady(*parts: rx.Component) -> rx.Component:
        return behaviour.Steady.create(*parts, ignoring=[browser_name(name) for name in board_only])

    label = ui.icon("settings"), rx.el.span(t("table.settings")), " ", rx.el.b(settings.chosen)
    settings_button = ui.button(*label, **ui.opens("settings"))
    above_board = rx.cond(~ui.narrow, rx.fragment(*settings.setup))
    sheet = rx.cond(ui.narrow, rx.el.div(*settings.setup, class_name="setup")), *settings.content
    way_back = ui.link_button(t("table.way_back"), game_address(state._kind.name, f"{state.left}"))
    help_button = ui.icon_button("help", t("table.help"), aria_keyshortcuts="?", **ui.opens("help"))
    stalled = rx.cond(state.stalled, rx.el.div(ui.alert(state.stalled)))
    refusal = behaviour.Refusal.create(count=state.refusals, text=spoken(state.alert, otherwise=""))
    return rx.el.main(
        rx.el.h1(t(f"{name}.title"), class_name="unseen"),
        steady(
            rx.el.div(above_board, *options, class_name="options"),
            rx.el.div(settings_button, invite_button(state), help_button, class_name="extras"),
        ),
        rx.el.div(board, class_name="stage"),
        steady(
            rx.el.div(
                stalled,
                rx.cond(state.caveat, ui.note(spoken(state.caveat))),
                *([_report_panel(state, name, report), *side] if report else side),
                *([] if report else [_share_result(state, name)]),
                rx.cond((state.left != "") & (state.status == "ready"), way_back),
                together.notice(state),
                together.kept_seats(state),
                refusal,
                together.company(state),
                class_name="side",
            ),
            rx.fragment(ui.popover("settings", t("table.settings"), *sheet, key=settings.chosen)),
            ui.popover("help", t("table.help"), how_to_play),
            together.invitation(state, link_plays, *inviting),
            behaviour.Address.create(
                game_id=state.game_id, left=state.left, loaded=rx.State.is_hydrated
            ),
            behaviour.Sounds.create(scene=_scene(state), status=state.status, moves=moves),
        ),
        behaviour.Shortcuts.create(),
        class_name=f"table {name} {look}".strip(),
        data_empty=state.game_id == "",
        data_status=rx.cond((_scene(state) != "") & set_up, state.status, None),
    )


class Predicting(rx.Component):
    """A component whose script shows a move before the server has answered it."""

    answered: rx.Var[str]
    scene: rx.Var[str]


def predicting(state: type[Table]) -> dict[str, Any]:
    return {"answered": state.answered, "scene": _scene(state)}


def is_over(state: type[Table]) -> rx.Var[bool]:
    return (state.status != "ready") & (state.status != "playing")


def again_button(
    state: type[Table], label: Any, is_primary: Any = False, **props: Any
) -> rx.Component:
    """Use one before and after the end, so that it keeps the keyboard's focus."""
    tone = rx.cond(is_primary, "primary", "plain")
    return ui.button(label, tone=tone, on_click=state.again(state.game_id), **ui.STARTS, **props)


def form_key(state: type[Table]) -> rx.Var[str]:
    """A key that changes when a new game has started, so that its form closes and is reset."""
    return rx.Var.create(f"{state.game_id} {state.starts}")


def asking(
    state: type[Table], wanted: rx.Var[bool], handler: Any, *, about: rx.Var[str] | str = ""
) -> rx.Component:
    """Sends the game's id once `wanted` holds, and again on reconnecting or if `about` changes."""
    return behaviour.Asking.create(
        scene=rx.cond(wanted, _scene(state), ""), about=about, on_ask=handler
    )


def question(title: ui.Text, *content: rx.Component, on_close: Any) -> rx.Component:
    """A sheet that is open for as long as it is on the page. Escape calls `on_close`."""
    return behaviour.Question.create(rx.el.h2(title), *content, label=title, on_close=on_close)


def instructions(lines: Sequence[str], keys: Sequence[tuple[str, str]]) -> rx.Component:
    """How to play: catalogue keys of paragraphs, then pairs of keyboard keys and what they do."""

    def row(names: str, meaning: str) -> Any:
        caps = (rx.el.kbd(name) for name in names.split())
        return rx.el.div(rx.el.dt(*caps), rx.el.dd(t(meaning)))

    return rx.fragment(
        *(rx.el.p(t(line)) for line in lines),
        rx.el.dl(*(row(*pair) for pair in keys), class_name="keys"),
    )


def _scene(state: type[Table]) -> rx.Var[str]:
    """The game's id while the page is connected, and else empty. See `usePredictions`."""
    return rx.cond(rx.State.is_hydrated, state.game_id, "")


def _report_panel(state: type[Table], name: str, report: Report) -> rx.Component:
    return ui.panel(
        rx.el.div(
            rx.el.p(report.headline),
            ui.note(report.sentence),
            role="status",
            data_thinking=report.thinking,
        ),
        ui.buttons(*report.steps, _share_result(state, name)),
        *report.extra,
        data_part="progress",
    )


def _share_result(state: type[Table], name: str) -> rx.Component:
    result = state.shared_result
    text = f"{t(f'{name}.title')} · {spoken(result.words)}"
    return rx.cond(result, share_button(t("frame.share_result"), text, result.address))
