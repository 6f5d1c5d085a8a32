"""Pictures, kept in the database so that several machines need no shared disk.

Files are stored in folders, of two sorts. An *upload* belongs to a player and counts against the
limits. A *derived* folder can be made again, so the oldest are deleted when space is needed. A
derived folder is also deleted with its source. Otherwise, a folder is kept while some game or draft
uses it. A player's photo is kept until they delete it, or until it is unused and pruned.
"""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from rxgames.table.rules.actions import Refused
from rxgames.table.storage.database import query, transaction
from rxgames.table.storage.schema import draft_uses, files, folders, uses

UPLOADED_BYTES_PER_PLAYER = 200_000_000
UPLOADED_BYTES_IN_ALL = 10_000_000_000
DERIVED_BYTES_IN_ALL = 2_000_000_000

SITE = "site"
"""The owner of the pictures that the site itself offers. No player's id looks like this."""

THUMBNAILS = "small."
"""The id prefix of the derived folders that are kept even though no game uses them."""

UNUSED = sa.and_(*(~sa.exists().where(of.c.folder == folders.c.id) for of in (uses, draft_uses)))
_DERIVED = folders.c.owner.is_(None)
IS_PHOTO = sa.and_(~_DERIVED, folders.c.owner != SITE, ~folders.c.drafted)


@query
def save_upload(db: sa.Connection, folder: str, contents: Mapping[str, bytes], owner: str) -> None:
    """Does nothing if another worker has saved the folder."""
    with suppress(IntegrityError), transaction(db):
        insert_upload(db, folder, contents, owner)


@query
def add_to_upload(
    db: sa.Connection, folder: str, contents: Mapping[str, bytes], owner: str
) -> None:
    """The files replace any of the same names."""
    with transaction(db):
        theirs = sa.select(folders.c.id).where(folders.c.id == folder, photos_of(owner))
        if not db.scalar(theirs.with_for_update()):
            raise Refused("files.not_yours")
        _check_room(db, contents, owner)
        inside = files.c.folder == folder
        db.execute(files.delete().where(inside, files.c.name.in_(contents)))
        _insert_files(db, folder, contents)
        size = sa.select(sa.func.sum(sa.func.length(files.c.data))).where(inside).scalar_subquery()
        db.execute(folders.update().where(folders.c.id == folder).values(bytes=size))


def insert_upload(
    db: sa.Connection, folder: str, contents: Mapping[str, bytes], owner: str, drafted: bool = False
) -> None:
    """A `drafted` upload is part of a draft, and is not among its owner's photos."""
    _check_room(db, contents, owner)
    _insert(db, folder, contents, owner=owner, drafted=drafted)


def photos_of(owner: str) -> sa.ColumnElement[bool]:
    return sa.and_(folders.c.owner == owner, ~folders.c.drafted)


@query
def save_derived(
    db: sa.Connection, folder: str, contents: Mapping[str, bytes], source: str | None = None
) -> None:
    """Does nothing if another worker has saved the folder, or if its source has been deleted."""
    with suppress(IntegrityError), transaction(db):
        _insert(db, folder, contents, source=source)
    with_newer = sa.func.sum(folders.c.bytes).over(order_by=folders.c.stored_at.desc())
    piled = sa.select(folders.c.id, with_newer.label("bytes")).where(_DERIVED).subquery()
    overflow = sa.select(piled.c.id).where(piled.c.bytes > DERIVED_BYTES_IN_ALL)
    db.execute(folders.delete().where(folders.c.id.in_(overflow)))


@query
def use(db: sa.Connection, game: str, used: Sequence[str]) -> None:
    db.execute(uses.insert(), [{"game": game, "folder": folder} for folder in used])


@query
def read(db: sa.Connection, folder: str, name: str) -> bytes | None:
    return db.scalar(sa.select(files.c.data).where(files.c.folder == folder, files.c.name == name))


@query
def exists(db: sa.Connection, folder: str) -> bool:
    return db.scalar(sa.select(folders.c.id).where(folders.c.id == folder)) is not None


@query
def renew(db: sa.Connection, folder: str) -> bool:
    """Count a folder as new, so that it stays until a game uses it. False if there is none."""
    renewal = folders.update().filter_by(id=folder).values(stored_at=time.time())
    return db.execute(renewal).rowcount > 0


@query
def uploads(db: sa.Connection, owner: str) -> Sequence[str]:
    """A player's photos, newest first."""
    theirs = sa.select(folders.c.id).where(photos_of(owner))
    return db.scalars(theirs.order_by(folders.c.stored_at.desc())).all()


@query
def games_using(db: sa.Connection, folder: str) -> Sequence[str]:
    return db.scalars(sa.select(uses.c.game).where(uses.c.folder == folder)).all()


def _check_room(db: sa.Connection, contents: Mapping[str, bytes], owner: str) -> None:
    size = sum(map(len, contents.values()))
    if owner != SITE and _bytes(db, folders.c.owner == owner) + size > UPLOADED_BYTES_PER_PLAYER:
        raise Refused("files.yours_are_full", most=UPLOADED_BYTES_PER_PLAYER // 10**6)
    if _bytes(db, ~_DERIVED) + size > UPLOADED_BYTES_IN_ALL:
        raise Refused("files.all_are_full", most=UPLOADED_BYTES_IN_ALL // 10**9)


def _bytes(db: sa.Connection, which: sa.ColumnElement[bool]) -> int:
    return db.scalar(sa.select(sa.func.sum(folders.c.bytes)).where(which)) or 0


def _insert(db: sa.Connection, folder: str, contents: Mapping[str, bytes], **about: object) -> None:
    size = sum(map(len, contents.values()))
    db.execute(folders.insert(), {"id": folder, "bytes": size, "stored_at": time.time(), **about})
    _insert_files(db, folder, contents)


def _insert_files(db: sa.Connection, folder: str, contents: Mapping[str, bytes]) -> None:
    rows = [{"folder": folder, "name": name, "data": data} for name, data in contents.items()]
    db.execute(files.insert(), rows)
