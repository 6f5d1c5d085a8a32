"""What a worker sets up before its first player, and takes down after its last."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rxgames.table import pool
from rxgames.table.database import database


@asynccontextmanager
async def lifespan() -> AsyncIterator[None]:
    await asyncio.to_thread(database)
    try:
        yield
    finally:
        pool.quick.close()
        pool.slow.close()
