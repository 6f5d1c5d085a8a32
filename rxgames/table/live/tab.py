"""What this process knows about one browser tab, apart from its State.

Reflex may wipe a State while the socket stays open. The Tab is not wiped, so the player keeps their
identity and the background task keeps following its game.
"""

import asyncio
import hashlib
from collections.abc import Callable
from contextlib import suppress

from rxgames.table.workers.cache import Cache

STATE_SECONDS = 60
"""How long a State in memory outlives its last use."""


class Tab:
    def __init__(self, token: str) -> None:
        self.secret = token  # in a browser without storage, the tab's token is the secret
        self.player = player_id(token)
        self.connected: Callable[[], bool] = lambda: True
        self.on_rename: list[Callable[[], None]] = []
        self._news = asyncio.Event()

    def identify(self, secret: object) -> None:
        if secret and isinstance(secret, str) and secret != self.secret:
            self.secret, self.player = secret, player_id(secret)

    def renamed(self) -> None:
        """Tell the tab's game and room that the player has a new name or colour."""
        for listener in self.on_rename:
            listener()

    def wake(self) -> None:
        self._news.set()

    async def sleep(self, seconds: float | None) -> None:
        """Wait until woken, for at most `seconds`.

        This always returns before the State would expire.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds or STATE_SECONDS / 2):
                await self._news.wait()
        self._news.clear()


def player_id(secret: str) -> str:
    """The hash that stands for a player. The secret itself is never stored."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:24]


tabs: Cache[Tab] = Cache(1000)


def tab_of(token: str) -> Tab:
    return tabs.get(token) or tabs.add(token, Tab(token))
