import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from rxgames.table.live.game_log import GameLog
from rxgames.table.live.tab import player_id
from rxgames.table.storage.database import database


@pytest.fixture
def open_saved(browse, server, monkeypatch):
    """Saves a game whose cards the test has chosen, and opens it as its host."""
    monkeypatch.setenv("RXGAMES_DATABASE_URL", server.env["RXGAMES_DATABASE_URL"])
    database.cache_clear()

    def open_game(kind, setup, *device, **options):
        secret, game = secrets.token_hex(16), secrets.token_hex(8)
        with ThreadPoolExecutor() as thread:  # this one runs Playwright's event loop
            made = GameLog.create(game, kind, replace(setup, by=player_id(secret)))
            thread.submit(asyncio.run, made).result()
        script = f"localStorage.setItem('player', '{secret}')"
        return browse(f"/{kind.name}?game={game}", *device, script=script, **options)

    yield open_game
    database.cache_clear()
