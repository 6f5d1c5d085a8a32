"""The one routine for deleting. Its callers check who may.

It keeps records, bests and standings right, and works while the site runs. Open pages notice within
a second. On SQLite, what it deletes is gone from the file and from the write-ahead log.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import msgspec

from rxgames.table.live import polling
from rxgames.table.live.game_log import decoder
from rxgames.table.live.log import encode
from rxgames.table.rooms import live as rooms
from rxgames.table.rooms.actions import Depart
from rxgames.table.rooms.challenges import live as challenges
from rxgames.table.rooms.challenges.live import LiveChallenge
from rxgames.table.rooms.challenges.reducer import Withdraw
from rxgames.table.rules.actions import EnterChallenge, EnterRoom, Refused
from rxgames.table.rules.kind import KINDS
from rxgames.table.storage import allowance, drafts, files, removal, schema, store
from rxgames.table.storage.removal import PlayedGame

__all__ = ["delete_draft", "delete_games", "delete_photo", "delete_player"]


class Removal(NamedTuple):
    """What is to go."""

    games: Sequence[str] = ()
    photos: Sequence[str] = ()
    drafts: Sequence[tuple[str, str]] = ()
    """Each with its owner. Its rehearsals go with it."""
    player: str = ""
    """Whose name and records go too."""
    shared: Sequence[PlayedGame] = ()
    """The player's games with others. They stay, without the player's name."""


async def delete_games(game_ids: Sequence[str]) -> None:
    await carry_out(Removal(games=game_ids))


async def make_room(player: str) -> None:
    """Delete a player's largest games, but no draw, until half of their allowance is free."""
    sizes = await allowance.sizes(player)
    played = {game.id: game for game in await removal.games_of(player)}
    excess, going = sum(sizes.values()) - allowance.BYTES_PER_PLAYER // 2, []
    for game in sorted(sizes.keys() & played, key=sizes.__getitem__, reverse=True):
        if excess > 0 and not await _is_their_event(played[game], player):
            going.append(game)
            excess -= sizes[game]
    await delete_games(going)


async def delete_player(player: str) -> None:
    await carry_out(await everything_of(player))


async def delete_draft(draft: str, owner: str) -> None:
    await carry_out(Removal(drafts=[(draft, owner)]))


async def delete_photo(photo: str, owner: str) -> Sequence[str]:
    """Returns the games that used it."""
    if photo not in await files.uploads(owner):
        raise Refused("files.not_yours")
    await carry_out(Removal(photos=[photo]))
    return await files.games_using(photo)


async def keep_links_in_use(before: float) -> None:
    """Call this before pruning, so that a link goes only with the last of its games.

    Without the link, nothing would lead from a sender to the copies of their message.
    """
    for room_id in await removal.rooms_of_old_games(before):
        if challenge := await LiveChallenge.find(room_id):
            await _keep_link(challenge)


async def everything_of(player: str) -> Removal:
    own, shared = [], []
    for game in await removal.games_of(player):
        if game.is_theirs or await _is_their_event(game, player):
            own.append(game.id)
        else:
            shared.append(game)
    their_drafts = [(draft, player) for draft in await removal.drafts_of(player)]
    return Removal(own, await files.uploads(player), their_drafts, player, shared)


async def carry_out(what: Removal) -> bool:
    """Goes on to its end, even if the page that asked is closed. A run that fails can be repeated.

    False if the write-ahead log could not be emptied yet.
    """
    return await asyncio.shield(_delete(what))


async def _delete(what: Removal) -> bool:
    for photo in what.photos:
        await removal.reclaiming(removal.delete_photo(photo))
    played = [*what.games, *(game.id for game in what.shared)]
    for game, challenge in await challenges_of(played):
        await challenge.play(Withdraw(game))
        await _keep_link(challenge, what.games)
    if player := what.player:
        await _delete_sent_links(player)
        await removal.delete_rows(schema.players, [player])
        await _leave_rooms(player, played)
        for game in what.shared:
            await removal.rewrite(game.id, player, partial(_anonymous, game.kind, player))
    for game, entered in await removal.actions_of_type(what.games, EnterRoom):
        await removal.keep_room_without(entered.room, game)
    await removal.delete_games(what.games)
    for draft, owner in what.drafts:
        await removal.delete_games(await drafts.delete(draft, owner))
    if player:
        await removal.delete_records(player)
    await polling.poll()
    return await removal.scrub()


async def _is_their_event(game: PlayedGame, player: str) -> bool:
    """Whether the game is one that the player ran for guests, like a prize draw."""
    with suppress(KeyError, IndexError, ValueError):  # a game that cannot be read
        kind = KINDS[game.kind]
        setup = decoder(kind).decode((await store.read(game.id, game.kind, 0, 1))[0])
        return setup.by == player and kind.hosting.is_event(kind.begin(setup))
    return False


def _anonymous(kind: str, player: str, body: str) -> str:
    with suppress(KeyError, msgspec.DecodeError):
        action = decoder(KINDS[kind]).decode(body)
        if action.by == player and (without := action.anonymous()) != action:
            return encode(without)
    return body


async def challenges_of(game_ids: Sequence[str]) -> list[tuple[str, LiveChallenge]]:
    found = []
    for game, entered in await removal.actions_of_type(game_ids, EnterChallenge):
        if challenge := await challenges.find(entered.challenge):
            found.append((game, challenge))
    return found


async def games_at(challenge: LiveChallenge) -> list[str]:
    """The game from which its maker sent it, if they moved in that, and then the copies."""
    terms = challenge.state.setup
    sent = await removal.game_that_mentions(terms.by, terms.kind, challenge.id)
    return list(dict.fromkeys(filter(None, [sent, *(game for _, game in challenge.state.copies)])))


async def _keep_link(challenge: LiveChallenge, going: Sequence[str] = ()) -> None:
    """Let a challenge last for as long as any other of its games."""
    its_games = {challenge.state.original, *await games_at(challenge)}
    await removal.keep_room_with(challenge.id, its_games.difference(going))


async def _delete_sent_links(player: str) -> None:
    """The game that a link was made from may be gone, so the links are not found through those."""
    for room_id in await removal.rooms_opened_by(player):
        if (link := await LiveChallenge.find(room_id)) and not (terms := link.state.setup).race:
            for friend, copy in link.state.copies:  # these hold the sender's message
                await removal.rewrite(copy, friend, partial(_anonymous, terms.kind, friend))
            await store.discard_room(link.id)


async def _leave_rooms(player: str, game_ids: Sequence[str]) -> None:
    entered = {one.room for _, one in await removal.actions_of_type(game_ids, EnterRoom)}
    for room_id in entered | {await store.room_of(player)}:
        if (room := await rooms.find(room_id)) and player in room.state.members:
            await room.play(Depart(by=player))
