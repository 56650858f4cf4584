"""Letting a crowd's sockets in a few at a time, as when everyone returns after a restart.

Thousands of handshakes in one turn of the event loop would take so long that moves stalled, the
heartbeat reported an outage, and every one of those handshakes timed out and was tried again.
"""

import asyncio

from daphne.http_protocol import WebRequest

_HANDSHAKES_A_TURN = 10

_waiting: list["PacedRequest"] = []


class PacedRequest(WebRequest):  # type: ignore[misc]
    def process(self) -> None:
        if not self.requestHeaders.hasHeader(b"Upgrade"):
            super().process()
            return
        if not _waiting:
            asyncio.get_running_loop().call_soon(_let_some_in)
        _waiting.append(self)

    def _shake_hands(self) -> None:
        if not self._disconnected:
            super().process()


def _let_some_in() -> None:
    # The newest first: in a long queue, the oldest would give up before their snapshot came.
    turn = _waiting[-_HANDSHAKES_A_TURN:]
    del _waiting[-_HANDSHAKES_A_TURN:]
    if _waiting:
        asyncio.get_running_loop().call_soon(_let_some_in)
    for request in turn:
        request._shake_hands()
