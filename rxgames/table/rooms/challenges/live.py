"""A challenge in memory. It reads the scores once, for all the pages that show it.

A result comes only from its game's row, which is written with the move.
"""

import asyncio
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

import msgspec
import sqlalchemy as sa

from rxgames.table.live import AnyGame, Tab
from rxgames.table.live.game import games
from rxgames.table.live.log import encode
from rxgames.table.retry import retry_forever
from rxgames.table.rooms.challenges import reducer
from rxgames.table.rooms.challenges.reducer import Challenge, ChallengeAction, Enter, SentFrom
from rxgames.table.rooms.log import Group, GroupLog, Rules
from rxgames.table.rules.actions import Refused
from rxgames.table.rules.kind import UNFINISHED, Status
from rxgames.table.storage import store
from rxgames.table.storage.database import Unavailable
from rxgames.table.storage.schema import VOID

_READ_SECONDS = 0.5
_READ_SECONDS_PER_TAB = 0.01
_WAKE_SECONDS = 0.02
"""A crowd's pages are woken this far apart. All at once, they would hold up everyone's moves."""


class Score(msgspec.Struct, frozen=True):
    status: Status = "ready"
    percent: int = 0
    seconds: float = 0.0
    caveats: tuple[str, ...] = ()
    from_start: bool = False
    """Whether the time is that since the race's start, as the game's own clock began late."""

    @property
    def finished(self) -> bool:
        return self.status not in UNFINISHED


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
            found = await _read_scores(self.state)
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
            await share_progress([entry.game for entry in self.state.entries.values()])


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


async def _read_scores(challenge: Challenge) -> dict[str, Score]:
    """The score of each player whose game is stored, in the order in which they came."""
    game_ids = {player: entry.game for player, entry in challenge.entries.items()}
    rows = await store.progress([*game_ids.values(), challenge.original])
    sender, original = challenge.setup.by, rows.get(challenge.original)
    if original and original.status == "won":
        # The sender may have a copy as well. Of the two, the one that ended first counts.
        copy = rows.get(game_ids.get(sender, ""))
        if not copy or copy.status in UNFINISHED or original.played_at < copy.played_at:
            game_ids[sender] = original.id
    return {
        player: _score(challenge, player, rows[game])
        for player, game in game_ids.items()
        if game in rows
    }


async def share_progress(game_ids: Collection[str]) -> None:
    """Store how far those of these games have come that are played here, for the other workers."""
    logs = [live.log for live in map(games.get, game_ids) if live and live.is_open]
    if ahead := [log for log in logs if log.has_undescribed_moves and not log.outdated]:
        for log in ahead:
            log.has_undescribed_moves = False
        with suppress(Unavailable):  # a percentage may lag
            await store.describe_unfinished({log.id: encode(log.description()) for log in ahead})


def _score(challenge: Challenge, player: str, row: sa.Row[Any]) -> Score:
    if row.status != "won":
        status = "lost" if row.status == VOID else row.status
        return Score(status, _percent(row, challenge.entries[player].reported))
    seconds, caveats = row.seconds or 0.0, tuple(row.caveats.split())
    since_start = row.played_at - (challenge.starts_at or 0)
    is_late = challenge.one_clock and since_start > seconds + reducer.GRACE_SECONDS
    return Score("won", 100, since_start if is_late else seconds, caveats, is_late)


def _percent(row: sa.Row[Any], reported: int) -> int:
    """From the game if it is here and up to date, or else from its stored `Description`."""
    stored, live = msgspec.json.decode(row.description or "{}"), games.get(row.id)
    if live and live.log.length >= stored.get("length", 0):
        return live.kind.racing.percent(live.game)
    return reported if stored.get("percent") is None else stored["percent"]
