"""Keeping one's player: the question shown on opening a private link, and the offer of a link."""

import re
from typing import Any

import msgspec
import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec

from rxgames.table.live.tab import player_of
from rxgames.table.rules.actions import Refused
from rxgames.table.storage import belongings, players
from rxgames.table.web.cookie import SECRET
from rxgames.table.web.visitor import Visitor, quiet
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import in_browser, prefer, preference
from rxgames.ui.scripts import SCRIPTS
from rxgames.ui.words import Words, say

_SCRIPT = SCRIPTS["player.js"]

_WHOLE_SECRET = re.compile("[0-9a-f]{32}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
"""What ui/boot.js makes, or the token of a tab that has no storage."""

_MAX_COUNTED = 1000
_GAMES_WORTH_KEEPING = 3

switch_player = in_browser(_SCRIPT, "switchPlayer")
end_offer = prefer("link_offered", True)


class Introduction(msgspec.Struct, frozen=True):
    """A player, as shown to someone who has opened their private link."""

    name: Words
    colour: str
    has: Words


class IdentityState(Visitor, rx.State):
    linked: rx.Field[Introduction | None] = rx.field(None)
    current: rx.Field[Introduction | None] = rx.field(None)
    """This browser's current player, if the site has stored anything about them."""
    has_much: rx.Field[bool] = rx.field(False)

    @rx.event
    async def introduce(self, secret: str) -> None:
        """Say whose private link this is. The secret is not kept: the browser makes the switch."""
        self._set(linked=None, current=None)
        linked, known = await introduction(await player_of(secret))
        # In older releases, a link that was cut off made a new player, who may have played since.
        if not (_WHOLE_SECRET.fullmatch(secret) or (known and SECRET.fullmatch(secret))):
            raise Refused("identity.cut_off")
        current, known = await introduction(self._player())
        self._set(linked=linked, current=current if known else None)

    @rx.event
    @quiet
    async def count_belongings(self) -> None:
        has = await belongings.count(self._player(), _GAMES_WORTH_KEEPING)
        self._set(has_much=has.photos + has.drafts > 0 or has.games >= _GAMES_WORTH_KEEPING)


async def introduction(player: str) -> tuple[Introduction, bool]:
    """Describe a player, and tell whether the site has stored anything about them."""
    profile = (await players.profiles([player]))[player]
    has = await belongings.count(player, _MAX_COUNTED)
    games, photos = (
        say(key, count=count, number=f"{count:,}{'+' if count == _MAX_COUNTED else ''}")
        for key, count in (("identity.games", has.games), ("identity.photos", has.photos))
    )
    words = say("identity.has", games=games, photos=photos)
    if has.drafts:
        words = say("identity.has_drafts", others=words, count=has.drafts)
    if has.has_list:
        words = say("identity.has_list", others=words)
    return Introduction(profile.name, profile.colour, words), any(has) or bool(profile.nickname)


class Arrival(_SCRIPT.component()):
    on_renewed: rx.EventHandler[no_args_event_spec]
    on_link: rx.EventHandler[passthrough_event_spec(str)]
    on_between_games: rx.EventHandler[no_args_event_spec]


def link_question(on_renewed: Any) -> rx.Component:
    """The sheet that opens when the page was reached by a private link, and its script."""
    state, name = IdentityState, "private-link"
    current = t("identity.now"), " ", *introduced(state.current)
    question = rx.fragment(
        rx.el.p(t("identity.belongs_to")),
        rx.el.p(*introduced(state.linked), class_name="introduction"),
        rx.el.p(t("identity.consequence")),
        rx.cond(state.current, ui.note(*current, rx.el.br(), t("identity.way_back"))),
        ui.buttons(
            ui.button(t("identity.accept"), on_click=in_browser(_SCRIPT, "acceptLink")),
            ui.button(t("identity.decline"), **ui.opens(name)),
        ),
    )
    waiting = rx.cond(~state.alert, rx.el.progress(aria_label=t("identity.looking")))
    content = ui.alert(state.alert), rx.cond(state.linked, question, waiting)
    arrival = Arrival.create(
        on_renewed=on_renewed, on_link=state.introduce, on_between_games=state.count_belongings
    )
    return rx.fragment(ui.popover(name, t("identity.title"), *content), arrival)


def introduced(player: Any) -> list[rx.Component | str]:
    return [
        rx.el.bdi(spoken(player.name), class_name="person", data_colour=player.colour),
        " ",
        rx.el.small(spoken(player.has)),
    ]


def link_offer(**accepting: Any) -> rx.Component:
    """Offers the private link, once, to a player who has something to lose, and never in a game.

    `accepting` are the props of the button that shows the link.
    """
    return rx.el.aside(
        rx.el.p(t("identity.offer")),
        ui.buttons(
            ui.button(t("identity.keep"), **accepting),
            ui.button(t("identity.dismiss"), tone="quiet", on_click=end_offer),
        ),
        aria_label=t("identity.offer_title"),
        class_name="panel link-offer",
        hidden=preference("link_offered", False) | ~IdentityState.has_much,
    )
