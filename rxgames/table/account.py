"""The rare steps that cannot be undone: a new private link, leaving a browser, and deleting."""

import secrets
from collections.abc import AsyncIterator, Callable

import reflex as rx
from reflex.event import EventSpec

from rxgames.table import deleting, limits
from rxgames.table.identity import Introduction, introduced, introduction
from rxgames.table.live.tab import player_id, player_of
from rxgames.table.storage import logins
from rxgames.table.web.visitor import Visitor
from rxgames.ui import controls as ui
from rxgames.ui.events import player_event
from rxgames.ui.language import t
from rxgames.ui.preferences import preference

_renewals = limits.Rate(10, 60, "table.busy")  # each leaves a row for ever
_clearings = limits.Rate(3, 60, "table.busy")  # each reads all of a player's games


class AccountState(Visitor, rx.State):
    own: rx.Field[Introduction | None] = rx.field(None)
    has_something: rx.Field[bool] = rx.field(True)
    working: rx.Field[bool] = rx.field(False)

    @rx.event
    async def take_stock(self) -> None:
        self.own, self.has_something = await introduction(self._player())

    @rx.event(temporal=True)
    async def renew_link(self) -> EventSpec:
        """The old link works until the browser comes back with the new one: see `logins`."""
        tab, new = self._tab(), secrets.token_hex(16)
        await _renewals.spend(self.router.session.client_ip)
        await logins.add(player_id(tab.secret), player_id(new))
        return player_event("renewed", tab.secret, new)

    @rx.event(temporal=True)
    def forget(self) -> EventSpec:
        """The browser does the work. This event comes after every move that was still waiting."""
        return player_event("gone", self._tab().secret)

    @rx.event(temporal=True)
    async def make_room(self) -> AsyncIterator[EventSpec | None]:
        """The page then loads again: it may list a deleted game, or have had no room for one."""
        self.working = True
        yield None
        self.working = False
        with self._refusals():
            secret = self._tab().secret
            await _clearings.spend(player := await player_of(secret))
            await deleting.make_room(player)
            yield player_event("thinned", secret)

    @rx.event(temporal=True)
    async def delete(self) -> AsyncIterator[EventSpec | None]:
        self.working = True
        yield None
        self.working = False
        with self._refusals():
            tab = self._tab()
            # Another worker may have replaced the link a moment ago, so the Tab is not asked.
            await deleting.delete_player(await player_of(tab.secret))
            tab.retire()  # or its page would open a new game for the player
            yield player_event("gone", tab.secret)


def account_menu() -> rx.Component:
    """The folded buttons that open `account_questions`."""
    buttons = (
        ui.button(t(f"account.{name}"), on_click=AccountState.take_stock, **ui.opens(name))
        for name in ("renew", "forget", "thin", "erase")
    )
    return rx.fragment(
        ui.confirmation(t("account.menu"), rx.el.div(*buttons, class_name="account")),
        rx.cond(AccountState.working, rx.el.progress(aria_label=t("account.working"))),
        ui.alert(AccountState.alert),
    )


def account_questions(private_link: Callable[[], rx.Component]) -> rx.Component:
    state = AccountState
    own = rx.cond(state.own, rx.el.p(*introduced(state.own), class_name="introduction"))
    has_former = preference("former_players", "") != ""
    afterwards = ui.note(rx.cond(has_former, t("account.then_former"), t("account.then_new")))
    keep = rx.fragment(own, rx.el.p(t("account.keep_link")), private_link())
    return rx.el.div(
        _question("renew", state.renew_link),
        _question("forget", state.forget, rx.cond(state.has_something, keep), afterwards),
        _question("thin", state.make_room),
        _question("erase", state.delete, own, rx.el.p(t("account.what_stays")), afterwards),
        ui.popover("renewed", t("account.renewed"), rx.el.p(t("account.save_new")), private_link()),
        ui.popover("thinned", t("account.thinned"), rx.el.p(t("account.thinned_note"))),
        ui.popover("retired", t("account.retired"), rx.el.p(t("account.retired_note"))),
        ui.popover("switched", t("account.switched"), rx.el.p(t("account.switched_note"))),
        id="account-sheets",
    )


def _question(name: str, on_yes: object, *more: rx.Component) -> rx.Component:
    return ui.are_you_sure(
        name,
        t(f"account.{name}_title"),
        rx.el.p(t(f"account.{name}_note")),
        *more,
        yes=t(f"account.{name}_yes"),
        no=t("account.cancel"),
        on_yes=on_yes,
    )
