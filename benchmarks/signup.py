"""500 guests sign up for a draw at the same moment over the socket, and then learn its result."""

import asyncio
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks import harness, report
from rxgames.cards.draw.signup.state import SignUpState
from rxgames.cards.draw.state import DrawState
from rxgames.site.capacity import raise_file_limit
from tests.cards.crowd import PATIENCE, Organiser
from tests.support.client import Client
from tests.support.cluster import postgres
from tests.support.server import Server, site, worker

GUESTS = 500
_PRIZES = 50


def main() -> None:
    raise_file_limit()  # for the guests' own connections
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        with site(harness.HOME, scratch) as server:
            asyncio.run(_evening(server, "SQLite"))
        with postgres() as running:
            server = worker(harness.HOME, scratch, RXGAMES_DATABASE_URL=running.url)
            with server:
                asyncio.run(_evening(server, "PostgreSQL"))


async def _evening(server: Server, database: str) -> None:
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(Organiser(server))
        await host.prepare("names", prizes=f"Tea × {_PRIZES}")
        await host.send("arrange_signup", draft_id=host["form"]["id"], what="open", on=True)
        await host.until(lambda: host["door"])
        address = host["door"]["stage"].partition("&")[0]

        async def sign_up(number: int) -> Client:
            guest = Client(server, SignUpState, address, patience=PATIENCE)
            await stack.enter_async_context(guest)
            await guest.send("join", form={"name": f"Guest {number}"})
            await guest.until(lambda: guest["alert"] or (guest["sight"] or {}).get("ticket"))
            return guest

        start = time.monotonic()
        results = await asyncio.gather(*map(sign_up, range(GUESTS)), return_exceptions=True)
        seconds = time.monotonic() - start
        guests = [one for one in results if isinstance(one, Client) and not one["alert"]]
        told = await _draw(server, host, guests)

    what, failed = f"{GUESTS} guests on {database}", GUESTS - sum(not g.troubles for g in guests)
    wrong = told - Counter(won=_PRIZES, lost=GUESTS - _PRIZES)
    report.figure(f"{what}: failed to sign up", failed, "guests", most=0)
    report.figure(f"{what}: the last one is signed up after", round(seconds, 1), "s")
    report.figure(f"{what}: told a wrong result", wrong.total(), "guests", most=0)


async def _draw(server: Server, host: Organiser, guests: list[Client]) -> Counter[str]:
    """Draw every prize at once, and count what the phones then show."""
    await host.send("refresh", draft_id=host["form"]["id"])
    async with Client(server, DrawState, f"/draw?game={await host.seal()}", host.secret) as desk:
        await desk.move("plan", count=_PRIZES, hold=False)
        await desk.move("advance", step=desk["standing"]["step"])

    async def result(guest: Client) -> str:
        await guest.until(lambda: guest["sight"]["ticket"]["standing"] not in ("in", "sealed"))
        return guest["sight"]["ticket"]["standing"]

    return Counter(await asyncio.gather(*map(result, guests)))


if __name__ == "__main__":
    main()
