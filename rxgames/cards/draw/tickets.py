"""Single-use links, for a sheet that is printed and cut up."""

from collections.abc import Sequence

from rxgames.table.links import Link, link


def ticket_links(origin: str, game_id: str, tickets: Sequence[str]) -> tuple[Link, ...]:
    return tuple(link(origin, f"/draw?game={game_id}&ticket={ticket}") for ticket in tickets)
