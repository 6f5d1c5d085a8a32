"""How much a player has on the site."""

from typing import NamedTuple

import sqlalchemy as sa

from rxgames.table.storage.database import query
from rxgames.table.storage.files import photos_of
from rxgames.table.storage.schema import drafts, folders, seats


class Belongings(NamedTuple):
    games: int
    photos: int
    drafts: int
    has_list: bool
    """Whether they have the draft whose id is their own: the name picker's list."""


@query
def count(db: sa.Connection, player: str, most: int) -> Belongings:
    """Count a player's belongings. Counting stops at `most`, so that the cost is bounded."""

    def rows(selected: sa.Select[str]) -> int:
        some = selected.limit(most).subquery()
        return db.scalar(sa.select(sa.func.count()).select_from(some)) or 0

    filled = sa.select(drafts.c.id).where(drafts.c.owner == player, drafts.c.revision > 0)
    return Belongings(
        games=rows(sa.select(seats.c.game).where(seats.c.player == player, seats.c.moved)),
        photos=rows(sa.select(folders.c.id).where(photos_of(player))),
        drafts=rows(filled.where(drafts.c.id != player)),
        has_list=rows(filled.where(drafts.c.id == player)) > 0,
    )
