"""Handlers that dispatch, and the vars that the page draws.

A move that is made offline is refused, and not queued.
"""

from collections.abc import Mapping
from secrets import SystemRandom
from typing import ClassVar

import reflex as rx
from msgspec.structs import replace

from rxgames.cards.draw import actions as do
from rxgames.cards.draw import setups
from rxgames.cards.draw.entrants import search
from rxgames.cards.draw.game import Game
from rxgames.cards.draw.kind import DRAW
from rxgames.cards.draw.prizes.lines import read_prizes
from rxgames.cards.draw.receipts import keys
from rxgames.cards.draw.view import Desk, Standing, Terms, View
from rxgames.table import Refused, whole_number
from rxgames.table.changes import Changes
from rxgames.table.links import Link
from rxgames.table.live import LiveGame
from rxgames.table.state import Table, quiet


class DrawState(Table, rx.State):
    _kind: ClassVar = DRAW

    terms: rx.Field[Terms] = rx.field(default_factory=Terms)
    standing: rx.Field[Standing] = rx.field(default_factory=Standing)
    told: rx.Field[Changes] = rx.field(default_factory=Changes)
    """All of the view's `told` when the page opens, and then only the turns of each update."""
    desk: rx.Field[Desk] = rx.field(default_factory=Desk)
    seal_link: rx.Field[Link] = rx.field(default_factory=Link)
    attendees: rx.Field[tuple[search.Attendee, ...]] = rx.field(())
    groups: rx.Field[tuple[search.Group, ...]] = rx.field(())
    remote_link: rx.Field[Link] = rx.field(default_factory=Link)

    @rx.event(temporal=True)
    async def pick(self, game_id: str, card: int, name: str = "") -> None:
        await self._dispatch(game_id, do.Pick(card, name))

    @rx.event(temporal=True)
    async def pick_number(self, game_id: str, form: dict[str, str]) -> None:
        if "number" not in form:  # Enter in the name field, while the cards are there to be tapped
            return
        cards = (await self._find(game_id)).game.setup.cards
        number = whole_number(form["number"], 1, cards, "draw.number")
        await self._dispatch(game_id, do.Pick(number - 1, form.get("name", "")))

    @rx.event(temporal=True)
    async def pass_over(self, game_id: str, card: int) -> None:
        await self._dispatch(game_id, do.PassOver(card))

    @rx.event(temporal=True)
    async def close(self, game_id: str, cancelled: bool, everyone: bool = False) -> None:
        await self._dispatch(game_id, do.Close(cancelled, everyone))

    @rx.event
    @quiet
    async def show_codes(self, game_id: str) -> None:
        """Make the QR codes that the stage shows."""
        game = (await self._find(game_id)).game
        self._set(seal_link=self._link(f"/draw?game={game_id}#{game.fingerprint}"))
        if game.setup.pickers == "anyone" and not game.ending:
            await self.invite()

    @rx.event
    async def start_quick(self, form: dict[str, str]) -> None:
        await self._start(setups.quick(form, SystemRandom()))

    @rx.event(temporal=True)
    async def advance(self, game_id: str, step: int, name: str = "") -> None:
        await self._dispatch(game_id, do.Advance(step, name))

    @rx.event(temporal=True)
    async def plan(self, game_id: str, count: int, hold: bool) -> None:
        await self._dispatch(game_id, do.Plan(count, hold))

    @rx.event(temporal=True)
    async def show_winners(self, game_id: str, shown: bool) -> None:
        await self._dispatch(game_id, do.ShowWinners(shown))

    @rx.event(temporal=True)
    async def add_prize(self, game_id: str, form: dict[str, str]) -> None:
        prize = read_prizes(form.get("prize", "").replace("\n", " "))[0]
        await self._dispatch(game_id, do.AddPrize(prize))

    @rx.event(temporal=True)
    async def choose_prize(self, game_id: str, prize: int) -> None:
        await self._dispatch(game_id, do.ChoosePrize(prize))

    @rx.event(temporal=True)
    async def limit_prize(
        self, game_id: str, prize: int, groups: list[str], excluded: bool
    ) -> None:
        await self._dispatch(game_id, do.LimitPrize(prize, "", do.Audience.of(groups, excluded)))

    @rx.event(temporal=True)
    async def mark_absent(self, game_id: str, entrant: int, absent: bool) -> None:
        await self._dispatch(game_id, do.MarkAbsent(entrant, absent))
        if not self.alert:
            away = (await self._hosted(game_id)).absent
            self.attendees = tuple(replace(one, absent=one.index in away) for one in self.attendees)

    @rx.event(temporal=True)
    async def allow_lookup(self, game_id: str, allowed: bool) -> None:
        await self._dispatch(game_id, do.AllowLookup(allowed))

    @rx.event(temporal=True)
    async def drop_remotes(self, game_id: str) -> None:
        await self._dispatch(game_id, do.DropRemotes())
        self._set(remote_link=Link())

    @rx.event
    async def find_attendees(self, game_id: str, query: str) -> None:
        self._set(attendees=search.attendees(await self._hosted(game_id), query[:200]))

    @rx.event
    async def list_groups(self, game_id: str) -> None:
        self._set(groups=search.groups(await self._hosted(game_id)))

    @rx.event
    async def show_remote(self, game_id: str) -> None:
        game = await self._hosted(game_id)
        key = keys.remote_key(game.setup, game.remotes_dropped)
        self._set(remote_link=self._link(f"/draw?game={game_id}&remote={key}"))

    @rx.event
    def hide_remote(self) -> None:
        self._set(remote_link=Link())

    async def _hosted(self, game_id: str) -> Game:
        game: Game = (await self._find(game_id)).game
        if not game.is_host(self._player()):
            raise Refused("table.host_only")
        return game

    async def _from_address(self, parameters: Mapping[str, str]) -> do.NewDraw | None:
        asks = "cards" in parameters or "winners" in parameters
        return setups.quick(parameters, SystemRandom()) if asks else None

    async def _another(self, previous: Game | None) -> do.NewDraw:
        like = {}
        if previous and (setup := previous.setup).mode == "quick":
            like = {"cards": str(setup.cards), "winners": str(setup.prizes[0].quantity)}
        return setups.quick(like, SystemRandom())

    async def _arrived(self, live: LiveGame[Game], parameters: Mapping[str, str]) -> None:
        """Use the key in the link now, because the page is about to remove it from the address."""
        game, player = live.game, self._player()
        self._set(told=Changes(len(game.told), game.told))
        if live.id != parameters.get("game") or game.ending:
            return
        ticket = parameters.get("ticket")
        held = game.ticket(player) if game.is_host(player) else game.claims.get(player)
        if ticket and ticket != held:
            await self._dispatch(live.id, do.Claim(ticket))
        if (key := parameters.get("remote")) and not game.is_host(player):
            await self._dispatch(live.id, do.TakeRemote(key))

    def _reset(self) -> None:
        self._set(told=Changes(), seal_link=Link(), remote_link=Link(), attendees=(), groups=())

    def _show(self, view: View) -> None:
        self._set(terms=view.terms, standing=view.standing, desk=view.desk)
        if new := view.told[self.told.version :]:
            self.told = self.told.then(new, keep=len(new))
