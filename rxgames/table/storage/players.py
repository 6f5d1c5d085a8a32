"""What players have chosen to be called, and their colours."""

import functools
import unicodedata
from collections.abc import Collection, Mapping, Sequence

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from rxgames.table.fields import clean_text
from rxgames.table.rules.actions import Refused
from rxgames.table.storage.database import put, query
from rxgames.table.storage.schema import players
from rxgames.ui.words import Words, say

COLOURS = ("red", "orange", "gold", "green", "teal", "blue", "violet", "pink")
LONGEST_NICKNAME = 24
ANIMALS = (
    *("otter", "panda", "fox", "owl", "whale", "tiger", "rabbit", "penguin", "koala", "camel"),
    *("deer", "frog", "giraffe", "hippo", "lion", "magpie", "squirrel", "turtle", "wolf", "zebra"),
    *("badger", "crane", "dolphin", "elephant"),
)

_BLANK_SYMBOLS = "\u115f\u1160\uffa0\u2800\U0001d159"
"""Unicode files these under letters and symbols, but they draw nothing."""


class Profile(msgspec.Struct, frozen=True):
    """A player without a nickname is called by an `animal` and a `number`."""

    nickname: str = ""
    colour: str = COLOURS[0]
    number: int = 0
    animal: str = ANIMALS[0]

    @property
    def name(self) -> Words:
        if self.nickname:
            return Words(self.nickname, self.nickname)
        return say("player.unnamed", animal=say(f"player.{self.animal}"), number=self.number)


def nickname(typed: str) -> str:
    """Any script, on one line. An empty one means that the player has none.

    >>> nickname("  하늘 \\n<b> ")
    '하늘 <b>'
    """
    name = clean_text(typed)
    sorts = {unicodedata.category(one)[0] for one in name if one not in _BLANK_SYMBOLS}
    if typed.strip() and sorts.isdisjoint("LNPS"):  # letters, numbers, punctuation and symbols
        raise Refused("player.invisible")
    if len(name) > LONGEST_NICKNAME:
        raise Refused("player.too_long", most=LONGEST_NICKNAME)
    return name


@query
def profiles(db: sa.Connection, ids: Collection[str]) -> dict[str, Profile]:
    """A profile for each id. A player who has chosen nothing gets one from their id."""
    rows = db.execute(players.select().where(players.c.id.in_(ids)))
    chosen = {row.id: (row.nickname, row.colour) for row in rows}

    def profile(id: str) -> Profile:
        rest, colour = divmod(int(id, 16), len(COLOURS))
        name, colour = chosen.get(id, ("", COLOURS[colour]))
        rest, number = divmod(rest, 90)
        return Profile(name, colour, 10 + number, ANIMALS[rest % len(ANIMALS)])

    return {id: profile(id) for id in ids}


@query
def save(db: sa.Connection, player: str, profile: Profile) -> None:
    put(db, players, id=player, nickname=profile.nickname, colour=profile.colour)


def told_apart(people: Sequence[str], profiles: Mapping[str, Profile]) -> dict[str, Profile]:
    """Profiles with distinct colours and default names. Whoever came first keeps their own.

    >>> twins = {"a": Profile("", "green", 78, "fox"), "b": Profile("", "green", 93, "fox")}
    >>> [(one.colour, one.name.en) for one in told_apart("ab", twins).values()]
    [('green', 'Fox 78'), ('violet', 'Tiger 93')]
    """
    colours = _distinct([profiles[one].colour for one in people], COLOURS)
    animals = _distinct([profiles[one].animal for one in people], ANIMALS)
    return {
        one: replace(profiles[one], colour=colour, animal=animal)
        for one, colour, animal in zip(people, colours, animals, strict=True)
    }


def _distinct(wishes: Sequence[str], choices: tuple[str, ...]) -> list[str]:
    """Give each player their wish or, if that is taken, the next choice that is used least."""
    given, uses = list[str](), dict.fromkeys(choices, 0)
    for wish in wishes:
        given.append(choice := min(_in_turn(wish, choices), key=uses.__getitem__))
        uses[choice] += 1
    return given


@functools.cache
def _in_turn(wish: str, choices: tuple[str, ...]) -> tuple[str, ...]:
    """The search moves in steps of three, because neighbouring colours look alike."""
    start, count = choices.index(wish), len(choices)
    steps = (choices[(start + 3 * step) % count] for step in range(count))
    return tuple(dict.fromkeys([*steps, *choices]))
