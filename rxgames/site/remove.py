"""`rxgames remove`: says what is at a link, asks, and deletes it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import sqlalchemy as sa

from rxgames.site import upkeep
from rxgames.site.upkeep import counted
from rxgames.table import days, deleting, stopwatch
from rxgames.table.deleting import Removal
from rxgames.table.live.log import is_id
from rxgames.table.rooms import live as rooms
from rxgames.table.rooms.challenges import live as challenges
from rxgames.table.storage import files, players, store
from rxgames.table.storage.database import slow_query
from rxgames.table.storage.schema import games, seats

_PACKAGE = Path(__file__).parents[1]
_MOST_NAMED = 30


def remove(link: str, *, player: bool, ask: bool) -> None:
    # Every `Kind` is needed to read logs. `site.games` would also write the pages' scripts here.
    for file in _PACKAGE.rglob("kind.py"):
        import_module(".".join(file.relative_to(_PACKAGE.parent).with_suffix("").parts))
    upkeep.run("remove", lambda: _remove(link, player, ask))


async def _remove(link: str, whole_player: bool, ask: bool) -> None:
    game_ids, maker = await _at(link)
    found, seated, photos = await _look_up(game_ids)
    if not found:
        raise SystemExit("rxgames: there is no game at that link; it may be deleted already")
    makers = [maker] if maker else await _makers(found[0])
    people = list(dict.fromkeys([*makers, *seated]))[:_MOST_NAMED]
    profiles = await players.profiles(people)
    names = {one: repr(profiles[one].name.en) for one in people}
    sent = "".join(f", sent by {names[one]}" for one in makers[1:])
    print(f"This link is to {_described(found[0])}, by {names[makers[0]]}{sent}.")
    if not whole_player:
        what = Removal([game.id for game in found], photos)
        await _confirm(what, ask)
    elif sent and not ask:
        raise SystemExit("rxgames: either player may be meant; leave out --yes, and choose")
    else:
        what = await _chosen_player(names, ask)
    print("Deleted" if await deleting.carry_out(what) else f"Deleted. {upkeep.STILL_IN_LOG}")


@slow_query
def _look_up(db: sa.Connection, ids: list[str]) -> tuple[list[Any], Sequence[str], Sequence[str]]:
    """Those of these games that exist, their players, and the players' photos that they use."""
    found = {game.id: game for game in db.execute(games.select().where(games.c.id.in_(ids)))}
    seated = sa.select(seats.c.player).where(seats.c.game.in_(ids)).order_by(seats.c.player)
    used = sa.select(files.uses.c.folder).where(files.uses.c.game.in_(ids))
    photos = sa.select(files.folders.c.id).where(files.folders.c.id.in_(used), files.IS_PHOTO)
    in_order = [found[one] for one in ids if one in found]
    return in_order, db.scalars(seated).all(), db.scalars(photos).all()


async def _makers(game: Any) -> list[str]:
    """Who made the game or is ranked for it. For a copy of a sent game, also its sender."""
    maker = game.host
    if not (game.ranked and game.seconds):
        maker = json.loads((await store.read(game.id, game.kind, 0, 1))[0]).get("by", maker)
    terms = (challenge.state.setup for _, challenge in await deleting.challenges_of([game.id]))
    return list(dict.fromkeys([maker, *(one.by for one in terms if not one.race)]))


async def _chosen_player(names: dict[str, str], ask: bool) -> Removal:
    """Offers the first of these players. The operator may answer with another's number."""
    numbered = {str(number): one for number, one in enumerate(names, 1)} if len(names) > 1 else {}
    player = next(iter(names))
    if ask and numbered:
        listed = ", ".join(f"{number} {names[one]}" for number, one in numbered.items())
        print(f"Its players: {listed}. For another than the first, answer with their number.")
    while True:
        if numbered:
            print(f"The player to delete is {names[player]}.")
        what = await deleting.everything_of(player)
        if not (other := await _confirm(what, ask, [*numbered])):
            return what
        player = numbered[other]


async def _at(link: str) -> tuple[list[str], str]:
    """The games at a link. For a race or a sent game, also the player who made it."""
    query = {}
    with suppress(ValueError):
        query = dict(parse_qsl(urlsplit(link.strip()).query))
    if is_id(query.get("game")):
        return [query["game"]], ""
    if not is_id(room_id := query.get("room")):
        raise SystemExit("rxgames: expected a game's link, which has ?game=ID or ?room=ID in it")
    room = await rooms.find(room_id)
    if challenge := await challenges.find(room.state.race if room else room_id):
        return await deleting.games_at(challenge), challenge.state.setup.by
    return ([room.state.current] if room else []), ""


def _described(game: Any) -> str:
    day = days.day_at(game.played_at)
    time = f" in {stopwatch(game.seconds)}" if game.seconds else ""
    return f"a game of {game.kind} ({game.status}{time}, {day})"


async def _confirm(what: Removal, ask: bool, other_answers: Sequence[str] = ()) -> str:
    """Says what would go. Returns one of the `other_answers`, or nothing for a yes. A no exits."""
    counts = {"game": len(what.games), "photo": len(what.photos), "draft": len(what.drafts)}
    going = [counted(count, thing) for thing, count in counts.items() if count]
    going += ["the player's name and records"] if what.player else []
    print(f"This deletes {', '.join(going)}.")
    using = {game for photo in what.photos for game in await files.games_using(photo)}
    if others := using.difference(what.games):
        print(f"Other games that lose their photo: {len(others):,}.")
    if what.shared:
        print(f"Games with others, which stay without the name: {len(what.shared):,}.")
    answer = _answer() if ask else "y"
    if answer not in ("y", "yes", *other_answers):
        raise SystemExit("rxgames: nothing was deleted")
    return answer if answer in other_answers else ""


def _answer() -> str:
    try:
        return input("Delete? This cannot be undone. [y/N] ").strip().lower()
    except EOFError:
        return ""
