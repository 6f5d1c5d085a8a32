"""People who go from page to page, as their browsers would."""

import uuid
from urllib.parse import urlsplit

from rxgames.cards.deck.state import DeckState
from rxgames.cards.draw.state import DrawState
from rxgames.jigsaw.state import JigsawState
from rxgames.minesweeper.state import MinesweeperState
from rxgames.omok.state import OmokState, TicTacToeState
from rxgames.site import pages  # noqa: F401 (the games' titles)
from rxgames.table.live import player_id
from rxgames.table.live.base import People
from rxgames.table.storage import players
from rxgames.table.web.room_view import RoomState
from tests.support.states import blank, live_of, update

_GAMES = MinesweeperState, OmokState, TicTacToeState, DeckState, DrawState, JigsawState
_STATES = {f"/{state._kind.name}": state for state in _GAMES}


class Friend:
    """One browser. `page` is the State of the page that it shows."""

    def __init__(self, evening):
        self.evening, self.secret = evening, uuid.uuid4().hex
        self.id = player_id(self.secret)
        self.page = None

    @property
    def game(self):
        return getattr(self.page, "game_id", "")

    @property
    def live(self):
        return live_of(self.page) if self.game else None

    @property
    def room(self):
        """The room that the page has in view."""
        return self.page._membership(self.page._tab()).room

    async def load(self, address):
        parts = urlsplit(address)
        state = _STATES.get(parts.path, RoomState)
        self.page = blank(state, f"{parts.path}?{parts.query}", self.secret)
        await self.obey(await self.page.sit())

    async def obey(self, event):
        """Follow a handler's redirect."""
        if arguments := {str(name): value for name, value in getattr(event, "args", ())}:
            await self.load(arguments["path"]._var_value)

    async def open(self, address):
        await self.load(address)
        await self.evening.settle()
        return self

    async def press(self, handler, *arguments):
        """Press a button whose handler takes the game on show, if there is one."""
        game = [self.game] if self.game else []
        await self.obey(await getattr(self.page, handler)(*game, *arguments))
        await self.evening.settle()


class Evening:
    def __init__(self):
        self.friends, self._watchers = [], {}

    def friend(self):
        self.friends.append(Friend(self))
        return self.friends[-1]

    @property
    def present(self):
        return [one for one in self.friends if one.page]

    async def settle(self):
        """Do what the open pages' background tasks would, with presence known at once."""
        for _ in range(2):
            await self._note_presence()
            for one in self.present:
                if address := (await update(one.page)).get(one.secret):
                    await one.load(address)
        await self._note_presence()
        for one in self.present:
            one.page._render(one.page._tab())

    async def _note_presence(self):
        watchers = self._watchers = {watched: set() for watched in self._watchers}
        for one in self.present:
            for watched in one.page._watched(one.page._tab()):
                watchers.setdefault(watched, set()).add(one.id)
        for watched, ids in watchers.items():
            listed = watched.listed(here := frozenset(ids))
            known = watched.people.profiles
            profiles = known if known.keys() == set(listed) else await players.profiles(listed)
            if watched.people != (people := People(here, profiles)):
                watched.people = people
                watched.wake()
