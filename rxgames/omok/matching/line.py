"""The rules of the line in which visitors wait for an opponent. They read no clock."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from rxgames.omok.rules.board import Rule

Step = Literal["waiting", "offered", "accepted", "matched", "missed"]

ANSWER_SECONDS = 20
_RENEW_SECONDS = 2
PRESENT_SECONDS = 6
"""A ticket counts for this long after a page has renewed it."""
RELOAD_SECONDS = 5
"""How long an offer waits for a player who is no longer present."""
KEEP_SECONDS = 60
"""How long the place in the line waits for them."""


class Ticket(msgspec.Struct, frozen=True, omit_defaults=True):
    """A player's search. They have one, however many tabs they have open."""

    rule: Rule
    since: float
    present_until: float
    step: Step = "waiting"
    partner: str = ""
    deadline: float = 0
    """When the offer ends or, once `matched`, the wait for both to sit down."""
    tab: str = ""
    """The tab that has accepted. Only that one goes to the game."""
    game: str = ""
    let_down: bool = False
    """Whether the last offer came to nothing because of the other player."""


Line = dict[str, Ticket]


def join(line: Line, now: float, player: str, rule: Rule) -> Line:
    ticket = line.get(player)
    if ticket and ticket.step != "missed" and (ticket.partner or ticket.rule == rule):
        return line
    return line | {player: Ticket(rule, now, now + PRESENT_SECONDS)}


def leave(line: Line, _now: float, player: str) -> Line:
    return {one: ticket for one, ticket in line.items() if one != player}


def note_page(line: Line, now: float, player: str, tab: str, is_open: bool) -> Line:
    """An open page shows that its player is still there.

    After one has closed, the ticket counts again if the player has another, or reloads this one.
    """
    ticket = line.get(player)
    if not ticket or ticket.tab not in ("", tab):
        return line
    until = now + PRESENT_SECONDS if is_open else min(now, ticket.present_until)
    is_fresh = is_open and until - ticket.present_until < _RENEW_SECONDS
    return line if is_fresh else line | {player: replace(ticket, present_until=until)}


def accept(line: Line, now: float, player: str, tab: str) -> Line:
    ticket = line.get(player)
    if not ticket or ticket.step != "offered":
        return line
    accepted = replace(ticket, step="accepted", tab=tab, present_until=now + PRESENT_SECONDS)
    return line | {player: accepted}


def agreed(line: Line, player: str) -> bool:
    """Whether the player and their partner have both accepted, and have no game yet."""
    ticket = line.get(player)
    return bool(ticket and ticket.step == line.get(ticket.partner, ticket).step == "accepted")


def match(line: Line, now: float, player: str, game: str) -> Line:
    if not agreed(line, player):
        return line
    return line | {
        one: replace(line[one], step="matched", game=game, deadline=now + ANSWER_SECONDS)
        for one in (player, line[player].partner)
    }


def waiting(line: Line, now: float) -> list[str]:
    """Those who could be offered a game now, in the order in which they came."""
    ready = (one for one, it in line.items() if it.step == "waiting" and it.present_until > now)
    return sorted(ready, key=lambda one: (line[one].since, one))


def settled(line: Line, now: float) -> Line:
    """End the offers that are over, then pair those who want the same rule."""
    kept = {one: it for one, it in line.items() if now < it.present_until + KEEP_SECONDS}
    line = {one: _after_offer(kept, now, one) for one in kept}
    unpaired: dict[Rule, str] = {}
    for player in waiting(line, now):
        rule = line[player].rule
        if other := unpaired.pop(rule, ""):
            for one, partner in ((player, other), (other, player)):
                deadline = now + ANSWER_SECONDS
                line[one] = replace(line[one], step="offered", partner=partner, deadline=deadline)
        else:
            unpaired[rule] = player
    return line


def _after_offer(line: Line, now: float, player: str) -> Ticket:
    """Whoever lets an offer pass stops looking. The other keeps their place in the line."""
    ticket = line[player]
    if not ticket.partner or (ticket.step == "matched" and now < ticket.deadline):
        return ticket
    unpaired = Ticket(ticket.rule, ticket.since, ticket.present_until, let_down=True)
    is_late = now >= ticket.deadline
    if _has_gone(ticket, now) or (is_late and ticket.step == "offered"):
        return replace(unpaired, step="missed")
    partner = line.get(ticket.partner)
    if is_late or not partner or partner.partner != player or _has_gone(partner, now):
        return unpaired
    is_away = ticket.present_until <= now  # then their acceptance must not start a game
    return replace(ticket, step="offered", tab="") if is_away else ticket


def _has_gone(ticket: Ticket, now: float) -> bool:
    return now >= ticket.present_until + RELOAD_SECONDS
