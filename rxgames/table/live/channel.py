"""Messages between workers, over Redis. With a single worker there is nobody to tell.

Delivery is not guaranteed. A message may only reduce a delay: whatever it triggers must also happen
without it.
"""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

Listener = Callable[[bytes], None]

_NAME_BYTES = 8

_PREFIX = "rxgames:"

log = logging.getLogger(__name__)


class Channel:
    def __init__(self) -> None:
        self.worker = ""
        """This worker's name if there may be other workers, and otherwise empty."""
        self._listeners: defaultdict[str, list[Listener]] = defaultdict(list)
        self._outbox: asyncio.Queue[tuple[str, bytes | None]] | None = None

    @contextmanager
    def listen(self, topic: str, listener: Listener) -> Iterator[None]:
        """Call `listener` with each message that other workers send about `topic`."""
        self._listeners[topic].append(listener)
        self._post(topic, None)
        try:
            yield
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]
                self._post(topic, None)

    def tell(self, topic: str, message: bytes) -> None:
        self._post(topic, self.worker.encode() + message)

    async def run(self, url: str) -> None:
        """Stay connected until cancelled."""
        self.worker = secrets.token_hex(_NAME_BYTES // 2)
        while True:
            self._outbox = outbox = asyncio.Queue(10_000)
            try:
                async with Redis.from_url(url) as redis, redis.pubsub() as pubsub:
                    await pubsub.subscribe(_PREFIX, *(_PREFIX + name for name in self._listeners))
                    async with asyncio.TaskGroup() as both:
                        both.create_task(self._send(outbox, redis, pubsub))
                        both.create_task(self._receive(pubsub))
            except* (RedisError, OSError) as errors:
                log.warning("Redis failed: %s", errors.exceptions[0])
            await asyncio.sleep(1)

    def _post(self, topic: str, message: bytes | None) -> None:
        """Queue a message. None instead queues a check of whether to subscribe to the topic."""
        if self._outbox:
            with suppress(asyncio.QueueFull):
                self._outbox.put_nowait((topic, message))

    async def _send(
        self, outbox: asyncio.Queue[tuple[str, bytes | None]], redis: Redis, pubsub: PubSub
    ) -> None:
        while True:
            topic, message = await outbox.get()
            if message is not None:
                await redis.publish(_PREFIX + topic, message)
            elif topic in self._listeners:
                await pubsub.subscribe(_PREFIX + topic)
            else:
                await pubsub.unsubscribe(_PREFIX + topic)

    async def _receive(self, pubsub: PubSub) -> None:
        async for item in pubsub.listen():
            if item["type"] == "message" and not item["data"].startswith(self.worker.encode()):
                topic = item["channel"].decode().removeprefix(_PREFIX)
                for listener in self._listeners.get(topic, ()):
                    try:
                        listener(item["data"][_NAME_BYTES:])
                    except Exception:
                        log.exception("A message from another worker was not understood")


channel = Channel()
