"""What can happen in a draw. Cards count from 0 here, and from 1 wherever people read them."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

import msgspec
from msgspec.structs import replace

from rxgames.table import Action

Mode = Literal["quick", "prizes", "names"]
"""What the labels are: a win or a blank, the host's prizes or a blank, or the entrants' names."""

Pickers = Literal["anyone", "links", "host"]

BLANK = ""

NAME_DELETED = "—"
"""Stands for a name that its player has deleted. The rules refuse a guest's pick without a name."""


class Audience(msgspec.Struct, frozen=True, omit_defaults=True):
    """Who can win a prize. With no `groups`, everyone can."""

    groups: tuple[str, ...] = ()
    excluded: bool = False
    """Whether the prize is for everyone but these groups."""

    @classmethod
    def of(cls, groups: Iterable[str], excluded: bool = False) -> "Audience":
        """The one form that is stored for these groups, in whatever order they were chosen."""
        named = tuple(sorted(set(groups) - {""}))
        return cls(named, excluded and bool(named))

    def count(self, sizes: Counter[str]) -> int:
        """How many can win, given the size of each group."""
        named = sum(sizes[group] for group in self.groups)
        return named if self.groups and not self.excluded else sizes.total() - named


EVERYONE = Audience()


class Prize(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    quantity: int
    group: str = ""
    """The one group that can win it, if there is just one."""
    picture: str = ""
    """The id of a picture."""
    among: Audience = EVERYONE
    """Who can win it, if that is not one group."""

    @property
    def audience(self) -> Audience:
        return Audience((self.group,)) if self.group else self.among

    def limited_to(self, audience: Audience) -> "Prize":
        if len(audience.groups) == 1 and not audience.excluded:
            return replace(self, group=audience.groups[0], among=EVERYONE)
        return replace(self, group="", among=audience)


class Entrant(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    detail: str = ""
    """What stands under the name, such as a department. Those who share one are a group."""
    cells: tuple[str, ...] = ()
    """The entrant's whole row, in a draw that has no folder of `cells`."""
    row: int = -1
    """Where the entrant's whole row is in the draw's `cells`; -1 if the host added the entrant."""
    guest: int = 0
    """The entrant's number in the draw's sign-up, if they came by that."""


class NewDraw(Action, frozen=True):
    """Sets a draw up. A draw has either `labels`, one on each card, or `entrants`."""

    mode: Mode
    prizes: tuple[Prize, ...]
    labels: tuple[str, ...]
    salt: str
    title: str = ""
    pickers: Pickers = "host"
    tickets: tuple[str, ...] = ()
    """The secrets of the single-use links."""
    entrants: tuple[Entrant, ...] = ()
    """In a random order. A card gets its entrant only when it is drawn; see `lottery`."""
    headings: tuple[str, ...] = ()
    """The column headings for the entrants' `cells`."""
    secret: str = ""
    """Never published. The keys of the entrants and of the host's remote are made from it."""
    rehearsal: bool = False
    logo: str = ""
    background: str = ""
    """The ids of the logo and the background picture."""
    cells: str = ""
    """The id of the folder that has the entrants' whole rows."""
    draft: str = ""
    """The id of the draft that a rehearsal is of."""

    @property
    def cards(self) -> int:
        return len(self.entrants or self.labels)


class Claim(Action, frozen=True):
    """Someone opens a single-use link. It is used up by their next pick, even the host's."""

    ticket: str


class Pick(Action, frozen=True):
    card: int
    name: str = ""
    for_another: bool = False
    """Whether a remote typed someone else's name. That name stays when the remote's player goes."""

    def anonymous(self) -> "Pick":
        return self if self.for_another else replace(self, name=self.name and NAME_DELETED)


class PassOver(Action, frozen=True):
    """The winner on this card is absent, so their prize is to be drawn again."""

    card: int


class Advance(Action, frozen=True):
    """The host presses Space. `step` names the game's step, so a press sent twice counts once."""

    step: int
    name: str = ""
    """The name of the person whose turn it is, in a draw with prizes on the cards."""


class Plan(Action, frozen=True):
    """How many winners one press draws, and whether the shuffle lasts until a second press."""

    count: int
    hold: bool


class ShowWinners(Action, frozen=True):
    """Puts the board of all the winners on the stage, or takes it down."""

    shown: bool


class AddPrize(Action, frozen=True):
    prize: Prize


class ChoosePrize(Action, frozen=True):
    """This prize is drawn next."""

    prize: int


class LimitPrize(Action, frozen=True):
    """Sets who can win what is left of this prize: one `group`, or else those `among`."""

    prize: int
    group: str
    among: Audience = EVERYONE


class MarkAbsent(Action, frozen=True):
    entrant: int
    absent: bool


class AllowLookup(Action, frozen=True):
    """Whether anyone with the link may ask if a name is on the list, before the end or after it."""

    allowed: bool


class TakeRemote(Action, frozen=True):
    """Someone opens the host's remote link, and can then do all that the host can."""

    key: str


class DropRemotes(Action, frozen=True):
    """Revokes every remote's access, and changes the remote link."""


class Close(Action, frozen=True):
    """Ends the draw and publishes its receipt."""

    cancelled: bool = False
    everyone: bool = False
    """Whether to publish the names of those who won nothing."""


Change = AddPrize | ChoosePrize | LimitPrize | MarkAbsent
_Stage = Advance | Plan | ShowWinners
Move = Claim | Pick | PassOver | _Stage | Change | AllowLookup | TakeRemote | DropRemotes | Close
