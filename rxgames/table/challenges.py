"""The mixin of a game in which friends can each play their own copy of one setup."""

from typing import Any

import reflex as rx

from rxgames.table.links import Link
from rxgames.table.live.game import AnyGame
from rxgames.table.live.game_log import decoder
from rxgames.table.rooms.challenges import play
from rxgames.table.rooms.challenges.live import challenge_of
from rxgames.table.rules.actions import Action, Refused
from rxgames.table.state import Table


class ChallengeTable(Table, mixin=True):
    """A subclass's handlers call `_race` or `_send`, and its `_reset` calls this one.

    The setup that they pass is every copy's first action, unless `_own_copy` changes it.
    """

    challenge_link: rx.Field[Link] = rx.field(default_factory=Link)

    @rx.event(temporal=True)
    async def start_countdown(self, game_id: str) -> None:
        await play.start_countdown(await self._find(game_id), self._player())

    def _reset(self) -> None:
        self._set(challenge_link=Link())

    async def _race(self, shown: AnyGame, size: Action) -> None:
        """Make a race of this size the room's game. `Racing.board` makes its setup."""
        tab = self._tab()
        if not (self.challenge and self.challenge.waiting):
            await self._go_on(tab, shown, await play.start_race(self._starter(tab), size, shown))

    async def _send(self, live: AnyGame, setup: Action) -> None:
        """Put a link to a challenge in `challenge_link`. The game shows the friends' results."""
        self._set(challenge_link=Link())
        if self._player() != live.party.owner:
            raise Refused("challenge.not_yours")
        challenge = await play.made_from(live, setup, self._player())
        self.challenge_link = self._link(challenge.address)

    async def _recall_sent(self, live: AnyGame) -> Any | None:
        """The setup with which the viewer last sent a game. Also sets `challenge_link`."""
        challenge = None if live.party.is_copy else await challenge_of(live)
        if not challenge or challenge.state.setup.by != self._player():
            return None
        self._set(challenge_link=self._link(challenge.address))
        return decoder(live.kind).decode(challenge.state.setup.setup)
