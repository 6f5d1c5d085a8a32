"""Describing the games of a list."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from rxgames.table.live.game import current, games
from rxgames.table.live.game_log import Description
from rxgames.table.rules.actions import Refused
from rxgames.table.rules.kind import UNFINISHED, Kind
from rxgames.table.storage import history
from rxgames.table.storage.database import Unavailable
from rxgames.table.storage.history import ListedGame

Described = tuple[ListedGame, Description | None]
"""A game that cannot be opened has no description."""


async def described(
    kinds: Mapping[str, Kind[Any]], player: str, entries: Sequence[ListedGame]
) -> list[Described]:
    """The entries of these kinds, each with its description.

    A game is loaded only if it was stored without a description, or if it has to be ended because
    its time ran out while nobody had it open. Either happens once.
    """
    return [await _one(kinds[one.kind], player, one) for one in entries if one.kind in kinds]


async def _one(kind: Kind[Any], player: str, entry: ListedGame) -> Described:
    game_id = entry.cursor.game
    with suppress(msgspec.DecodeError):
        stored = msgspec.json.decode(entry.description, type=Description)
        has_run_out = stored.runs_out_at is not None and stored.runs_out_at <= time.time()
        if not (has_run_out and entry.result in UNFINISHED):
            live = games.get(game_id)  # the latest moves are stored only when its pages close
            is_ahead = live and live.log.length > stored.length
            return entry, live.log.description() if live and is_ahead else stored
    try:
        live = await current(kind, game_id)
        await live.settle()
    except Unavailable:
        raise
    except Refused:  # it does not replay, or has just been deleted
        return entry, None
    await live.log.store_description()
    return await history.entry(player, game_id) or entry, live.log.description()
