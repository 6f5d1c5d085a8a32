"""A playing card: its drawing, as SVG for a card of 100 by 140, and its spoken name."""

from collections.abc import Mapping
from itertools import product
from typing import Any

import reflex as rx

from rxgames.cards.components.card import card
from rxgames.cards.deck.components import SCRIPTS
from rxgames.cards.deck.game import JOKERS, MAX_HANDS, RANKS, SUITS
from rxgames.ui.words import Words, say

_SUIT_SHAPES = {
    "S": "M0-10C2.6-5.6 9-2.6 9 2.3A4.3 4.3 0 0 1 1 4.6C1.2 7 2 8.8 3.6 10H-3.6"
    "C-2 8.8-1.2 7-1 4.6A4.3 4.3 0 0 1-9 2.3C-9-2.6-2.6-5.6 0-10Z",
    "H": "M0 9.6C-2.6 5-9.4 1.2-9.4-4.2A4.8 4.8 0 0 1 0-5.4A4.8 4.8 0 0 1 9.4-4.2"
    "C9.4 1.2 2.6 5 0 9.6Z",
    "C": "M-2.4-1.6A4.5 4.5 0 1 1 2.4-1.6A4.5 4.5 0 1 1 1 3.8C1.1 6.6 2 8.8 3.6 10"
    "H-3.6C-2 8.8-1.1 6.6-1 3.8A4.5 4.5 0 1 1-2.4-1.6Z",
    "D": "M0-10.4Q3.4-4.6 8 0Q3.4 4.6 0 10.4Q-3.4 4.6-8 0Q-3.4-4.6 0-10.4Z",
}
"""Each is 20 high, around the origin."""

_STAR = "M0-10 2.6-3.5 9.5-3.1 4.2 1.4 5.9 8.1 0 4.4-5.9 8.1-4.2 1.4-9.5-3.1-2.6-3.5Z"

_JESTERS_CAP = (
    "M34 88C34 76 31 68 24 72C26 58 39 58 45 71C43 60 46 50 55 45C53 54 58 61 56 71"
    "C62 58 75 58 77 72C69 68 66 76 66 88ZM33 91H67V97H33Z"
    "M23 74a3.5 3.5 0 1 0 .1 0ZM78 74a3.5 3.5 0 1 0 .1 0ZM58 38a3.5 3.5 0 1 0 .1 0Z"
)

_TOP, _MIDDLE, _BOTTOM = 29, 70, 111
_HEIGHTS = {
    "2": ([], [_TOP, _BOTTOM]),
    "3": ([], [_TOP, _MIDDLE, _BOTTOM]),
    "4": ([_TOP, _BOTTOM], []),
    "5": ([_TOP, _BOTTOM], [_MIDDLE]),
    "6": ([_TOP, _MIDDLE, _BOTTOM], []),
    "7": ([_TOP, _MIDDLE, _BOTTOM], [49.5]),
    "8": ([_TOP, _MIDDLE, _BOTTOM], [49.5, 90.5]),
    "9": ([_TOP, 56, 84, _BOTTOM], [_MIDDLE]),
    "10": ([_TOP, 56, 84, _BOTTOM], [42.5, 97.5]),
}
"""The heights of a rank's pips at both sides, and of those in the centre."""

_PIPS = {"A": ["translate(50 70) scale(2.3)"], "J": [], "Q": [], "K": []} | {
    rank: [
        f"translate({x} {y}) scale({-1.05 if y > _MIDDLE else 1.05})"
        for x, y in (*product((33, 67), sides), *product([50], centre))
    ]
    for rank, (sides, centre) in _HEIGHTS.items()
}
"""For each rank, the transforms that put its suit's shape in place. The lower ones are upended."""


class Court(SCRIPTS["court.jsx"].component()):
    lib_dependencies = ["@letele/playing-cards@0.1.0"]  # noqa: RUF012

    face: rx.Var[str]


def _shape(outline: Any, transform: Any = "") -> rx.Component:
    return rx.el.svg.path(d=outline, custom_attrs={"transform": transform})


def _corners(*marks: rx.Component) -> list[rx.Component]:
    upended = rx.el.svg.g(*marks, custom_attrs={"transform": "rotate(180 50 70)"})
    return [rx.el.svg.g(*marks), upended]


def _suited(face: rx.vars.StringVar[str]) -> rx.Component:
    rank, suit = face[:-1].to(str), face[-1:].to(str)
    shape = rx.Var.create(_SUIT_SHAPES)[suit]
    index = rx.el.svg.text(rank, x=11, y=21, data_rank=rank)
    return rx.fragment(
        *_corners(index, _shape(shape, "translate(11 32) scale(.68)")),
        rx.foreach(rx.Var.create(_PIPS)[rank].to(list[str]), lambda place: _shape(shape, place)),
        rx.cond(rank == "A", rx.el.svg.circle(cx=50, cy=70, r=33, class_name="wreath")),
        rx.cond(rx.Var.create("JQK").contains(rank), Court.create(face=face)),
    )


def _joker() -> rx.Component:
    letters = (
        rx.el.svg.text(letter, x=11, y=36 + 12 * line, data_rank="joker")
        for line, letter in enumerate("JOKER")
    )
    star = _shape(_STAR, "translate(11 15) scale(.75)")
    return rx.fragment(*_corners(star, *letters), _shape(_JESTERS_CAP))


@rx.memo
def playing_card(
    face: rx.Var[str],
    pile: rx.Var[str],
    place: rx.Var[str],
    chosen: rx.Var[bool],
    playable: rx.Var[bool],
    barred: rx.Var[bool],
    names: rx.Var[Mapping[str, str]],
) -> rx.Component:
    name, spoken = face.to(str), names.to(dict)
    drawing = rx.cond(name.startswith("joker"), _joker(), _suited(name))
    front = rx.el.svg(drawing, view_box="0 0 100 140", aria_hidden=True)
    red = name.endswith("H") | name.endswith("D") | name.endswith("red")
    return card(
        rx.el.span(front, class_name="card-side", data_red=red),
        rx.el.span(f"{spoken[face]}, {spoken[place]}", class_name="unseen"),
        up=face != "back",
        data_card=face,
        data_pile=pile,
        data_playable=rx.cond(playable, True, None),
        data_barred=rx.cond(barred, True, None),
        aria_description=rx.cond(playable, spoken["playable"], None),
        aria_pressed=rx.cond(chosen, True, None),
    )


def suit_sign(suit: rx.Var[str] | str) -> rx.Component:
    shape, box = _shape(rx.Var.create(_SUIT_SHAPES)[suit]), "-11 -11 22 22"
    return rx.el.svg(shape, view_box=box, class_name="suit", data_suit=suit, aria_hidden=True)


def card_names() -> dict[str, Words]:
    names = {name: say(f"cards.{name}") for name in ("back", "deck", *JOKERS)}
    names |= {name: say(f"deck.{name}") for name in ("discards", "spread", "playable")}
    names |= {suit: say(f"cards.suit_{suit}") for suit in SUITS}
    names["table"] = say("cards.cloth")
    names["own-hand"], names["own-pile"] = say("cards.your_hand"), say("deck.your_pile")
    for seat in range(MAX_HANDS):
        names[str(seat)] = say("cards.hand", number=seat + 1)
        names[f"pile-{seat}"] = say("deck.pile", number=seat + 1)
    for rank in RANKS:
        called = rank if rank.isdigit() else say(f"cards.rank_{rank}")
        for suit in SUITS:
            names[rank + suit] = say("cards.face", rank=called, suit=names[suit])
    return names
