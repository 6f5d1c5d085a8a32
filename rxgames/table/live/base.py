"""What a game and a room in memory have in common: their writers take turns at the log."""

import asyncio
from collections.abc import Awaitable, Callable

from rxgames.table.live.log import WriteConflict
from rxgames.table.live.presence import AnyLog, Presence
from rxgames.table.live.tab import Tab
from rxgames.table.rules.actions import Action, Refused
from rxgames.table.storage.database import Unavailable


class Live(Presence[AnyLog]):
    def __init__(self, log: AnyLog) -> None:
        super().__init__(log)
        self._turn = asyncio.Lock()

    async def record(self, decide: Callable[[], Action | None]) -> bool:
        """Append the action that `decide` returns, if any. False if nothing was appended.

        If another writer has added to the log in the meantime, `decide` is called again.
        """

        async def attempt() -> bool:
            action = decide()
            return action is not None and await self.log.append(action)

        return await self._commit(attempt)

    async def catch_up(self) -> None:
        async with self._turn:
            await self._catch_up()

    async def _commit(self, attempt: Callable[[], Awaitable[bool]], by: Tab | None = None) -> bool:
        """Run `attempt`, which says whether it appended an action.

        This process may not have the log's latest actions. So if an attempt has a write conflict,
        is refused or has no effect, this reads the log again. If there are new actions, it retries.
        The tab `by` is not woken, as its handler shows the move.
        """
        async with self._turn:
            while True:
                try:
                    if await attempt():
                        if self._elsewhere:  # a later worker hears it in answer to its first note
                            self._tell(None)
                        self._changed(but=by)
                        return True
                    if not await self._catch_up():
                        return False
                except WriteConflict:
                    if not await self._catch_up():
                        raise Refused("table.no_such_game") from None
                except (Unavailable, asyncio.CancelledError):
                    self._stale.set()  # it may have been saved: do not try it again
                    raise
                except Refused:
                    if not await self._catch_up():
                        raise

    async def _catch_up(self) -> bool:
        if news := await self.log.catch_up():
            self._changed()
        elif self.log.outdated:
            self.wake()
        return news

    def _changed(self, but: Tab | None = None) -> None:
        self.wake(but)
