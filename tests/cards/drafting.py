"""A host who prepares a draw, through the handlers and routes that the page uses."""

import io
import uuid

import httpx
import sqlalchemy as sa
from PIL import Image
from starlette.applications import Starlette

from rxgames.cards.draw.drafts.state import DraftsState
from rxgames.cards.draw.state import DrawState
from rxgames.site.routes import ROUTES
from rxgames.table.storage import files
from rxgames.table.storage.database import database
from tests.support.states import game_of, visit

_VARS = {"title": "title", "prizes": "prize_text", "cards": "cards", "names": "names"}


def png(colour="teal", size=(60, 40)):
    file = io.BytesIO()
    Image.new("RGBA", size, colour).save(file, "PNG")
    return file.getvalue()


async def request(method, path, **options):
    transport = httpx.ASGITransport(Starlette(routes=ROUTES), client=(uuid.uuid4().hex, 1))
    async with httpx.AsyncClient(transport=transport) as http:
        return await http.request(method, f"http://games.test/{path}", **options)


def folders_of(tab):
    theirs = sa.select(files.folders.c.id).where(files.folders.c.owner == tab.state._player())
    with database().engine.connect() as db:
        return db.scalars(theirs).all()


def beside(state, state_class):
    """Another State of the same tab."""
    other = state._get_root_state().get_substate(state_class.get_full_name().split("."))
    other.secret = state.secret
    return other


async def filled_in(host, pickers="anyone", **texts):
    """The DraftsState of this DrawState's tab, with a new draft that has prizes on the cards."""
    form = beside(host, DraftsState)
    await form.new("prizes")
    await form.choose_pickers(form.form.id, pickers)
    for box, text in ({"prizes": "Tea × 2", "cards": "4"} | texts).items():
        await form.write(form.form.id, box, text, 0, "tab")
    return form


async def organise(host, **filling):
    form = await filled_in(host, **filling)
    await form.seal(form.form.id, False, {})


async def organised(**form):
    host = await visit(DrawState)
    await organise(host, **form)
    return host


class Tab:
    """`state` is its DraftsState, and `draw` its DrawState."""

    @classmethod
    async def open(cls, secret=None, **texts):
        tab = cls()
        tab.draw = await visit(DrawState, player=secret)
        tab.state, tab.secret = beside(tab.draw, DraftsState), tab.draw.secret
        tab.writer = uuid.uuid4().hex
        await tab.state.resume("")
        await tab.state.choose_mode(tab.id, "names")
        for box, text in texts.items():
            await tab.write(box, text)
        return tab

    @property
    def id(self):
        return self.state.form.id

    @property
    def alert(self):
        return self.state.alert and self.state.alert.en

    @property
    def ticked(self):
        return [line.name for line in self.state.entrants.lines if line.included]

    def line(self, name):
        return next(line for line in self.state.entrants.lines if line.name == name)

    async def write(self, box, text):
        seen = getattr(self.state, _VARS[box]).version
        await self.state.write(self.id, box, text, seen, self.writer)

    async def tick(self, name, included):
        await self.state.tick(self.id, self.line(name).key, included)

    async def rename(self, name, text):
        await self.state.retype(self.id, self.line(name).key, "name", text, name)

    async def upload(self, data, filename="list.csv", slot=None, draft=None):
        answer = await request(
            "POST",
            f"_jigsaw/draft-{'pictures' if slot else 'lists'}",
            content=data,
            params={"draft": draft or self.id, "slot": slot},
            headers={"X-Player": self.secret, "X-Filename": filename},
        )
        await self.state.resume("")
        return answer

    async def seal(self, rehearsal=False):
        """The setup of the game on show afterwards."""
        await self.state.seal(self.id, rehearsal, {})
        return game_of(self.draw).setup
