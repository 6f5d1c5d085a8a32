"""Draws whose cards lie in a known order."""

from functools import reduce as fold

from rxgames.cards.draw.actions import NewDraw, Prize
from rxgames.cards.draw.reducer import begin, reduce

HOST = ""

PRIZES = NewDraw(
    "prizes", (Prize("Tea", 2), Prize("Bike", 1)), ("Tea", "", "Bike", "", "Tea"), "5a17", "Party"
)
NAMES = NewDraw("names", (Prize("Bike", 1), Prize("Tea", 1)), ("Ann", "Ben", "하늘", "Di"), "5a17")


def play(setup, *actions):
    return fold(reduce, actions, begin(setup))
