"""From a draft to a draw, and from a draw back to a draft."""

import asyncio
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from rxgames.cards.draw import legacy, setups
from rxgames.cards.draw.actions import Entrant, NewDraw
from rxgames.cards.draw.drafts import editing, listing, questions
from rxgames.cards.draw.drafts.draft import (
    GUEST,
    Draft,
    Extra,
    Source,
    Text,
    digest,
    keys_of,
    prizes_of,
)
from rxgames.cards.draw.drafts.store import Opened
from rxgames.cards.draw.entrants import cells
from rxgames.cards.names import Candidate, limits
from rxgames.table import Refused, pool, whole_number
from rxgames.ui.words import say


async def setup_of(opened: Opened, rng: Random, *, rehearsal: bool) -> NewDraw:
    """This may attach the folder of the entrants' cells to the draft, which is then to be saved."""
    draft = opened.draft
    if draft.mode != "names" and opened.guests():
        raise Refused("signup.needs_names")
    entrants = await _entrants(opened) if draft.mode == "names" else ()
    title = setups.short(draft.title.text, "draw.a_title")
    prizes = tuple(prizes_of(draft).values())
    if draft.mode == "names":
        setup = setups.of_entrants(entrants, prizes, rng, title, opened.listing.reading.headings)
        setup = replace(setup, cells=opened.draft.cells)
    else:
        cards = whole_number(draft.cards.text, 2, setups.MAX_CARDS, "draw.card_count")
        setup = setups.of_prizes(prizes, cards, rng, title, draft.pickers)
    setup = replace(setup, logo=draft.logo, background=draft.background)
    return replace(setup, rehearsal=True, draft=opened.id) if rehearsal else setup


async def draft_of(setup: NewDraw) -> Opened:
    """Copy a draw into a draft. Entrants are sorted by name, which hides the sealed order."""
    prizes = setup.prizes
    keys = tuple(keys_of(prize.name for prize in prizes))
    draft = Draft(
        title=Text(setup.title),
        copied=True,
        prizes=Text("\n".join(f"{prize.name} × {prize.quantity}" for prize in prizes)),
        prize_keys=keys,
        extras={
            key: Extra(prize.group, prize.picture, prize.among)
            for key, prize in zip(keys, prizes, strict=True)
            if prize.audience.groups or prize.picture
        },
        logo=setup.logo,
        background=setup.background,
    )
    if setup.mode != "names":
        return Opened(draft=replace(draft, pickers=setup.pickers, cards=Text(str(setup.cards))))
    entrants = legacy.entrants_of(setup)
    packed = await pool.slow.run(_listing_of, entrants, await cells.stored(setup), setup.headings)
    opened = Opened(draft=replace(draft, mode="names", source=Source(say("drafts.copied_list"))))
    editing.relist(opened, packed, same_file=False)
    return opened


def _listing_of(
    entrants: Sequence[Entrant], packed: bytes | None, headings: tuple[str, ...]
) -> dict[str, bytes]:
    rows = zip(entrants, cells.read(packed, entrants), strict=True)
    in_order = sorted((each.name, each.detail, row or ("",) * len(headings)) for each, row in rows)
    entries = tuple(
        Candidate(*each, str(number), True, "") for number, each in enumerate(in_order, 1)
    )
    return listing.pack(replace(listing.NOTHING_READ, entries=entries, headings=headings))


async def _entrants(opened: Opened) -> list[Entrant]:
    if opened.draft.unreadable:
        raise Refused("drafts.unreadable", why=opened.draft.unreadable)
    if asked := questions.still_open(opened):
        raise Refused("drafts.answer_first", question=asked[0].text)
    rows = [row for row in opened.rows() if row.included]
    if len(rows) > limits.MAX_ENTRANTS:
        raise limits.too_many()
    included = {row.key for row in rows}
    kept = {row.key: at for at, row in enumerate(opened.listing.rows) if row.key in included}
    await _attach_cells(opened, list(kept.values()))
    places = {key: at for at, key in enumerate(kept)}
    return [
        Entrant(
            setups.short(row.name, "draw.a_name"),
            row.detail,
            row=places.get(row.key, -1),
            guest=int(row.key.removeprefix(GUEST)) if row.key.startswith(GUEST) else 0,
        )
        for row in rows
    ]


async def _attach_cells(opened: Opened, places: list[int]) -> None:
    """The same rows of the same list get the same folder, so they are stored once."""
    source = opened.draft.listing
    folder = f"{source}.{digest(places)}" if places else ""
    if folder and folder != opened.draft.cells:
        whole = await listing.stored(source, cells.FILE)
        opened.attached[folder] = {cells.FILE: await asyncio.to_thread(cells.select, whole, places)}
    editing.assign(opened, cells=folder)
