"""What this process knows about one browser tab, apart from its State.

Reflex may wipe a State while the socket stays open. The Tab is not wiped, so the player keeps their
identity and the background task keeps following its game.
"""

import asyncio
import hashlib
import secrets
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakSet

from rxgames.table.cache import Cache
from rxgames.table.rules.actions import Refused
from rxgames.table.storage import logins
from rxgames.table.storage.database import Unavailable

STATE_SECONDS = 60
"""How long a State in memory outlives its last use."""

_RECHECK_SECONDS = 2


class Tab:
    def __init__(self, secret: str) -> None:
        self.secret = secret
        self.press = ""
        """The id of the press that is being handled, if the event had one."""
        self.is_repeat = False
        """Whether the event before this one had the same id, as in a double click."""
        self.retired = False
        """Whether its private link was replaced, or it has deleted its player."""
        self.connected: Callable[[], bool] = lambda: True
        self.on_retire: Callable[[str], None] = lambda _secret: None
        self.on_rename: list[Callable[[], None]] = []
        self._player: str | None = player_id(secret)
        self._news = asyncio.Event()

    @property
    def player(self) -> str:
        """Raises Unavailable until the database has said whose the secret is."""
        if self._player is None:
            raise Unavailable
        return self._player

    @property
    def identified(self) -> bool:
        return self in _identified

    async def identify(self, secret: str) -> None:
        """Look up whose secret this is. From then on, `recheck` keeps the answer up to date."""
        if secret != self.secret or not self.identified:
            self.secret, self.retired, self._player = secret, False, None
            _identified.add(self)
        with suppress(Unavailable):
            self._learn(secret, await _look_up(secret))

    def assume(self, secret: str) -> None:
        """Take a secret on trust, for a State that is driven without a socket and its guard."""
        if secret != self.secret and secret and not self.identified:
            self.secret, self._player = secret, player_id(secret)

    def retire(self) -> None:
        """Stop being the player. A handler that is still running goes on as a stranger."""
        self._player, self.retired = player_id(secrets.token_hex()), True
        self.wake()

    def _learn(self, secret: str, player: str | None) -> None:
        if secret != self.secret or self.retired:
            return
        if player is None:
            self.retire()
            self.on_retire(secret)
        elif player != self._player:
            self._player = player
            self.wake()

    def renamed(self) -> None:
        """Tell the tab's game and room that the player has a new name or colour."""
        for listener in self.on_rename:
            listener()

    def wake(self) -> None:
        self._news.set()

    async def sleep(self, seconds: float | None) -> None:
        """Wait until woken, for at most `seconds`, and never until the State has expired."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds or STATE_SECONDS / 2):
                await self._news.wait()
        self._news.clear()


def player_id(secret: str) -> str:
    """A secret's hash, which is the id of the player who began with it. No secret is stored."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:24]


async def player_of(secret: str) -> str:
    """The player whom a secret stands for. Refuses that of a private link which was replaced."""
    if player := await _look_up(secret):
        return player
    raise Refused("identity.replaced")


async def _look_up(secret: str) -> str | None:
    key = player_id(secret)
    player, pending = (await logins.find([key]))[key]
    if player and pending:
        if not await logins.confirm(player, key):
            return None
        await recheck()
    return player


async def recheck() -> None:
    """Look up the secrets of all connected tabs again, in one query."""
    asked = [(tab, tab.secret, player_id(tab.secret)) for tab in _identified if tab.connected()]
    found = await logins.find({key for _, _, key in asked}) if asked else {}
    for tab, secret, key in asked:
        player, pending = found[key]
        tab._learn(secret, await _look_up(secret) if player and pending else player)


async def keep_rechecking() -> None:
    """Runs until cancelled. It notices the links that were replaced through another worker."""
    while True:
        await asyncio.sleep(_RECHECK_SECONDS)
        with suppress(Unavailable):
            await recheck()


_identified: WeakSet[Tab] = WeakSet()
tabs: Cache[Tab] = Cache(1000)


def tab_of(token: str) -> Tab:
    """In a browser without storage, the tab's token is its secret."""
    return tabs.get(token) or tabs.add(token, Tab(token))
