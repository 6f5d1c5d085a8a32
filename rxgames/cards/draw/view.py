"""What anyone may know about a draw. The host is told no more about the outcome than a guest."""

import msgspec

from rxgames.cards.draw.actions import Audience, Mode, Pickers, Prize
from rxgames.cards.draw.game import MAX_LAID_OUT, Cue, Ending, Event, Game, Turn
from rxgames.cards.draw.receipts.keys import results_key
from rxgames.cards.draw.reducer import obstacle
from rxgames.table import Status
from rxgames.ui.words import Words, first_few, joined, say

_CHANGES_SHOWN = 6
_MOST_LISTED = 6


class Terms(msgspec.Struct, frozen=True):
    """The part of a view that no pick changes."""

    mode: Mode = "quick"
    title: str = ""
    cards: int = 0
    laid_out: bool = True
    prizes: tuple[Prize, ...] = ()
    pickers: Pickers = "host"
    fingerprint: str = ""
    hosting: bool = False
    own: bool = False
    """Whether the viewer sealed the draw. A remote is `hosting` too, but cannot delete it."""
    lottery: bool = False
    """Whether this is a draw among entrants, in which the host can make changes."""
    private: bool = False
    """Whether the host can keep the names of those who won nothing to themselves."""
    rehearsal: bool = False
    logo: str = ""
    background: str = ""
    lookup: bool = False
    audiences: tuple[Audience, ...] = ()
    """Who can win each prize."""
    key: str = ""
    """With this, the host's stage fetches the entrants' names."""
    draft: str = ""
    """The draft that the viewer is rehearsing."""


class Standing(msgspec.Struct, frozen=True):
    news: Words = Words("", "")
    left: tuple[int, ...] = ()
    unwon: int = 0
    may_pick: bool = False
    own: int = -1
    """The card that the viewer picked last."""
    ending: Ending = ""
    labels: tuple[str, ...] = ()
    """The labels of all the cards on the cloth, once the draw has ended."""
    next: int = -1
    """The index of the prize that is drawn next."""
    eligible: int = -1
    """How many entrants can win that prize. -1 if there are no entrants, or it is kept back."""
    cue: Cue = ""
    step: int = 0


class Desk(msgspec.Struct, frozen=True):
    """The host's settings, which seldom change."""

    count: int = 1
    hold: bool = False
    remotes: int = 0
    absent: int = 0
    changes: int = 0
    latest: tuple[Words, ...] = ()
    """The last few changes, the newest first."""


class View(msgspec.Struct, frozen=True):
    status: Status
    terms: Terms
    turns: tuple[Turn, ...]
    standing: Standing
    told: tuple[Turn, ...]
    desk: Desk
    cast: tuple[tuple[str, str], ...]
    """In the sealed order, so a page gets it only through `on_stage`."""


def view(game: Game, viewer: str = "") -> View:
    setup, hosting = game.setup, game.is_host(viewer)
    laid_out = setup.cards <= MAX_LAID_OUT
    terms = Terms(
        mode=setup.mode,
        title=setup.title,
        cards=setup.cards,
        laid_out=laid_out,
        prizes=game.prizes,
        pickers=setup.pickers,
        fingerprint=game.fingerprint,
        hosting=hosting,
        own=viewer == setup.by,
        lottery=bool(setup.entrants),
        private=bool(setup.secret),
        rehearsal=setup.rehearsal,
        logo=setup.logo,
        background=setup.background,
        lookup=game.lookup,
        audiences=tuple(prize.audience for prize in game.prizes),
        key=results_key(setup, game.remotes_dropped) if hosting and setup.entrants else "",
        draft=setup.draft if viewer == setup.by else "",
    )
    standing = Standing(
        news=_news(game, viewer),
        left=game.left,
        unwon=sum(game.left),
        may_pick=obstacle(game, viewer) is None,
        own=game.picked.get(viewer, (-1,))[-1],
        ending=game.ending,
        labels=setup.labels if game.ending and laid_out else (),
        next=-1 if (rank := game.next_prize) is None else rank,
        eligible=_eligible(game, hosting),
        cue=game.cue,
        step=game.step,
    )
    latest = tuple(_change_note(game, one, viewer) for one in game.changes[-_CHANGES_SHOWN:][::-1])
    counts = len(game.remotes), len(game.absent), len(game.changes)
    desk = Desk(game.count, game.hold, *counts, latest)
    cast = game.cast if hosting else ()
    return View(status(game, viewer), terms, game.turns, standing, game.told, desk, cast)


def on_stage(game: Game) -> list[tuple[str, str]]:
    """The name and detail of each entrant who is present, for the host's stage.

    They are in order of name, which tells nothing of the sealed order.
    """
    cast = view(game, game.setup.by).cast
    return sorted(one for at, one in enumerate(cast) if at not in game.absent)


def _eligible(game: Game, hosting: bool) -> int:
    """A guest is not told how many are left in a group, which would show where an absentee is."""
    if (rank := game.next_prize) is None or not game.setup.entrants:
        return -1
    count = game.chances(rank)
    return count if hosting or not count or not game.prizes[rank].audience.groups else -1


