"""The one class that runs rooms and challenges. Each is a stored log with a pure reducer."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import msgspec
from msgspec.structs import replace

from rxgames.table.cache import Cache
from rxgames.table.live.base import Live
from rxgames.table.live.log import Log, Unreadable, encode, is_id, new_id, now, replaying
from rxgames.table.rules.actions import Action
from rxgames.table.storage import store

State = TypeVar("State")


class Rules(NamedTuple, Generic[State]):
    first: type[Action]
    actions: Any
    """The union of the actions that may follow the `first`."""
    begin: Callable[[Any], State]
    reduce: Callable[[State, Any], State]
    new_game: type[Any]
    """The action that brings a game in. A log is pruned together with the last such game."""


class GroupLog(Log, Generic[State]):
    def __init__(self, log_id: str, rules: Rules[State], setup: Action) -> None:
        super().__init__(log_id, setup)
        self._rules = rules
        self._decoder = msgspec.json.Decoder(rules.actions)  # a union is slow to prepare
        self.state = rules.begin(setup)

    async def append(self, action: Any) -> bool:
        action = self._stamped(action)
        state = self._rules.reduce(self.state, action)
        if state == self.state:
            return False
        body = encode(action)
        new_game = action.game if isinstance(action, self._rules.new_game) else None
        await self._save(action, body, store.append_to_room(self.id, self.length, body, new_game))
        self.state = state
        return True

    async def _read(self, start: int) -> Sequence[str]:
        return await store.read_room(self.id, start)

    def _replay_one(self, body: str) -> Action:
        action = self._decoder.decode(body)
        self.state = self._rules.reduce(self.state, action)
        return action


class Group(Live[GroupLog[State]]):
    """A room or a challenge in memory. They are stored alike, so one kind of link opens either."""

    rules: ClassVar[Rules[Any]]

    @property
    def state(self) -> State:
        return self.log.state

    async def play(self, action: Action) -> None:
        await self.record(lambda: action)

    @classmethod
    async def create(cls, setup: Action, game_id: str) -> Self:
        """Store a new log, which is pruned together with that game until it has a later one."""
        group = cls(GroupLog(new_id(), cls.rules, replace(setup, at=now())))
        await store.create_room(group.id, encode(group.log.last), game_id)
        return groups.add(group.id, group)

    @classmethod
    async def find(cls, group_id: str) -> Self | None:
        """As it is stored now. None if the id belongs to the other sort of log, or to nothing.

        An unreadable log counts as nothing, so that its games still open.
        """
        with suppress(Unreadable):
            if isinstance(group := groups.get(group_id), cls):
                await group.catch_up()
                return None if group.log.outdated else group
            if not group and is_id(group_id) and (group := await cls.load(group_id)):
                return groups.add(group_id, group)
        return None

    @classmethod
    async def load(cls, group_id: str) -> Self | None:
        bodies, first = await store.read_room(group_id), cls.rules.first
        with replaying(group_id):
            if not bodies or msgspec.json.decode(bodies[0])["type"] != first.__name__:
                return None
            log = GroupLog(group_id, cls.rules, msgspec.json.decode(bodies[0], type=first))
        await log._replay(bodies[1:])
        return cls(log)


groups: Cache[Any] = Cache(1000)
