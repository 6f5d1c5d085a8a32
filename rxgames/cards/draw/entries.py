"""Finding entrants by name: for the host, who marks absentees, and for an entrant's own proof."""

import re

import msgspec

from rxgames.cards.draw import seal
from rxgames.cards.draw.game import Game
from rxgames.cards.draw.keys import entrant_key
from rxgames.table import clean_text

MAX_FOUND = 50


class Attendee(msgspec.Struct, frozen=True):
    index: int
    name: str
    detail: str
    absent: bool


class Proof(msgspec.Struct, frozen=True):
    """What an entrant needs to find their own line in the sealed file."""

    number: int
    name: str
    detail: str
    key: str
    hash: str
    absent: bool


def attendee(game: Game, index: int) -> Attendee:
    entrant = game.setup.entrants[index]
    return Attendee(index, entrant.name, entrant.detail, index in game.absent)


def attendees(game: Game, query: str) -> tuple[Attendee, ...]:
    """The entrants not yet drawn whose name or detail contains the query.

    With an empty query, the absentees.
    """
    wanted, entrants = _plain(clean_text(query)), game.setup.entrants
    found = (
        attendee(game, at)
        for at in (*game.absent, *(game.pool if wanted else ()))
        if wanted in _plain(entrants[at].name) or wanted in _plain(entrants[at].detail)
    )
    return tuple(sorted(found, key=lambda one: (one.name, one.detail))[:MAX_FOUND])


def proofs(game: Game, name: str) -> tuple[Proof, ...]:
    """The proofs for an exact, whole name.

    Part of a name finds nothing, to keep the list private.
    """
    wanted, found = _plain(clean_text(name)), []
    for at, entrant in enumerate(game.setup.entrants):
        if wanted in (_plain(entrant.name), _plain(re.sub(r" \(\d+\)$", "", entrant.name))):
            key, absent = entrant_key(game.setup, at), at in game.absent
            hidden = seal.hidden(key, entrant)
            found.append(Proof(at + 1, entrant.name, entrant.detail, key, hidden, absent))
    return tuple(found[:MAX_FOUND])


def groups(game: Game) -> tuple[str, ...]:
    return tuple(sorted({entrant.detail for entrant in game.setup.entrants} - {""}))


def _plain(text: str) -> str:
    return text.casefold().replace(" ", "")
