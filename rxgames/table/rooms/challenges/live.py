"""A challenge in memory. It reads the scores once, for all the pages that show it."""

import asyncio
from collections.abc import Collection, Mapping
from contextlib import suppress

from rxgames.table.live import AnyGame, Tab
from rxgames.table.retry import retry_forever
from rxgames.table.rooms.challenges import reducer, scores
from rxgames.table.rooms.challenges.reducer import Challenge, ChallengeAction, Enter, SentFrom
from rxgames.table.rooms.challenges.scores import Score
from rxgames.table.rooms.log import Group, GroupLog, Rules
from rxgames.table.rules.actions import Refused

_READ_SECONDS = 0.5
_READ_SECONDS_PER_TAB = 0.01
_WAKE_SECONDS = 0.02
"""A crowd's pages are woken this far apart. All at once, they would hold up everyone's moves."""


class LiveChallenge(Group[Challenge]):
    rules = Rules(reducer.OpenChallenge, ChallengeAction, Challenge, reducer.reduce, new_game=Enter)

    def __init__(self, log: GroupLog[Challenge]) -> None:
        super().__init__(log)
        self.scores: Mapping[str, Score] = {}
        self.edition = 0
        """Goes up whenever the standings may have changed."""
        self._reading = asyncio.Lock()
        self._news = asyncio.Event()

    @property
    def address(self) -> str:
        return f"/{self.state.setup.kind}?room={self.id}"

    @property
    def winner(self) -> str:
        """Who has won a race, or nobody yet. A win with help waits for those who still play."""
        first = self.in_order()[0] if self.state.setup.race and self.scores else ""
        if not (first and self.scores[first].status == "won"):
            return ""
        others_play = any(one.status == "playing" for one in self.scores.values())
        return "" if self.scores[first].caveats and others_play else first

    def in_order(self) -> list[str]:
        """The players, the best first: finishers by their time, then the rest by their progress."""

        def rank(player: str) -> tuple[bool, bool, float]:
            score, onlookers = self.scores[player], self.state.onlookers
            won, helped = score.status == "won", bool(score.caveats) or player in onlookers
            return not won, won and helped, score.seconds if won else -score.percent

        return sorted(self.scores, key=rank)

    def has_finished(self, player: str) -> bool:
        return self.scores.get(player, Score()).finished

    def listed(self, here: frozenset[str]) -> Collection[str]:
        return {*self.state.entries, self.state.setup.by}

    async def read_scores(self) -> None:
        async with self._reading:  # so that an earlier answer cannot replace a later one
            found = await scores.read(self.state)
            if found != self.scores:
                self.scores = found
                self.wake()

    def wake(self, but: Tab | None = None) -> None:
        self.edition += 1
        if self.state.setup.race or len(self._tabs) <= reducer.MAX_RACERS:
            super().wake(but)
        else:
            self._news.set()

    def _changed(self, but: Tab | None = None) -> None:
        if not self.state.entries.keys() <= self.people.profiles.keys():
            self._people_changed()
        self.wake()

    async def _track(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(super()._track())
            tasks.create_task(retry_forever(self._keep_reading))
            while await self._news.wait():
                self._news.clear()
                for tab in self._tabs.copy():
                    tab.wake()
                    await asyncio.sleep(_WAKE_SECONDS)

    async def _keep_reading(self) -> None:
        while True:
            await self.read_scores()
            await asyncio.sleep(max(_READ_SECONDS, _READ_SECONDS_PER_TAB * len(self._tabs)))
            await scores.share_progress([entry.game for entry in self.state.entries.values()])


async def find(challenge_id: str) -> LiveChallenge | None:
    """None if the id belongs to a room, or to nothing. An open one keeps its own scores fresh."""
    if (challenge := await LiveChallenge.find(challenge_id)) and not challenge.is_open:
        await challenge.read_scores()
    return challenge


async def challenge_of(live: AnyGame) -> LiveChallenge | None:
    return await find(live.party.challenge)


async def sent_from(live: AnyGame, player: str) -> tuple[LiveChallenge, ...]:
    """The links that the player has made from this game, in the order of their making."""
    found = [await find(one) for one in live.party.sent]
    own = tuple(one for one in found if one and one.state.setup.by == player)
    for challenge in own:
        if not challenge.state.original:  # an older release made it
            with suppress(Refused):
                await challenge.play(SentFrom(live.id, by=player))
    return own
