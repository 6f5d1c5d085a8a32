"""Which game one tab shows, and whether the tab follows when its room starts another game."""

from weakref import WeakKeyDictionary

from rxgames.table.live import AnyGame, Tab
from rxgames.table.live.log import now
from rxgames.table.rooms import address, seating
from rxgames.table.rooms.challenges import play
from rxgames.table.rooms.challenges.live import LiveChallenge, challenge_of, sent_from
from rxgames.table.rooms.challenges.reducer import GRACE_SECONDS
from rxgames.table.rooms.live import LiveRoom, room_of
from rxgames.table.rooms.membership import Membership, memberships
from rxgames.table.rules.clock import Clock


class Visit:
    """One tab at one game, from arriving there until it goes to another."""

    def __init__(self, live: AnyGame, membership: Membership, invited_to: str) -> None:
        self.live = live
        self.room: LiveRoom | None = None
        self.membership = membership
        """The player's room. It is not the game's `room` while they play alone or see a replay."""
        self.player = membership.player
        self.challenge: LiveChallenge | None = None
        self.sent: tuple[LiveChallenge, ...] = ()
        """The links that the player has made from this game."""
        self.drawn: object = None
        """The `sources` from which the page's list of people was last drawn."""
        self._invited_to = invited_to
        self._groups = "", ""
        self._was_current = True
        self._followed = ""

    async def begin(self, tab: Tab) -> None:
        await self.refresh()
        self._was_current = not self.is_behind
        # A Tab outlives its page, and its visit would keep a game in memory despite the cache.
        for kept in (visits, memberships):
            for closed in [one for one in kept if not one.connected()]:
                del kept[closed]
        visits[tab], memberships[tab] = self, self.membership

    @property
    def company(self) -> tuple[LiveRoom | LiveChallenge, ...]:
        """The rooms and the challenge, if any, that the page follows in addition to its game."""
        return tuple(filter(None, (self.room, self.membership.room, self.challenge, *self.sent)))

    @property
    def is_member(self) -> bool:
        """Whether the player is in the game's room."""
        return bool(self.room and self.player in self.room.state.members)

    @property
    def is_behind(self) -> bool:
        """Whether the game's room has gone on without this member."""
        return bool(self.room and self.is_member and not self.room.is_at(self.live))

    def clock(self) -> tuple[Clock, float]:
        """The clock to show, and the time to read it at. A late racer's runs from the start."""
        live, race = self.live, self.challenge
        own, at = live.kind.clock(live.game), live.log.now()
        if race and race.state.one_clock:
            if (score := race.scores.get(live.party.creator)) and score.from_start:
                return Clock(score.seconds), at
            common = Clock(since=race.state.starts_at)
            if not live.finished and common.elapsed(now()) > own.elapsed(at) + GRACE_SECONDS:
                return common, now()
        return own, at

    async def refresh(self) -> None:
        """Notice that the game has got a room or a challenge, or that one was deleted."""
        live, membership = self.live, self.membership
        named = live.party.room, live.party.challenge
        if named != self._groups or any(one.log.outdated for one in self.company):
            self.room, self.challenge = await room_of(live), await challenge_of(live)
            self.sent, self._groups = await sent_from(live, self.player), named
        if self.room and self._counts(self.room):
            await membership.enter(self.room)
        await membership.refresh()

    async def keep_up(self, *, reviewing: bool) -> LiveRoom | None:
        """Do an open page's automatic work. Returns the room, if the page is to go to its game.

        The page follows only at the moment when its game stops being the current one. A member who
        is busy at that moment, or who arrives later, gets a notice instead.
        """
        await self.refresh()
        live, room = self.live, self.room
        if self.challenge:
            await play.keep_up(live, self.challenge, self.player)
        was_current, self._was_current = self._was_current, not self.is_behind
        if room and self.is_behind and self._followed != room.state.current:
            is_idle = was_current and not (reviewing or self._is_involved())
            if is_idle or address.is_abandoned(live, room):
                self._followed = room.state.current  # one try, since a race may be full
                return room
        if room:
            await seating.sit_if_free(live, room, self.player)
        return None

    def _counts(self, room: LiveRoom) -> bool:
        """Whether the game's room becomes the player's, in place of any that they are in."""
        own = self.membership.room
        if self.live.is_event or not own or room.state.strangers or room.id == self._invited_to:
            return not self.live.is_event
        return not self.live.finished and (len(room.state.members) > 1 or not own.is_gathering)

    def _is_involved(self) -> bool:
        """Whether the player is in the middle of this game, or has a rematch to accept."""
        live, party = self.live, self.live.party
        if self.player not in party.seats or live.untouched:
            return False
        room = self.room and self.room.state
        is_asked = room and room.kind == live.kind.name and self.player in room.reserved
        is_playing = not live.finished and (live.is_duel or self.player in party.movers)
        return is_playing or bool(live.is_duel and is_asked)


visits: WeakKeyDictionary[Tab, Visit] = WeakKeyDictionary()
