"""What a worker sets up before its first player, and takes down after its last."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rxgames.table import settings
from rxgames.table.live.channel import channel
from rxgames.table.live.tab import keep_rechecking
from rxgames.table.storage.clearing import keep_clearing
from rxgames.table.storage.database import database
from rxgames.table.workers import pool


@asynccontextmanager
async def lifespan() -> AsyncIterator[None]:
    await asyncio.to_thread(database)
    await pool.quick.run(int)  # so that the first click does not wait for a process to start
    gc.freeze()  # otherwise each full collection would walk all that the imports made
    # A full one stops every player for tenths of a second. With Python's threshold, what lives only
    # from one move to the next would set one off every few seconds.
    gc.set_threshold(5000)
    jobs = [keep_clearing(), keep_rechecking()]
    if redis := settings.redis_url():
        jobs.append(channel.run(redis))
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        pool.close()
