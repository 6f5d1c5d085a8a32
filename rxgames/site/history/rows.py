"""One page of a player's history, made from the games' rows."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from rxgames.jigsaw.pictures import album
from rxgames.site.games import KINDS, TITLES
from rxgames.table import UNFINISHED, Cover, Kind, Refused, caveat_words, live, stopwatch
from rxgames.table.live.game import current
from rxgames.table.live.lists import Described
from rxgames.table.rooms.address import game_address
from rxgames.table.storage import history, players
from rxgames.table.storage.history import Cursor, ListedGame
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
    caveats: Words | None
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
    entries, beyond = found[:PER_PAGE], len(found) > PER_PAGE
    if cursor and (not entries or (newer and not beyond)):
        return await page(player, kind, None)
    if newer:
        entries.reverse()
    return Page(
        await _rows(player, await live.described(KINDS, player, entries)),
        newer=entries[0].cursor if cursor else None,
        older=entries[-1].cursor if beyond or newer else None,
    )


async def _rows(player: str, entries: Sequence[Described]) -> tuple[Row, ...]:
    contests = [one.cursor.game for one, _ in entries if KINDS[one.kind].contest(one.level)]
    others = await history.others(player, contests)
    duels = {one.cursor.game: KINDS[one.kind] for one, about in entries if about and about.is_duel}
    for game_id in await history.left_by_a_mover(duels):
        others[game_id] = await _opponents(duels[game_id], game_id, player, others[game_id])
    profiles = await players.profiles({id for ids in others.values() for id in ids[:_MAX_NAMES]})
    rows = []
    for entry, description in entries:
        kind, (played_at, game_id) = KINDS[entry.kind], entry.cursor
        cover = description.cover if description else Cover()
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
            caveats=caveat_words(entry.caveats) if result == "won" else None,
            others=_company(names, len(ids), game_id in duels) if ids else None,
            picture="" if cover.surprise and result == "unfinished" else await _picture(cover),
        )
        rows.append(row)
    return tuple(rows)


async def _opponents(kind: Kind[Any], game_id: str, player: str, others: list[str]) -> list[str]:
    """Leave out those who played on the player's own side. Only the game's log knows the sides."""
    try:
        party = (await current(kind, game_id)).party
    except Refused:
        return []
    return [one for one in others if party.seat_of(one) != party.seat_of(player)]


async def _picture(cover: Cover) -> str:
    preview = await album.preview(cover.photo) if cover.photo else None
    return preview.image if preview else cover.picture


def _result(kind: Kind[Any], entry: ListedGame) -> str:
    if entry.result in UNFINISHED:
        return "unfinished"
    return entry.result if entry.result == VOID or kind.contest(entry.level) else "finished"


def _company(names: Sequence[Words], count: int, is_duel: bool) -> Words:
    listed = joined(", ", names)
    if count > len(names):
        listed = say("history.more", names=listed, count=count - len(names))
    return say("history.against" if is_duel else "history.with", names=listed)
