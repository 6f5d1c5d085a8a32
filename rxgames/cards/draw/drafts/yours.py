"""What is listed under "Your prize draws": someone's drafts, and the draws they ran or joined."""

import msgspec

from rxgames.cards.draw.drafts import store
from rxgames.cards.draw.kind import DRAW
from rxgames.table import Refused, clean_text, deleting, live
from rxgames.table.storage import drafts, history
from rxgames.ui.words import Words, say

_MAX_DRAWS = 20


class Listed(msgspec.Struct, frozen=True):
    id: str
    title: Words
    at: float
    """When a draft was saved, or a draw was sealed."""
    own: bool = True


async def drafts_of(host: str) -> tuple[Listed, ...]:
    found = []
    for stored in await drafts.of_player(host):
        if stored.revision:
            draft = store.decode(stored)
            title = clean_text(draft.title.text)
            words = Words(title, title) if title else say("draw.title")
            words = say("drafts.copy_of", title=words) if draft.copied else words
            found.append(Listed(stored.id, words, stored.saved_at))
    return tuple(found)


async def draws_of(player: str) -> tuple[Listed, ...]:
    games = await history.joined(player, DRAW.name, "draw.mode_quick", _MAX_DRAWS)
    return tuple(
        Listed(game.cursor.game, about.caption, about.created_at, about.creator == player)
        for game, about in await live.described({DRAW.name: DRAW}, player, games)
        if about
    )


async def delete_own(game_id: str, player: str) -> None:
    """Only the player who sealed a draw may delete it. A second press does nothing."""
    entry = await history.entry(player, game_id) if game_id.isprintable() else None
    for _, about in await live.described({DRAW.name: DRAW}, player, [entry] if entry else []):
        if not about or about.creator != player:
            raise Refused("table.host_only")
        await deleting.delete_games([game_id])
