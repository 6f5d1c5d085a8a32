"""A list of names to pick from. It is stored, so new fields need defaults."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from random import Random

import msgspec
from msgspec.structs import replace

from rxgames.cards.draw.drafts.draft import Text, numbered
from rxgames.cards.draw.setups import masked
from rxgames.cards.names import LONGEST_NAME, Choice, NameList, read_list
from rxgames.table import Refused
from rxgames.ui.words import Words, first_few, say

MAX_NAMES = 1000

_ALIKE = 0.5
"""How much of a name has to stay for a change to count as mending it."""


class Slip(msgspec.Struct, frozen=True, array_like=True):
    """One person. `number` counts those with the same name, from 1."""

    name: str
    number: int


class Hat(msgspec.Struct, frozen=True, omit_defaults=True):
    box: Text = Text()
    column: int | None = None
    """The column that the player chose, if they did."""

    slips: tuple[Slip, ...] = ()
    columns: tuple[Words, ...] = ()
    read_column: int = 0
    notes: tuple[Words, ...] = ()
    """These four are what was read from the text."""

    picked: tuple[Slip, ...] = ()
    """In order. One who has left the text stays here, in case they are pasted back."""
    shown: Slip | None = None
    before: tuple[Slip, ...] = ()
    """Who had been picked before starting over, until the next pick."""

    @property
    def waiting(self) -> list[Slip]:
        picked = set(self.picked)
        return [slip for slip in self.slips if slip not in picked]


def write(hat: Hat, box: Text) -> Hat:
    if box == hat.box:
        return hat
    written = reread(replace(hat, box=box), hat.column)
    is_new = len(hat.slips) > 1 and written.slips and set(hat.slips).isdisjoint(written.slips)
    if hat.column is not None and (is_new or not box.text.strip()):  # it was another list's
        return reread(replace(written, slips=()), None)
    return written


def reread(hat: Hat, column: int | None) -> Hat:
    """Text that cannot be read is still kept, because the player may still be typing."""
    unread = replace(hat, column=column, slips=(), columns=(), notes=())
    try:
        found = _read(hat.box.text, column)
    except Refused as refusal:
        return replace(unread, notes=(refusal.words,) if hat.box.text.strip() else ())
    slips = tuple(Slip(*pair) for pair in numbered(map(masked, found.names)))
    if column == hat.column:
        renamed = _mended(hat.slips, slips)
    else:  # the same people, by another column
        renamed = dict(zip(hat.slips, slips, strict=True)) if len(slips) == len(hat.slips) else {}
    return replace(
        unread,
        slips=slips,
        columns=found.columns,
        read_column=found.column,
        notes=tuple(_notes(found, slips)),
        picked=tuple(dict.fromkeys(renamed.get(slip, slip) for slip in hat.picked)),
        shown=hat.shown and renamed.get(hat.shown, hat.shown),
    )


def pick(hat: Hat, rng: Random) -> Hat:
    if not hat.slips:
        raise Refused("picker.unreadable" if hat.notes else "picker.no_names")
    if not (waiting := hat.waiting):
        raise Refused("picker.all_picked")
    slip = rng.choice(waiting)
    return replace(hat, picked=(*hat.picked, slip), shown=slip, before=())


def put_back(hat: Hat, slip: Slip) -> Hat:
    picked = tuple(other for other in hat.picked if other != slip)
    return replace(hat, picked=picked, shown=None if hat.shown == slip else hat.shown)


def start_over(hat: Hat) -> Hat:
    return replace(hat, picked=(), shown=None, before=hat.picked) if hat.picked else hat


def undo_start_over(hat: Hat) -> Hat:
    return replace(hat, picked=hat.before, before=()) if hat.before else hat


def _read(text: str, column: int | None) -> NameList:
    found = read_list(text.encode(), "", Choice(column=column, encoding="utf-8"))
    for one in found.entries:
        if one.included and len(one.name) > LONGEST_NAME:
            raise Refused("names.too_long", line=one.place, most=LONGEST_NAME)
    if len(found.names) > MAX_NAMES:
        raise Refused("picker.too_many", most=f"{MAX_NAMES:,}")
    return found


def _notes(found: NameList, slips: Sequence[Slip]) -> Iterator[Words]:
    """The picker asks nothing, so it says what a prize draw would have asked or shown."""
    if found.rivals:
        yield say("picker.which_column")
    about = {
        "picker.left_out": [one.name for one in found.entries if not one.included],
        "picker.doubts": [one.name for one in found.entries if one.included and one.reason],
        "picker.namesakes": [slip.name for slip in slips if slip.number == 2],
    }
    yield from (say(key, names=first_few(names, 3)) for key, names in about.items() if names)


def _mended(old: Sequence[Slip], new: Sequence[Slip]) -> dict[Slip, Slip]:
    """The one name that was changed into a similar one, if that is all that the edit did."""
    gone, come = set(old) - set(new), set(new) - set(old)
    if not len(gone) == len(come) == 1:
        return {}
    was, now = gone.pop(), come.pop()
    is_alike = SequenceMatcher(None, was.name.casefold(), now.name.casefold()).ratio() >= _ALIKE
    return {was: now} if is_alike else {}
