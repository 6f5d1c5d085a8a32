"""The puzzle of the day: one picture for everyone, cut anew for each player."""

import hashlib
from datetime import date

from msgspec.structs import replace

from rxgames.jigsaw import gallery, setups
from rxgames.jigsaw.actions import NewPuzzle
from rxgames.jigsaw.pictures import built_in
from rxgames.jigsaw.setups import Choice
from rxgames.table import Refused, daily, days

LEVEL = "jigsaw.level_daily"

_CHOICE = Choice(interlocking=True, pieces="100")
_TRIES = 5

PUZZLES = daily.Daily(NewPuzzle, "jigsaw ", lambda setup: setup.day)


async def puzzle() -> NewPuzzle:
    day = days.today()
    order = await daily.setup_of(PUZZLES, day, lambda: _make(day))
    if order.photo:  # its copy is deleted while no game uses it
        await gallery.keep(order.photo)
    return setups.cut_anew(order)


async def _make(day: str) -> NewPuzzle:
    """Pick the day's picture in a scrambled rotation, so that none repeats before all were used."""
    turn = date.fromisoformat(day).toordinal()
    offered = list((await gallery.catalogue()).values())
    offered.sort(key=lambda one: hashlib.sha256(one.id.encode()).digest())
    for later in range(min(len(offered), _TRIES)):
        picture = offered[(turn + later) % len(offered)]
        try:
            choice = replace(_CHOICE, photo=picture.id, size=(await gallery.keep(picture.id)).size)
            order = setups.ordered(choice)
        except Refused:  # unreadable, or too narrow to cut
            continue
        return replace(order, day=day, title=picture.title, credit=picture.credit)
    numbers = [number for number in built_in.NAMES if number != built_in.FOR_TILES]
    choice = replace(_CHOICE, picture=str(numbers[turn % len(numbers)]))
    return replace(setups.ordered(choice), day=day)
