"""The front page: today's puzzles, the games, and those of the player's that are unfinished."""

import reflex as rx

from rxgames.site.games import CARDS
from rxgames.site.today.panel import TodayState, today_panel
from rxgames.site.unfinished import Unfinished, dismiss_game, unfinished_games
from rxgames.table.components.room import play_with_friends
from rxgames.table.state import Visitor
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.page import Card, Page

_AT_A_TIME, _MAX_RESTORED = 5, 100


class LobbyState(Visitor, rx.State):
    unfinished: rx.Field[tuple[Unfinished, ...]] = rx.field(())
    more: rx.Field[bool] = rx.field(False)

    _rows: int = _AT_A_TIME

    @rx.event
    async def look_up(self) -> None:
        found = await unfinished_games(self._player(), self._rows + 1)
        self._set(unfinished=tuple(found[: self._rows]), more=len(found) > self._rows)

    @rx.event
    async def show_more(self, shown: int = 0) -> None:
        self._rows = self._length(shown) + _AT_A_TIME
        await self.look_up()

    @rx.event
    async def dismiss(self, kind: str, game_id: str, shown: int = 0) -> None:
        """Take a game off the list. It stays in the history."""
        self._rows = max(self._length(shown), _AT_A_TIME)
        await dismiss_game(self._player(), kind, game_id)
        await self.look_up()

    def _length(self, shown: int) -> int:
        """The State of an idle lobby expires, so the page says how many rows it has `shown`."""
        return max(len(self.unfinished), min(shown, _MAX_RESTORED))


def _lobby() -> rx.Component:
    return rx.el.main(
        rx.el.h1(t("site.title")),
        rx.el.p(t("site.blurb"), class_name="lead"),
        play_with_friends(),
        today_panel(),
        rx.el.div(*map(_card, CARDS), class_name="game-cards"),
        rx.cond(LobbyState.unfinished, _continue()),
        ui.alert(LobbyState.alert),
        class_name="document",
    )


def _card(card: Card) -> rx.Component:
    links = (
        ui.link_button(t(label), address, "plain" if place else "primary")
        for place, (label, address) in enumerate(card.links)
    )
    _, first = card.links[0]
    art = rx.el.a(card.art(), href=first, class_name="art", aria_hidden=True, tab_index=-1)
    return rx.el.article(art, rx.el.h2(t(card.title)), rx.el.p(t(card.blurb)), ui.buttons(*links))


def _continue() -> rx.Component:
    shown = LobbyState.unfinished.length()

    def row(game: rx.vars.ObjectVar[Unfinished]) -> rx.Component:
        dismiss = ui.icon_button(
            "close",
            t("site.dismiss", game=spoken(game.caption)),
            on_click=LobbyState.dismiss(game.kind, game.id, shown),
        )
        resume = ui.link_button(t("site.resume"), game.address)
        return rx.el.li(rx.el.span(spoken(game.caption)), resume, dismiss, key=game.id)

    more = ui.button(t("site.show_more"), on_click=LobbyState.show_more(shown))
    history = ui.link_button(t("site.all_games"), "/history", "quiet")
    return ui.panel(
        rx.el.h2(t("site.continue")),
        rx.el.ul(rx.foreach(LobbyState.unfinished, row), class_name="unfinished"),
        ui.buttons(rx.cond(LobbyState.more, more), history),
    )


def _missing() -> rx.Component:
    return rx.el.main(
        rx.el.h1(t("site.missing_title")),
        rx.el.p(t("site.missing_blurb"), class_name="lead"),
        ui.buttons(ui.link_button(t("site.to_lobby"), "/", "primary")),
        class_name="document",
    )


LOBBY = Page("/", "site.title", "site.blurb", _lobby, [LobbyState.look_up, TodayState.look_up])
MISSING = Page("/404", "site.missing_title", "site.missing_blurb", _missing)
