"""What a guest's phone and the stage show of a sign-up. A guest is told only their own entry."""

from typing import Literal, NamedTuple

import msgspec

from rxgames.cards.draw.drafts.draft import GUEST
from rxgames.cards.draw.drafts.store import Opened
from rxgames.cards.draw.game import Game
from rxgames.cards.draw.setups import masked
from rxgames.table.storage.signups import SignUp
from rxgames.ui.words import Words, say

ADDRESS = "/signup?code={}"

_ON_STAGE = 60

Standing = Literal["held", "out", "in", "sealed", "won", "passed", "lost", "void"]


class Ticket(msgspec.Struct, frozen=True):
    """A guest's own entry."""

    name: str
    standing: Standing
    prize: str = ""


class Arrival(msgspec.Struct, frozen=True):
    number: int
    name: str


class Sight(msgspec.Struct, frozen=True):
    title: str = ""
    open: bool = False
    ticket: Ticket | None = None
    news: Words | None = None

    staged: bool = False
    """Whether this is the host's stage. Only that gets the fields below."""
    count: int = 0
    arrivals: tuple[Arrival, ...] = ()
    """The latest names that may be shown, the last one first."""
    game: str = ""


class Roll(NamedTuple):
    """A sign-up at one moment. All of its pages share this."""

    signup: SignUp
    title: str
    tickets: dict[str, Ticket]
    """By player, in the order of arrival."""


def of_draft(signup: SignUp, opened: Opened) -> Roll:
    rows, tickets = {row.key: row for row in opened.rows()}, {}
    unchecked = {row.key for row in opened.guests() if row.reason}
    for guest in signup.guests:
        row = rows[f"{GUEST}{guest.number}"]
        standing = "held" if row.key in unchecked else "in" if row.included else "out"
        tickets[guest.player] = Ticket(masked(row.name), standing)
    return Roll(signup, opened.draft.title.text, tickets)


def of_draw(signup: SignUp, game: Game) -> Roll:
    entrants = game.setup.entrants
    places = {entrant.guest: at for at, entrant in enumerate(entrants) if entrant.guest}
    turns = {taken.entrant: game.turns[taken.turn] for taken in game.taken.values()}
    is_over = bool(game.ending) or game.next_prize is None
    tickets = {}
    for guest in signup.guests:
        if (at := places.get(guest.number)) is None:
            ticket = Ticket(guest.name, "out")
        elif game.ending == "cancelled":
            ticket = Ticket(entrants[at].name, "void")
        elif turn := turns.get(at):
            ticket = Ticket(turn.name, "passed" if turn.passed else "won", turn.prize)
        else:
            waiting = "out" if at in game.absent else "lost" if is_over else "sealed"
            ticket = Ticket(entrants[at].name, waiting)
        tickets[guest.player] = ticket
    return Roll(signup, game.setup.title, tickets)


def sight(roll: Roll | None, player: str, *, stage: bool) -> Sight:
    if not roll:
        return Sight(news=say("signup.gone"))
    signup = roll.signup
    closed = None if signup.open else say("signup.closed")
    if stage and player == signup.host:
        pairs = ((guest, roll.tickets[guest.player]) for guest in reversed(signup.guests))
        shown = [Arrival(guest.number, one.name) for guest, one in pairs if one.standing == "in"]
        latest, game = tuple(shown[:_ON_STAGE]), signup.game or ""
        return Sight(roll.title, signup.open, None, closed, True, len(shown), latest, game)
    if not (ticket := roll.tickets.get(player)):
        return Sight(roll.title, signup.open, news=closed)
    return Sight(roll.title, False, ticket, say(f"signup.is_{ticket.standing}", prize=ticket.prize))
