"""The guests who sign up for a draft.

Each is a row of its own, so a crowd never competes with the host for the draft's next revision.
A sign-up belongs to its draft, and then to the game that was made of it. It is deleted with them.
"""

import secrets
import time
from typing import NamedTuple

import sqlalchemy as sa

from rxgames.table.rules.actions import Refused
from rxgames.table.storage.database import query, transaction
from rxgames.table.storage.schema import drafts, guests, signups

MAX_GUESTS = 2000


class Guest(NamedTuple):
    player: str
    number: int
    """Counts the arrivals from 1. A number is never given again."""
    name: str
    held: bool
    """Whether the host was checking names when this one came."""


class SignUp(NamedTuple):
    id: str
    draft: str | None
    game: str | None
    host: str
    open: bool
    holds: bool
    arrivals: int
    guests: tuple[Guest, ...]


@query
def find(db: sa.Connection, signup: str) -> SignUp | None:
    return _read(db, _is(signup))


@query
def of_draft(db: sa.Connection, draft: str) -> SignUp | None:
    return _read(db, signups.c.draft == draft)


@query
def arrange(db: sa.Connection, draft: str, host: str, **settings: bool) -> None:
    """Set `open` or `holds`. The first call for a draft makes its sign-up."""
    with transaction(db):
        if not _touch(db, drafts.c.id == draft, drafts.c.owner == host):
            raise Refused("drafts.gone")
        if not db.execute(signups.update().filter_by(draft=draft).values(settings)).rowcount:
            row = {"id": secrets.token_urlsafe(9), "draft": draft, "host": host, "arrivals": 0}
            db.execute(signups.insert(), {**row, "open": False, "holds": False, **settings})


@query
def join(db: sa.Connection, signup: str, player: str, name: str) -> None:
    """A player who has signed up already keeps their entry."""
    its_draft = sa.select(signups.c.draft).where(_is(signup)).scalar_subquery()
    with transaction(db):
        _touch(db, drafts.c.id == its_draft)
        if not (found := db.execute(signups.select().where(_is(signup))).first()):
            raise Refused("signup.gone")
        if db.scalar(sa.select(guests.c.number).filter_by(signup=signup, player=player)):
            return
        if not found.open:
            raise Refused("signup.closed")
        if found.arrivals >= MAX_GUESTS:
            raise Refused("signup.full", most=f"{MAX_GUESTS:,}")
        guest = Guest(player, found.arrivals + 1, name, found.holds)
        db.execute(signups.update().filter_by(id=signup).values(arrivals=guest.number))
        db.execute(guests.insert(), {"signup": signup, **guest._asdict()})


@query
def hand_over(db: sa.Connection, draft: str, game: str) -> None:
    """From now on, the draft's sign-up belongs to this game."""
    db.execute(signups.update().filter_by(draft=draft).values(draft=None, game=game, open=False))


def _is(signup: str) -> sa.ColumnElement[bool]:
    return signups.c.id == signup if signup.isprintable() else sa.false()


def _touch(db: sa.Connection, *which: sa.ColumnElement[bool]) -> bool:
    """Lock a draft, so that its sign-up changes one step at a time, and keep it from pruning."""
    return bool(db.execute(drafts.update().where(*which).values(saved_at=time.time())).rowcount)


def _read(db: sa.Connection, which: sa.ColumnElement[bool]) -> SignUp | None:
    if not (found := db.execute(signups.select().where(which)).first()):
        return None
    theirs = sa.select(*guests.c[Guest._fields]).filter_by(signup=found.id)
    theirs = theirs.where(guests.c.number <= found.arrivals).order_by(guests.c.number)
    return SignUp(**found._asdict(), guests=tuple(map(Guest._make, db.execute(theirs))))
