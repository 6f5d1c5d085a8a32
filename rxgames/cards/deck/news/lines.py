"""The table's log, in words."""

import functools
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from rxgames.cards.deck.game import JOKERS, Event
from rxgames.ui.words import LANGUAGES, Words, joined, say

SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
_MAX_NAMED = 26
_NOTABLE = ("order_deck", "all_up", "up_deck", "up_open", "to_deck", "take_over", "show")
_NOTABLE += ("shuffle", "gather", "reverse", "set_table", "arrange_fan", "arrange_spread")


class Line(msgspec.Struct, frozen=True):
    by: str
    words: Words
    people: tuple[str, ...] = ()
    """The page writes their names after the words."""
    notable: bool = False
    """Whether it stands out in the log, because it shows or changes more than a card."""


def lines(events: Iterable[Event]) -> tuple[Line, ...]:
    """The latest first. A player's draws in a row share a line, so that the others can count."""
    merged: list[Event] = []
    for event in events:
        draw = Event(event.by, "draw", unnamed=1)
        if merged and event == draw == replace(merged[-1], unnamed=1):
            merged[-1] = replace(draw, unnamed=merged[-1].unnamed + 1)
        else:
            merged.append(event)
    return tuple(_line(event) for event in reversed(merged))


@functools.lru_cache(maxsize=4096)
def _line(event: Event) -> Line:
    if not event.undone:
        lead = [say(f"deck.who_{event.verb}")] if event.people else []
        words = joined(" ", [_sentence(event), *lead])
        notable = event.verb in _NOTABLE or bool(event.from_hands)
        return Line(event.by, words, event.people, notable)
    sentences = [say("deck.did_undo", move=_sentence(event.undone))]
    if event.named:
        sentences.append(say("deck.all_saw", cards=_cards(event)))
    if event.people:
        sentences.append(say("deck.who_saw"))
    return Line(event.by, joined(" ", sentences), event.people, notable=True)


def _sentence(event: Event) -> Words:
    names = {"set_table": f"deck.name_{event.detail}", "call": f"cards.suit_{event.detail}"}
    detail = say(names[event.verb]) if event.verb in names else event.detail
    words = say(f"deck.did_{event.verb}", cards=_cards(event), count=event.unnamed, detail=detail)
    if event.from_deck:
        words = say("deck.from_deck", move=words)
    if event.from_hands:
        words = say("deck.from_hands", hands=event.from_hands, move=words)
    return words


def _cards(event: Event) -> Words:
    named = event.named if len(event.named) <= _MAX_NAMED else ()
    more = event.unnamed + len(event.named) - len(named)
    listed = joined(" ", [short_name(name) for name in named])
    if not more:
        return listed
    return say("deck.and_more" if named else "deck.some_cards", cards=listed, count=more)


def short_name(name: str) -> Words:
    if name in JOKERS:
        return say(f"deck.{name}")
    return Words(*[name[:-1] + SUIT_SIGNS[name[-1]]] * len(LANGUAGES))


def suit_name(suit: str) -> Words:
    return say(f"cards.suit_{suit}")
