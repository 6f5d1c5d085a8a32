"""What can be downloaded from a draw: its results, its published files, its single-use links."""

from typing import Any, Literal

import reflex as rx
from reflex.event import EventSpec

from rxgames.cards.draw.entrants import search
from rxgames.cards.draw.kind import DRAW
from rxgames.cards.draw.receipts import keys
from rxgames.cards.draw.receipts.verifier import verdict_of
from rxgames.cards.draw.results import downloads
from rxgames.cards.draw.setups import masked
from rxgames.table import Refused, limits, live, one_of, pool
from rxgames.table.links import Link
from rxgames.table.state import Visitor
from rxgames.ui.events import save
from rxgames.ui.words import LANGUAGES, Words, say

# An answer reveals whether someone entered the draw, so looking up many names is limited.
_lookups_by_player = limits.Rate(10, 60, "draw.too_many_lookups")
_lookups_by_address = limits.Rate(400, 600, "draw.too_many_lookups")


class DownloadsState(Visitor, rx.State):
    verdict: rx.Field[Words | None] = rx.field(None)
    code: rx.Field[str] = rx.field("")
    listed: rx.Field[str] = rx.field("")
    """The name that a guest has asked about, if it is on the list."""
    proofs: rx.Field[tuple[search.Proof, ...]] = rx.field(())
    links: rx.Field[tuple[Link, ...]] = rx.field(())
    checks: rx.Field[int] = rx.field(0)
    """Counts the checks, so that the page forgets what was wrong with an earlier file."""

    @rx.event
    async def save_results(self, draw_id: str, language: str) -> EventSpec:
        game = (await live.find(DRAW, draw_id)).game
        language = one_of(language, LANGUAGES, "lang")
        if not game.is_host(self._player()):
            return save(downloads.RESULTS.address(draw_id, lang=language))
        key = keys.results_key(game.setup, game.remotes_dropped)
        return save(downloads.WORKBOOK.address(draw_id, lang=language, key=key))

    @rx.event
    async def save_published(self, draw_id: str, file: Literal["sealed", "receipt"]) -> EventSpec:
        await downloads.ended(draw_id)
        download = downloads.SEALED if file == "sealed" else downloads.RECEIPT
        return save(download.address(draw_id))

    @rx.event
    async def find_entry(self, draw_id: str, form: dict[str, str]) -> None:
        """Say whether a name is on the list. The host also gets its place in the sealed file."""
        self._set(proofs=(), listed="")
        if not form:  # the sheet has just opened
            return
        game = (await live.current(DRAW, draw_id)).game
        name = masked(form.get("name", "")[:200])
        if game.is_host(self._player()):
            self.proofs = search.proofs(game, name)
            return
        await _lookups_by_player.spend(self._player())
        await _lookups_by_address.spend(self.router.session.client_ip)
        if not game.lookup:
            raise Refused("draw.lookup_is_off")
        search.proofs(game, name)
        self.listed = name

    @rx.event
    async def check(self, draw_id: str, given: dict[str, str]) -> None:
        """Check the draw's own receipt. `given` has the code of one that was uploaded, if any."""
        self.verdict, self.checks = None, self.checks + 1
        found = await downloads.once(verdict_of, draw_id)
        key = "receipt.matches" if given.get("code") == found.code else "receipt.holds"
        self._set(verdict=say(key, picks=found.picks, cards=found.cards), code=found.code)

    @rx.event
    async def show_links(self, draw_id: str) -> Any:
        self.links = ()
        yield
        with self._refusals():
            game, player = (await live.find(DRAW, draw_id)).game, self._player()
            if not game.is_host(player):
                raise Refused("table.host_only")
            # Making the QR codes costs as much as an upload.
            await limits.upload(player, self.router.session.client_ip)
            origin, tickets = self.router.url.origin, game.setup.tickets
            self.links = await pool.slow.run(downloads.ticket_links, origin, draw_id, tickets)
