"""Writing a draw's receipt. docs/fair-draws.md gives the format.

The fingerprint shows that a sealed file has changed, but not where. So each line of a receipt also
starts with a short hash of itself and the lines above it. The first hash that fails shows where the
change is. If someone recomputes those hashes, the verifier still catches the change by the
fingerprint, or by replaying the picks.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from rxgames.cards.draw.game import Event, Game
from rxgames.cards.draw.receipts import seal
from rxgames.cards.draw.receipts.keys import entrant_key
from rxgames.cards.draw.receipts.seal import line

_CHECK_DIGITS = 12


def receipt(game: Game) -> bytes:
    """Call this only after the draw has ended: a receipt holds the salt and every label."""
    return with_checks(lines_of(game, seal.hashes(game.setup), partial(entrant_key, game.setup)))


def sealed_file_of(game: Game) -> bytes:
    return seal.sealed_file(game.setup)


def with_checks(lines: Iterable[str]) -> bytes:
    return "".join(f"{check}\t{text}\n" for check, text in chained(lines)).encode()


def chained(lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    so_far = hashlib.sha256()
    for text in lines:
        so_far.update(f"{text}\n".encode())
        yield so_far.hexdigest()[:_CHECK_DIGITS], text


def lines_of(game: Game, entries: Sequence[str], key_of: Callable[[int], str]) -> Iterator[str]:
    setup, groups = game.setup, seal.group_numbers(game.setup)
    yield f"rxgames receipt {seal.form(setup)}"
    yield line("fingerprint", game.fingerprint)
    yield from seal.sealed_lines(setup, entries)
    drawn = {taken.entrant for taken in game.taken.values()}
    for at, entrant in enumerate(setup.entrants):
        if game.names_everyone or at in drawn:
            yield line("open", at + 1, key_of(at), entrant.name, entrant.detail)
    for event in game.record:
        yield line(event.word, event.at + 1, *_fields(game, event, groups))
    yield game.ending


def _fields(game: Game, event: Event, groups: dict[str, int]) -> tuple[object, ...]:
    match event.word:
        case "pick" | "draw" | "pass":
            turn = game.turn(event.at)
            name = (game.names_everyone and event.name) or turn.name
            entry = (game.taken[event.at].entrant + 1,) if game.setup.entrants else ()
            return name, turn.prize, *entry
        case "add" | "next" | "limit":
            return seal.prize_fields(event.prize, groups)
        case "absent" | "present":
            return ()
