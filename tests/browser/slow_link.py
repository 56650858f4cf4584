"""A slow and unreliable network between a browser and a test's own site, on loopback."""

import asyncio
import threading
import time
from contextlib import suppress


class SlowLink:
    """Browse `url`. Everything is held back by half the round trip in each direction."""

    def __init__(self, site, round_trip=0.6):
        self._site_port, self._delay = site.port, round_trip / 2
        self._writers = set()
        self._down_until = 0
        self.loses_answers = False
        """While set, the site still hears the browser, and the browser hears nothing."""

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        listening = asyncio.start_server(self._carry, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *error):
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def drop(self, seconds=0):
        """Break every connection, losing what is on its way, and take no new one for a time."""
        self._down_until, self.loses_answers = time.monotonic() + seconds, False
        self._loop.call_soon_threadsafe(self._break)

    def restore(self):
        self._down_until = 0

    def _break(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _close(self):
        self._server.close()
        self._break()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _carry(self, from_browser, to_browser):
        if time.monotonic() < self._down_until:
            to_browser.transport.abort()
            return
        from_site, to_site = await asyncio.open_connection("127.0.0.1", self._site_port)
        self._writers |= {to_browser, to_site}
        await asyncio.gather(
            self._pass(from_browser, to_site, is_answer=False),
            self._pass(from_site, to_browser, is_answer=True),
        )
        self._writers -= {to_browser, to_site}

    async def _pass(self, reader, writer, is_answer):
        def deliver(data):
            if not writer.is_closing():
                writer.write(data)

        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if not (is_answer and self.loses_answers):
                    self._loop.call_later(self._delay, deliver, data)
        await asyncio.sleep(self._delay + 0.01)
        writer.close()
