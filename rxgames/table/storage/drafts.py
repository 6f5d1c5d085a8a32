"""Games that are still being prepared. Only its owner can read or change a draft.

A draft is a text in a format that its game chooses, plus folders for its larger parts. Each save
names the revision that it was made from. So if two saves happen at once, one fails and has to start
again.

Each player can also have one draft of their own, whose id is the player's. It is listed nowhere.
"""

import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from rxgames.table.rules.actions import Refused
from rxgames.table.storage.database import query, transaction
from rxgames.table.storage.files import UNUSED, insert_upload
from rxgames.table.storage.schema import draft_uses, drafts, folders, rehearsals

MAX_PER_PLAYER = 20
MAX_BYTES = 3_000_000

Folders = Mapping[str, Mapping[str, bytes]]
"""The files of some folders, by the folder's id and the file's name."""


class Stored(NamedTuple):
    id: str
    revision: int
    saved_at: float
    body: str


class Contents(NamedTuple):
    body: str
    used: Collection[str]
    """The id of every folder that the draft needs."""
    new: Folders
    """The folders in `used` that are not stored yet."""


_STORED = sa.select(*drafts.c[Stored._fields])
_LISTED = drafts.c.id != drafts.c.owner


@query
def create(db: sa.Connection, draft: str, owner: str, revision: int, contents: Contents) -> bool:
    """False if another tab has made this draft, or has deleted a folder that it needs."""
    row = {"id": draft, "owner": owner, "revision": revision, **_saved(contents)}
    filled = sa.select(sa.func.count()).where(drafts.c.owner == owner, drafts.c.revision > 0)
    with suppress(IntegrityError), transaction(db):
        if draft != owner and (db.scalar(filled.where(_LISTED)) or 0) >= MAX_PER_PLAYER:
            raise Refused("files.too_many_drafts", most=MAX_PER_PLAYER)
        db.execute(drafts.insert(), row)
        _use(db, draft, owner, contents)
        return True
    return False


@query
def save(db: sa.Connection, draft: str, owner: str, revision: int, contents: Contents) -> bool:
    """Save the revision after this one. False if the draft has changed or gone since."""
    unchanged = drafts.update().where(_is(draft, owner), drafts.c.revision == revision)
    with transaction(db):
        if not db.execute(unchanged.values(revision=revision + 1, **_saved(contents))).rowcount:
            return False
        _use(db, draft, owner, contents)
    return True


@query
def read(db: sa.Connection, draft: str, owner: str) -> Stored | None:
    row = db.execute(_STORED.where(_is(draft, owner))).first()
    return Stored(*row) if row else None


@query
def of_player(db: sa.Connection, owner: str) -> list[Stored]:
    """A player's drafts, with the most recently saved first."""
    theirs = _STORED.where(drafts.c.owner == owner, _LISTED).order_by(drafts.c.saved_at.desc())
    return [Stored(*row) for row in db.execute(theirs)]


@query
def add_rehearsal(db: sa.Connection, draft: str, game: str) -> bool:
    """Note that a game is to be deleted with a draft. False if the draft has gone already."""
    pair = sa.select(drafts.c.id, sa.literal(game)).where(drafts.c.id == draft)
    insert = rehearsals.insert().from_select(["draft", "game"], pair).returning(rehearsals.c.game)
    return db.scalar(insert) is not None


@query
def delete(db: sa.Connection, draft: str, owner: str) -> Sequence[str]:
    """Delete a draft and its folders, except those that a game or another draft uses.

    Returns the rehearsals that are left without a draft, for the caller to delete.
    """
    with transaction(db):
        if not db.scalar(sa.select(drafts.c.id).where(_is(draft, owner)).with_for_update()):
            return ()
        other = rehearsals.alias()
        shared = sa.exists().where(other.c.game == rehearsals.c.game, other.c.draft != draft)
        rehearsed = sa.select(rehearsals.c.game).filter_by(draft=draft)
        its_own = db.scalars(rehearsed.where(~shared)).all()
        _use(db, draft, owner, Contents("", used=(), new={}))
        db.execute(drafts.delete().where(drafts.c.id == draft))
    return its_own


def _is(draft: str, owner: str) -> sa.ColumnElement[bool]:
    # PostgreSQL cannot even compare a text that has a NUL in it.
    is_draft = drafts.c.id == draft if draft.isprintable() else sa.false()
    return sa.and_(is_draft, drafts.c.owner == owner)


def _saved(contents: Contents) -> dict[str, object]:
    if len(contents.body.encode()) > MAX_BYTES:
        raise Refused("files.draft_too_large", most=MAX_BYTES // 10**6)
    return {"body": contents.body, "saved_at": time.time()}


def _use(db: sa.Connection, draft: str, owner: str, contents: Contents) -> None:
    before = set(db.scalars(sa.select(draft_uses.c.folder).filter_by(draft=draft)))
    if dropped := before.difference(contents.used):
        its_own = draft_uses.delete().filter_by(draft=draft)
        db.execute(its_own.where(draft_uses.c.folder.in_(dropped)))
        db.execute(folders.delete().where(folders.c.id.in_(dropped), UNUSED))
    for folder in set(contents.used) - before:
        if folder in contents.new and not db.scalar(sa.select(folders.c.id).filter_by(id=folder)):
            insert_upload(db, folder, contents.new[folder], owner, drafted=True)
        db.execute(draft_uses.insert(), {"folder": folder, "draft": draft})
