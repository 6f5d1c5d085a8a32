"""From a draft to a draw, and from a draw back to a draft."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import cast, get_args

from msgspec.structs import replace

from rxgames.cards.draw import setups
from rxgames.cards.draw.actions import Entrant, NewDraw, Pickers
from rxgames.cards.draw.drafts import editing, listing
from rxgames.cards.draw.drafts.draft import Draft, Extra, Source, Text, keys_of
from rxgames.cards.draw.drafts.prizes import prizes_of
from rxgames.cards.draw.drafts.store import Opened
from rxgames.cards.names import Entry, limits
from rxgames.table import Refused, one_of, whole_number
from rxgames.ui.words import say


async def setup_of(opened: Opened, rng: Random, *, rehearsal: bool) -> NewDraw:
    entrants = await _entrants(opened) if opened.draft.mode == "names" else ()
    setup = shuffle(opened.draft, entrants, rng, opened.listing.reading.headings)
    return replace(setup, rehearsal=rehearsal)


def shuffle(
    draft: Draft, entrants: Sequence[Entrant], rng: Random, headings: Sequence[str] = ()
) -> NewDraw:
    """The draw that a draft's boxes describe. Only a draw of names has `entrants`."""
    title = setups.short(draft.title.text, "draw.a_title")
    prizes = tuple(prizes_of(draft).values())
    if draft.mode == "names":
        setup = setups.of_entrants(entrants, prizes, rng, title, headings)
    else:
        cards = whole_number(draft.cards.text, 2, setups.MAX_CARDS, "draw.card_count")
        setup = setups.of_prizes(prizes, cards, rng, title, draft.pickers)
    return replace(setup, logo=draft.logo, background=draft.background)


def draft_of_form(form: Mapping[str, str]) -> Draft:
    """For a draw that is described all at once, and never saved as a draft."""
    title, prizes, cards = (Text(form.get(box, "")) for box in ("title", "prizes", "cards"))
    if form.get("labels") == "names":
        return Draft("names", title=title, prizes=prizes)
    pickers = one_of(form.get("pickers", "anyone"), get_args(Pickers), "pickers")
    return Draft("prizes", cast(Pickers, pickers), title, prizes, cards)


def draft_of(setup: NewDraw) -> Opened:
    """Copy a draw into a draft. Entrants are sorted by name, which hides the sealed order."""
    prizes = setup.prizes
    keys = tuple(keys_of(prize.name for prize in prizes))
    draft = Draft(
        title=Text(setup.title),
        copied=True,
        prizes=Text("\n".join(f"{prize.name} × {prize.quantity}" for prize in prizes)),
        prize_keys=keys,
        extras={
            key: Extra(prize.group, prize.picture)
            for key, prize in zip(keys, prizes, strict=True)
            if prize.group or prize.picture
        },
        logo=setup.logo,
        background=setup.background,
    )
    if setup.mode != "names":
        cards = Text(str(len(setup.labels)))
        return Opened(draft=replace(draft, pickers=setup.pickers, cards=cards))
    entrants = setup.entrants or [Entrant(label) for label in setup.labels]
    in_order = sorted(entrants, key=lambda each: (each.name, each.detail, each.cells))
    entries = tuple(
        Entry(each.name, each.detail, each.cells, str(number), True, "")
        for number, each in enumerate(in_order, 1)
    )
    found = replace(listing.NOTHING_READ, entries=entries, headings=setup.headings)
    opened = Opened(draft=replace(draft, mode="names", source=Source(say("drafts.copied_list"))))
    editing.relist(opened, listing.pack(found), same_file=False)
    return opened


async def _entrants(opened: Opened) -> list[Entrant]:
    if opened.draft.unreadable:
        raise Refused("drafts.unreadable", why=opened.draft.unreadable)
    rows = [row for row in opened.rows() if row.included]
    if len(rows) > limits.MAX_ENTRANTS:
        raise limits.too_many()
    keys = (row.key for row in opened.listing.rows)
    cells = dict(zip(keys, await listing.cells(opened.draft.listing), strict=True))
    no_cells = ("",) * len(opened.listing.reading.headings)
    return [
        Entrant(setups.short(row.name, "draw.a_name"), row.detail, cells.get(row.key, no_cells))
        for row in rows
    ]
