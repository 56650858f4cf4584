"""`/ping` tells a page that a server is listening, before the page opens a socket.

Every page asks at once after a restart, so the answer comes from the event loop, without Django.
"""

from typing import Any

PATH = "/ping"


async def answer(send: Any) -> None:
    headers = [(b"cache-control", b"no-store")]
    await send({"type": "http.response.start", "status": 204, "headers": headers})
    await send({"type": "http.response.body"})
