"""A playing card, and what to call each face and each place."""

from collections.abc import Mapping
from typing import Any

import reflex as rx

from rxgames.cards.components.card import card
from rxgames.cards.deck.components import SCRIPTS
from rxgames.cards.deck.components.faces import JESTERS_CAP, PIPS, STAR, SUIT_SHAPES
from rxgames.cards.deck.game import JOKERS, MAX_HANDS, RANKS, SUITS
from rxgames.ui.words import Words, say


class Court(SCRIPTS["court.jsx"].component()):
    lib_dependencies = ["@letele/playing-cards@0.1.0"]  # noqa: RUF012

    rank: rx.Var[str]
    suit: rx.Var[str]


def _shape(outline: Any, transform: Any = "") -> rx.Component:
    return rx.el.svg.path(d=outline, custom_attrs={"transform": transform})


def _corners(*marks: rx.Component) -> list[rx.Component]:
    upended = rx.el.svg.g(*marks, custom_attrs={"transform": "rotate(180 50 70)"})
    return [rx.el.svg.g(*marks), upended]


def _suited(face: rx.vars.StringVar[str]) -> rx.Component:
    rank, suit = face[:-1].to(str), face[-1:].to(str)
    shape = rx.Var.create(SUIT_SHAPES)[suit]
    index = rx.el.svg.text(rank, x=11, y=21, data_rank=rank)
    return rx.fragment(
        *_corners(index, _shape(shape, "translate(11 32) scale(.68)")),
        rx.foreach(rx.Var.create(PIPS)[rank].to(list[str]), lambda place: _shape(shape, place)),
        rx.cond(rank == "A", rx.el.svg.circle(cx=50, cy=70, r=33, class_name="wreath")),
        rx.cond(rx.Var.create("JQK").contains(rank), Court.create(rank=rank, suit=suit)),
    )


def _joker() -> rx.Component:
    letters = (
        rx.el.svg.text(letter, x=11, y=36 + 12 * line, data_rank="joker")
        for line, letter in enumerate("JOKER")
    )
    star = _shape(STAR, "translate(11 15) scale(.75)")
    return rx.fragment(*_corners(star, *letters), _shape(JESTERS_CAP))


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
    shape, box = _shape(rx.Var.create(SUIT_SHAPES)[suit]), "-11 -11 22 22"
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
