"""The players' scores. A result comes only from its game's row, which is written with the move."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import msgspec
import sqlalchemy as sa

from rxgames.table.live.game import games
from rxgames.table.live.log import encode
from rxgames.table.rooms.challenges.reducer import GRACE_SECONDS, Challenge
from rxgames.table.rules.kind import UNFINISHED, Status
from rxgames.table.storage import store
from rxgames.table.storage.database import Unavailable
from rxgames.table.storage.schema import VOID


class Score(msgspec.Struct, frozen=True):
    status: Status = "ready"
    percent: int = 0
    seconds: float = 0.0
    caveats: tuple[str, ...] = ()
    from_start: bool = False
    """Whether the time is that since the race's start, as the game's own clock began late."""

    @property
    def finished(self) -> bool:
        return self.status not in UNFINISHED


async def read(challenge: Challenge) -> dict[str, Score]:
    """The score of each player whose game is stored, in the order in which they came."""
    game_ids = {player: entry.game for player, entry in challenge.entries.items()}
    rows = await store.progress([*game_ids.values(), challenge.original])
    sender, original = challenge.setup.by, rows.get(challenge.original)
    if original and original.status == "won":
        # The sender may have a copy as well. Of the two, the one that ended first counts.
        copy = rows.get(game_ids.get(sender, ""))
        if not copy or copy.status in UNFINISHED or original.played_at < copy.played_at:
            game_ids[sender] = original.id
    return {
        player: _score(challenge, player, rows[game])
        for player, game in game_ids.items()
        if game in rows
    }


async def share_progress(game_ids: Collection[str]) -> None:
    """Store how far those of these games have come that are played here, for the other workers."""
    logs = [live.log for live in map(games.get, game_ids) if live and live.is_open]
    if ahead := [log for log in logs if log.has_undescribed_moves and not log.outdated]:
        for log in ahead:
            log.has_undescribed_moves = False
        with suppress(Unavailable):  # a percentage may lag
            await store.describe_unfinished({log.id: encode(log.description()) for log in ahead})


def _score(challenge: Challenge, player: str, row: sa.Row[Any]) -> Score:
    if row.status != "won":
        status = "lost" if row.status == VOID else row.status
        return Score(status, _percent(row, challenge.entries[player].reported))
    seconds, caveats = row.seconds or 0.0, tuple(row.caveats.split())
    since_start = row.played_at - (challenge.starts_at or 0)
    is_late = challenge.one_clock and since_start > seconds + GRACE_SECONDS
    return Score("won", 100, since_start if is_late else seconds, caveats, is_late)


def _percent(row: sa.Row[Any], reported: int) -> int:
    """From the game if it is here and up to date, or else from its stored `Description`."""
    stored, live = msgspec.json.decode(row.description or "{}"), games.get(row.id)
    if live and live.log.length >= stored.get("length", 0):
        return live.kind.racing.percent(live.game)
    return reported if stored.get("percent") is None else stored["percent"]