def status(game: Game, viewer: str) -> Status:
    if not game.ending:
        return "ready" if game.setup.mode == "quick" and not game.turns else "playing"
    if game.ending == "cancelled" or not game.turns:
        return "draw"
    if game.setup.mode == "quick":
        return "won" if any(turn.prize for turn in game.turns) else "lost"
    is_guest = not game.is_host(viewer) and viewer in game.picked
    missed = is_guest and not game.turn(game.picked[viewer][-1]).prize
    return "lost" if missed else "won"


def _news(game: Game, viewer: str) -> Words:
    if game.setup.mode == "quick":
        return _quick_news(game, viewer)
    reason, is_host = obstacle(game, viewer), game.is_host(viewer)
    if reason and game.ending != "cancelled" and not is_host and viewer in game.picked:
        return _own_news(game, viewer)
    if game.ending:
        return say(f"draw.{game.ending}")
    if game.setup.mode == "names" and reason in (None, "draw.host_picks"):
        prompt = _next_up(game, game.next_prize or 0, is_host)
    elif is_host and not reason and (ticket := game.ticket(viewer)):
        prompt = say("draw.host_uses_slip", number=game.setup.tickets.index(ticket) + 1)
    else:
        prompt = say(reason or _invitation(game, viewer))
    if game.turns and (game.setup.mode == "names" or is_host):
        return say("draw.then", first=_outcome(game, game.told[-1]), second=prompt)
    return prompt


def _change_note(game: Game, change: Event, viewer: str) -> Words:
    """Describe a change. Only the host's screens, including the stage, name an absentee."""
    if change.word in ("absent", "present"):
        entrant = game.setup.entrants[change.at]
        name = f"{entrant.name} ({entrant.detail})" if entrant.detail else entrant.name
        who = name if game.is_host(viewer) else say("draw.an_entrant")
        return say(f"draw.change_{change.word}", name=who)
    prize, word = change.prize, change.word
    if word == "limit" and (prize.audience.excluded or not prize.audience.groups):
        word = "except" if prize.audience.excluded else "open"
    groups = first_few(prize.audience.groups, _MOST_LISTED)
    return say(f"draw.change_{word}", prize=prize.name, quantity=prize.quantity, group=groups)


def _own_news(game: Game, guest: str) -> Words:
    """Several people may share a phone, so "you" is said only of its one card and slip."""
    cards, ticket = game.picked[guest], game.claims.get(guest)
    if len(cards) == 1 and (not ticket or game.used.get(ticket) == cards[0]):
        prize = game.turn(cards[0]).prize
        return say("draw.you_won", prize=prize) if prize else say("draw.you_missed")
    names = {event.at: event.name for event in game.record if event.word == "pick"}
    lines = [
        say("draw.wins" if turn.prize else "draw.misses", name=names[turn.card], prize=turn.prize)
        for turn in map(game.turn, cards[: -_MOST_LISTED - 1 : -1])
    ]
    return joined("\n", lines)


def _next_up(game: Game, rank: int, is_host: bool) -> Words:
    prize = game.prizes[rank]
    if game.setup.entrants and not game.chances(rank):
        return say("draw.nobody_eligible" if is_host else "draw.nobody_left", prize=prize.name)
    if not prize.audience.groups:
        return say("draw.next_up", prize=prize.name)
    key = "draw.next_but_group" if prize.audience.excluded else "draw.next_in_group"
    return say(key, prize=prize.name, group=first_few(prize.audience.groups, _MOST_LISTED))


def _invitation(game: Game, viewer: str) -> str:
    if not game.is_host(viewer):
        return "draw.guest_prompt"
    if game.setup.pickers == "links":
        return "draw.host_prompt_links"
    return "draw.pick_one" if game.setup.pickers == "host" or game.turns else "draw.host_prompt"


def _outcome(game: Game, turn: Turn) -> Words:
    if turn.passed:
        return say("draw.was_passed", name=turn.name)
    if len(game.turns) > 1 and game.turns[-2].step == turn.step:
        count = sum(other.step == turn.step for other in game.turns)
        return say("draw.many_win", count=count, prize=turn.prize)
    if turn.name:
        key = "draw.wins" if turn.prize else "draw.misses"
    else:
        key = "draw.card_wins" if turn.prize else "draw.card_misses"
    return say(key, name=turn.name, number=turn.card + 1, prize=turn.prize)


def _quick_news(game: Game, viewer: str) -> Words:
    winners = game.prizes[0].quantity
    if game.ending:
        found = winners - game.left[0]
        key = "draw.quick_none" if game.turns else "draw.quick_revealed"
        return say("draw.quick_end" if found else key, found=found, count=len(game.turns))
    if game.turns:
        last = game.turns[-1]
        key = "draw.quick_win" if game.left[0] else "draw.quick_last_win"
        return say(key if last.prize else "draw.quick_miss", number=last.card + 1)
    if reason := obstacle(game, viewer):
        return say(reason)
    return say("draw.quick_ready", count=winners, cards=game.setup.cards)
