"""A slow and unreliable network between the browser and the site."""

import asyncio
import threading
from contextlib import suppress

from tests.support.server import free_port


class Relay:
    """Passes bytes on after `delay` seconds in each direction, and can be cut or stalled."""

    def __init__(self, target):
        self.port, self.target, self.delay = free_port(), target, 0.0
        self._down = False
        self._stalled = set()
        self.holds_back = 0  # how many streams have bytes waiting behind a stall
        self._writers, self._sockets = set(), {}
        self._loop = asyncio.new_event_loop()
        self._loop.run_until_complete(asyncio.start_server(self._serve, "127.0.0.1", self.port))
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def cut(self):
        self._down = True
        for writer in list(self._writers):
            self._loop.call_soon_threadsafe(writer.transport.abort)

    def stall(self, ways=("up", "down")):
        """Hold back what the open WebSockets carry, as when they have died and nobody has noticed.

        New connections work.
        """
        self._stalled = {ends[way] for ends in list(self._sockets.values()) for way in ways}

    def mend(self):
        self._down = False
        self._stalled = set()

    async def _serve(self, reader, writer):
        with suppress(OSError):
            if not self._down:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
                self._writers |= {writer, far_writer}
                ends = {"up": far_writer, "down": writer}
                await asyncio.gather(
                    self._pass(reader, far_writer, ends), self._pass(far_reader, writer, ends)
                )
                self._writers -= {writer, far_writer}
                self._sockets.pop(writer, None)
        writer.close()

    async def _pass(self, reader, writer, ends):
        on_the_way = asyncio.Queue()

        async def deliver():
            while item := await on_the_way.get():
                await asyncio.sleep(item[0] - self._loop.time())
                while writer in self._stalled:
                    self.holds_back += 1
                    await asyncio.sleep(0.02)
                    self.holds_back -= 1
                if not writer.is_closing():
                    writer.write(item[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(65536):
                if data.startswith(b"HTTP/1.1 101"):
                    self._sockets[writer] = ends
                on_the_way.put_nowait((self._loop.time() + self.delay, data))
        on_the_way.put_nowait(None)
        await delivering
