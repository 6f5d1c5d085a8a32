"""Turning a host's request into a shuffled draw. All of a draw's randomness is added here."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from rxgames.cards.draw.actions import BLANK, Entrant, Mode, NewDraw, Pickers, Prize
from rxgames.cards.draw.entrants.lottery import check_groups
from rxgames.cards.draw.game import MAX_LAID_OUT
from rxgames.cards.names import LONGEST_NAME
from rxgames.cards.names.addresses import address_in, without_address
from rxgames.cards.shuffle import shuffled
from rxgames.table import Refused, clean_text, whole_number
from rxgames.ui.words import say

MAX_CARDS = 500
"""The limit for a draw with prizes on the cards. A draw of names has a card for each entrant."""

QUICK_PRIZE = "Prize"


def short(text: str, what: str) -> str:
    """Clean typed text and check its length. `what` is the catalogue key of the field's name."""
    text = clean_text(text)
    if len(text) > LONGEST_NAME:
        raise Refused("draw.too_long", what=say(what), most=LONGEST_NAME, start=text[:20])
    return text


def masked(name: str) -> str:
    """The name as an audience may see it: without an address, or `ann@…` if it is only one."""
    name = without_address(name)
    return name.partition("@")[0] + "@…" if address_in(name) else name


def quick(fields: Mapping[str, str], rng: Random) -> NewDraw:
    cards = whole_number(fields.get("cards", "12"), 2, MAX_LAID_OUT, "draw.cards")
    winners = whole_number(fields.get("winners", "1"), 1, cards, "draw.winners")
    return _shuffled("quick", (Prize(QUICK_PRIZE, winners),), cards, rng)


def of_prizes(
    prizes: Sequence[Prize], cards: int, rng: Random, title: str = "", pickers: Pickers = "anyone"
) -> NewDraw:
    totals = Counter[str]()
    for prize in prizes:
        totals[prize.name] += prize.quantity
    if totals.total() > cards:
        raise Refused("draw.too_few_cards", prizes=totals.total(), cards=cards)
    pictures = {prize.name: prize.picture for prize in prizes if prize.picture}
    merged = tuple(Prize(name, n, picture=pictures.get(name, "")) for name, n in totals.items())
    tickets = tuple(rng.randbytes(8).hex() for _ in range(cards)) if pickers == "links" else ()
    setup = _shuffled("prizes", merged, cards, rng)
    return replace(setup, title=title, pickers=pickers, tickets=tickets, secret=_secret(rng))


def of_entrants(
    entrants: Sequence[Entrant],
    prizes: Sequence[Prize],
    rng: Random,
    title: str = "",
    headings: Sequence[str] = (),
) -> NewDraw:
    if len(entrants) < 2:
        raise Refused("draw.too_few_names")
    groups = {entrant.detail for entrant in entrants}
    for prize in prizes:
        check_groups(prize, groups)
    setup = NewDraw("names", tuple(prizes), (), _secret(rng), title, headings=tuple(headings))
    mixed = shuffled(_told_apart(list(map(_without_address, entrants))), rng)
    return replace(setup, entrants=tuple(mixed), secret=_secret(rng))


def _without_address(entrant: Entrant) -> Entrant:
    """For the host's results, an entrant who has no row of a list gets one with the address."""
    if (name := masked(entrant.name)) == entrant.name:
        return entrant
    return replace(entrant, name=name, cells=(entrant.name,) if entrant.row < 0 else ())


def _told_apart(entrants: Sequence[Entrant]) -> Iterator[Entrant]:
    """Namesakes whose details do not tell them apart are numbered in the order of the list."""
    counts = Counter((entrant.name, entrant.detail) for entrant in entrants)
    numbers = Counter[tuple[str, str]]()
    for entrant in entrants:
        name, same = entrant.name, (entrant.name, entrant.detail)
        while counts[same] > 1 and (name, entrant.detail) in counts:
            numbers[same] += 1
            name = f"{entrant.name} ({numbers[same]})"
        yield replace(entrant, name=name)


def _shuffled(mode: Mode, prizes: tuple[Prize, ...], cards: int, rng: Random) -> NewDraw:
    """A draw whose cards have these prizes, and else blanks."""
    labels = [prize.name for prize in prizes for _ in range(prize.quantity)]
    labels += [BLANK] * (cards - len(labels))
    return NewDraw(mode, prizes, tuple(shuffled(labels, rng)), _secret(rng))


def _secret(rng: Random) -> str:
    return rng.randbytes(32).hex()
