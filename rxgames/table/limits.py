"""How much one player may ask of the site. Every limit is far above real play.

Rates are counted by each worker on its own. Those by network address are wide enough for 200
guests behind one router.
"""

from functools import lru_cache

from aiolimiter import AsyncLimiter

from rxgames.table.rules.actions import Refused

ACTIONS_PER_GAME = 100_000


class Rate:
    """A rate limit: a burst of `most`, refilled at `most` every `seconds`."""

    def __init__(self, most: int, seconds: int, reason: str) -> None:
        self._most, self._reason = most, reason
        self._bucket_of = lru_cache(2000)(lambda _who: AsyncLimiter(most, seconds))

    async def spend(self, who: str) -> None:
        bucket = self._bucket_of(who)
        if not bucket.has_capacity():
            raise Refused(self._reason, most=self._most)
        await bucket.acquire()


# A fast player peaks at 30 events a second, and a reconnecting one sends a backlog at once.
events = Rate(1000, 10, "frame.too_fast")

_games_by_player = Rate(300, 60, "table.too_many_games")
_games_by_address = Rate(6000, 60, "table.too_many_games")
_uploads_by_player = Rate(30, 60, "table.too_many_uploads")
_uploads_by_address = Rate(300, 60, "table.too_many_uploads")


async def new_game(player: str, address: str) -> None:
    await _games_by_player.spend(player)
    await _games_by_address.spend(address)


async def upload(player: str, address: str) -> None:
    await _uploads_by_player.spend(player)
    await _uploads_by_address.spend(address)
