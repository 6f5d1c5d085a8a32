"""Opening and saving drafts. Each change is made to the latest revision, whichever tab saved it."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import msgspec

from rxgames.cards.draw.drafts import listing
from rxgames.cards.draw.drafts.corrections import corrected
from rxgames.cards.draw.drafts.draft import GUEST, Draft, DraftMode, Fix, Row
from rxgames.cards.draw.drafts.listing import Listing
from rxgames.table import Refused
from rxgames.table.storage import drafts, signups
from rxgames.table.storage.signups import SignUp

_ATTEMPTS = 10


@dataclass
class Opened:
    """A draft in memory. An edit assigns its `draft`, and may `attach` folders."""

    id: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    revision: int = 0
    draft: Draft = field(default_factory=Draft)
    listing: Listing = field(default_factory=Listing)
    attached: dict[str, dict[str, bytes]] = field(default_factory=dict)
    signup: SignUp | None = None
    as_loaded: Draft = field(default_factory=Draft)

    def attach(self, contents: dict[str, bytes]) -> str:
        """Add a folder, which will be saved with the draft, and return its id."""
        folder = secrets.token_urlsafe(16)
        self.attached[folder] = contents
        return folder

    async def apply(self, edit: "Edit") -> None:
        if editing := edit(self):
            await editing

    def guests(self) -> list[Row]:
        """Those who have signed up. The host corrects them like any other rows."""
        rows = []
        for guest in self.signup.guests if self.signup else ():
            fix = self.draft.corrections.fixes.get(key := f"{GUEST}{guest.number}", Fix())
            waits = guest.held and fix.included is None and fix.reason is None
            reason = "names.unchecked" if waits else ""
            rows.append(Row(key, guest.name, place=f"QR {guest.number}", reason=reason))
        return rows

    def as_read(self) -> list[Row]:
        return [*self.listing.rows, *self.guests()]

    def rows(self) -> list[Row]:
        return corrected(self.as_read(), self.draft.corrections)

    def contents(self) -> drafts.Contents:
        body = msgspec.json.encode(self.draft).decode()
        return drafts.Contents(body, self.draft.folders, self.attached)


Edit = Callable[[Opened], Awaitable[None] | None]


def decode(stored: drafts.Stored) -> Draft:
    return msgspec.json.decode(stored.body, type=Draft)


async def load(draft_id: str, host: str) -> Opened:
    if draft_id == host or not (stored := await drafts.read(draft_id, host)):  # not the picker's
        raise Refused("drafts.gone")
    return await opened_of(stored, await signups.of_draft(draft_id))


async def opened_of(stored: drafts.Stored, signup: SignUp | None) -> Opened:
    draft = decode(stored)
    listed = await listing.load(draft.listing)
    return Opened(stored.id, stored.revision, draft, listed, signup=signup, as_loaded=draft)


async def change(draft_id: str, host: str, edit: Edit) -> Opened:
    """Make an edit and save it. If another tab saves first, the edit is made again after that."""
    for _ in range(_ATTEMPTS):
        opened = await load(draft_id, host)
        await opened.apply(edit)
        if opened.draft == opened.as_loaded or await save(opened, host):
            return opened
    raise Refused("table.busy")


async def save(opened: Opened, host: str) -> bool:
    """False if the draft has been changed or deleted since it was loaded."""
    saved = await drafts.save(opened.id, host, opened.revision, opened.contents())
    opened.revision += saved
    return saved


async def add(opened: Opened, host: str) -> Opened:
    opened.revision = int(opened.draft != Draft(mode=opened.draft.mode))
    if not await drafts.create(opened.id, host, opened.revision, opened.contents()):
        raise Refused("table.busy")
    return opened


async def blank(host: str, mode: DraftMode) -> Opened:
    """Return an empty draft. A host has at most one empty draft of each mode."""
    for stored in await drafts.of_player(host):
        if not stored.revision and decode(stored).mode == mode:
            return await load(stored.id, host)
    return await add(Opened(draft=Draft(mode=mode)), host)


async def latest(host: str, preferred: str, mode: DraftMode) -> Opened:
    """The preferred draft if there is one, or else the one saved last, or else an empty one."""
    theirs = await drafts.of_player(host)
    found = [each for each in theirs if each.id == preferred]
    found += [each for each in theirs if each.revision]
    return await (load(found[0].id, host) if found else blank(host, mode))
