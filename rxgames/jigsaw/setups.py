"""From what a player chose, in the form or in the address, to the order for a puzzle."""

import secrets
from collections.abc import Mapping
from typing import Literal

import msgspec
from msgspec.structs import replace

from rxgames.jigsaw.actions import NewPuzzle
from rxgames.jigsaw.cutter.tiles import SIDES
from rxgames.jigsaw.cutter.versions import LATEST
from rxgames.jigsaw.game import Game
from rxgames.jigsaw.pictures import built_in
from rxgames.jigsaw.rules.grid import COUNTS, grid_for
from rxgames.table import Refused, clean_text, one_of, whole_number
from rxgames.table.storage import files

Field = Literal["cols", "rows", "limit", "pieces"]
Switch = Literal["interlocking", "timed", "turned"]

USUAL_COUNTS = (24, 100, 300, 500, 1000, 2000)

LONGEST_MESSAGE = 300

_LIMITS = (5, 3600)
_PARAMETERS = {"picture", "cols", "rows", "limit", "pieces", "rotate"}


class Choice(msgspec.Struct, frozen=True):
    """The form, as typed. An empty `limit` stands for the usual one."""

    picture: str = str(built_in.FOR_TILES)
    photo: str = ""
    size: tuple[int, int] = NewPuzzle().size
    interlocking: bool = False
    cols: str = "4"
    rows: str = "4"
    timed: bool = True
    limit: str = ""
    pieces: str = "100"
    turned: bool = False
    title: str = ""
    credit: str = ""


class Gift(msgspec.Struct, frozen=True):
    """The form for sending a puzzle, as it was last sent."""

    message: str = ""
    hidden: bool = False


def usual_limit(tiles: int) -> int:
    """The default time limit. With more tiles, each gets more time, as there are more to search.

    >>> [usual_limit(side * side) for side in (2, 3, 4, 6, 12)]
    [10, 15, 30, 85, 470]
    """
    return max(10, 5 * round(6 * (tiles / 16) ** 1.25))


def ordered(choice: Choice) -> NewPuzzle:
    picture = whole_number(choice.picture, 1, len(built_in.NAMES), "jigsaw.picture")
    order = NewPuzzle(
        picture=picture,
        photo=choice.photo,
        size=choice.size,
        title=choice.title,
        credit=choice.credit,
    )
    order = cut_anew(order)
    if choice.interlocking:
        pieces = whole_number(choice.pieces, COUNTS[0], COUNTS[-1], "jigsaw.piece_count")
        cols, rows = grid_for(choice.size, pieces)
        return replace(order, cols=cols, rows=rows, limit=0, pieces=pieces, turned=choice.turned)
    cols = whole_number(choice.cols, SIDES[0], SIDES[-1], "jigsaw.cols")
    rows = whole_number(choice.rows, SIDES[0], SIDES[-1], "jigsaw.rows")
    limit = usual_limit(cols * rows) if choice.timed else 0
    if choice.timed and choice.limit.strip():
        limit = whole_number(choice.limit, *_LIMITS, "jigsaw.limit")
    return replace(order, cols=cols, rows=rows, limit=limit)


def cut_anew(order: NewPuzzle) -> NewPuzzle:
    seed, folder = secrets.token_urlsafe(24), secrets.token_urlsafe(12)
    return replace(order, seed=seed, folder=folder, version=LATEST)


def to_send(order: NewPuzzle, message: str, *, hidden: bool) -> NewPuzzle:
    """The setup that all friends' copies share. It has no time limit, as each gets one attempt."""
    message = "\n".join(filter(None, map(clean_text, message.splitlines())))
    if len(message) > LONGEST_MESSAGE:
        raise Refused("gallery.long_message", most=LONGEST_MESSAGE)
    blank = replace(order, seed="", folder="", upright=False, day="", day_ends=0, by="", at=0.0)
    return replace(blank, limit=0, sent=True, hidden=hidden, message=message)


def choice_of(order: NewPuzzle) -> Choice:
    choice = Choice(
        str(order.picture), order.photo, order.size, title=order.title, credit=order.credit
    )
    if order.pieces:
        return replace(choice, interlocking=True, pieces=str(order.pieces), turned=order.turned)
    unusual = order.limit not in (0, usual_limit(order.cols * order.rows))
    return replace(
        choice,
        cols=str(order.cols),
        rows=str(order.rows),
        timed=order.limit > 0,
        limit=str(order.limit) if unusual else "",
    )


async def like(game: Game) -> Choice:
    """The choice for another puzzle like this one."""
    choice = choice_of(game.setup)
    if game.hides_picture:  # otherwise the next puzzle would reveal the picture
        return replace(without_photo(choice), picture=Choice().picture)
    usable = not choice.photo or await files.exists(choice.photo)
    return choice if usable else without_photo(choice)


def without_photo(choice: Choice) -> Choice:
    return replace(choice, photo="", size=Choice().size, title="", credit="")


def from_address(parameters: Mapping[str, str]) -> NewPuzzle | None:
    given = {name: value for name, value in parameters.items() if name in _PARAMETERS}
    if not given:
        return None
    if "pieces" in given and given.keys() & {"cols", "rows", "limit"}:
        raise Refused("jigsaw.tiles_or_pieces")
    turned = one_of(given.pop("rotate", "0"), ("0", "1"), "rotate") == "1"
    choice = Choice(interlocking="pieces" in given, timed=given.get("limit") != "0", turned=turned)
    if choice.interlocking:
        choice = replace(choice, picture="1")
    return ordered(replace(choice, **given))
