"""Finding entrants by name: for the host, who marks absentees, and for an entrant's own proof."""

import re

import msgspec

from rxgames.cards.draw.game import Game
from rxgames.cards.draw.receipts import seal
from rxgames.cards.draw.receipts.keys import entrant_key
from rxgames.table import Refused, clean_text

MAX_FOUND = 50


class Attendee(msgspec.Struct, frozen=True):
    index: int
    name: str
    detail: str
    absent: bool


class Group(msgspec.Struct, frozen=True):
    name: str
    size: int


class Proof(msgspec.Struct, frozen=True):
    """What an entrant needs to find their own line in the sealed file."""

    number: int
    name: str
    detail: str
    key: str
    hash: str


def attendees(game: Game, query: str) -> tuple[Attendee, ...]:
    """Those not yet drawn whose name or detail contains the query. Without one, the absentees."""
    wanted = plain(clean_text(query))
    found = (
        Attendee(at, *game.cast[at], at in game.absent)
        for at in (*game.absent, *(game.pool if wanted else ()))
        if wanted in plain("\t".join(game.cast[at]))
    )
    return tuple(sorted(found, key=lambda one: (one.name, one.detail))[:MAX_FOUND])


def proofs(game: Game, name: str) -> tuple[Proof, ...]:
    """The proofs for a whole name. Raises Refused if there are none.

    They are for the host to hand out. A proof gives away its group, and with the receipt whether
    its entrant was absent.
    """
    name, found = clean_text(name), []
    for at, each in enumerate(game.setup.entrants):
        unnumbered = re.sub(r" \(\d+\)$", "", each.name)
        if plain(name) in (plain(each.name), plain(unnumbered)) and len(found) < MAX_FOUND:
            key = entrant_key(game.setup, at)
            found.append(Proof(at + 1, each.name, each.detail, key, seal.hidden(key, each)))
    if not found:
        raise Refused("draw.not_an_entrant", name=name)
    return tuple(found)


def groups(game: Game) -> tuple[Group, ...]:
    names = {entrant.detail for entrant in game.setup.entrants} - {""}
    return tuple(Group(name, game.sizes[name]) for name in sorted(names))


def plain(text: str) -> str:
    return text.casefold().replace(" ", "")
