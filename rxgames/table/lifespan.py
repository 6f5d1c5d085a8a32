"""What a worker sets up before its first player, and takes down after its last."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rxgames.table import pool, settings
from rxgames.table.channel import channel
from rxgames.table.database import database


@asynccontextmanager
async def lifespan() -> AsyncIterator[None]:
    await asyncio.to_thread(database)
    await pool.quick.run(int)  # or the first click would wait for a process to start
    redis = settings.redis_url()
    listening = asyncio.create_task(channel.run(redis)) if redis else None
    try:
        yield
    finally:
        if listening:
            listening.cancel()
        pool.close()
