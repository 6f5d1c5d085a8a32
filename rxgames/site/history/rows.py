"""One page of a player's history, made from the games' summary rows and first actions."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from rxgames.site.games import KINDS, TITLES
from rxgames.table import UNFINISHED, Cover, Kind, live, stopwatch
from rxgames.table.live.game_log import decoder
from rxgames.table.live.log import replaying
from rxgames.table.rooms.address import game_address
from rxgames.table.storage import history, players
from rxgames.table.storage.history import Cursor, Entry
from rxgames.table.storage.schema import VOID
from rxgames.ui.words import Words, joined, say

PER_PAGE = 20
SHELF = "shelf"
"""A filter used in place of a kind of game. It selects the completed puzzles."""
_MAX_NAMES = 2


class Row(msgspec.Struct, frozen=True):
    address: str
    game: Words
    title: Words
    played_at: float
    result: str
    """`unfinished`, `won`, `lost`, `draw`, `void`, or `finished` if the game is not a contest."""
    outcome: Words
    time: str
    others: Words | None
    picture: str


class Page(NamedTuple):
    """`newer` and `older` are where the pages beside this one begin, if there are any."""

    rows: tuple[Row, ...]
    newer: Cursor | None
    older: Cursor | None


async def page(player: str, kind: str, cursor: Cursor | None, *, newer: bool = False) -> Page:
    """The games just older than `cursor`, or just `newer`. An empty `kind` stands for all."""
    find, of = (history.won, "jigsaw") if kind == SHELF else (history.played, kind)
    found = await find(player, of, cursor, PER_PAGE + 1, newer=newer)
    if any([await _ran_out(entry) for entry in found]):
        found = await find(player, of, cursor, PER_PAGE + 1, newer=newer)
    entries, beyond = found[:PER_PAGE], len(found) > PER_PAGE
    if cursor and (not entries or (newer and not beyond)):
        return await page(player, kind, None)
    if newer:
        entries.reverse()
    return Page(
        await _rows(player, [entry for entry in entries if entry.kind in KINDS]),
        newer=entries[0].cursor if cursor else None,
        older=entries[-1].cursor if beyond or newer else None,
    )


async def _ran_out(entry: Entry) -> bool:
    """End a timed game if its time ran out while nobody had it open. No other game is replayed."""
    if entry.result in UNFINISHED and (kind := KINDS.get(entry.kind)):
        with suppress(live.Unreadable):
            with replaying(entry.cursor.game):
                timed = kind.clock(kind.begin(decoder(kind).decode(entry.setup))).limit
            if timed:
                game = await live.current(kind, entry.cursor.game)
                await game.settle()
                return game.finished
    return False


async def _rows(player: str, entries: Sequence[Entry]) -> tuple[Row, ...]:
    contests = [one.cursor.game for one in entries if KINDS[one.kind].contest(one.level)]
    others = await history.others(player, contests)
    profiles = await players.profiles({id for ids in others.values() for id in ids[:_MAX_NAMES]})
    rows = []
    for entry in entries:
        kind, (played_at, game_id) = KINDS[entry.kind], entry.cursor
        cover, is_duel = await _read_setup(kind, entry)
        ids, result = others.get(game_id, []), _result(kind, entry)
        names = [profiles[id].name for id in ids[:_MAX_NAMES]]
        review = "" if result == "unfinished" else "&review=1"
        seconds = None if kind.rank else entry.seconds
        row = Row(
            address=game_address(kind.name, game_id) + review,
            game=say(TITLES[kind.name]),
            title=cover.title or kind.level_name(entry.level),
            played_at=played_at,
            result=result,
            outcome=say(f"history.{result}"),
            time=stopwatch(seconds) if seconds and result == "won" else "",
            others=_company(names, len(ids), is_duel) if ids else None,
            picture="" if cover.surprise and result == "unfinished" else cover.picture,
        )
        rows.append(row)
    return tuple(rows)


async def _read_setup(kind: Kind[Any], entry: Entry) -> tuple[Cover, bool]:
    """The game's cover, and whether it is between two opponents."""
    try:
        with replaying(entry.cursor.game):
            setup = decoder(kind).decode(entry.setup)
            is_duel = kind.rematch(kind.begin(setup)) is not None
    except live.Unreadable:
        return Cover(), False
    return await kind.cover(setup), is_duel


def _result(kind: Kind[Any], entry: Entry) -> str:
    if entry.result in UNFINISHED:
        return "unfinished"
    return entry.result if entry.result == VOID or kind.contest(entry.level) else "finished"


def _company(names: Sequence[Words], count: int, is_duel: bool) -> Words:
    listed = joined(", ", names)
    if count > len(names):
        listed = say("history.more", names=listed, count=count - len(names))
    return say("history.against" if is_duel else "history.with", names=listed)
