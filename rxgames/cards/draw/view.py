"""What anyone may know about a draw. The host is told no more about the outcome than a guest."""

import msgspec

from rxgames.cards.draw.actions import Audience, Mode, Pickers, Prize
from rxgames.cards.draw.game import MAX_LAID_OUT, Cue, Ending, Game, Turn
from rxgames.cards.draw.receipts.keys import results_key
from rxgames.cards.draw.reducer import obstacle
from rxgames.cards.draw.results.news import change_note, news
from rxgames.table import Status
from rxgames.ui.words import Words

_CHANGES_SHOWN = 6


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
        news=news(game, viewer),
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
    latest = tuple(change_note(game, one, viewer) for one in game.changes[-_CHANGES_SHOWN:][::-1])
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
