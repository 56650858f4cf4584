"""Limits that only the server can hold, since they apply before the site hears anything."""

# Twisted chose these method names.
# ruff: noqa: N802

import socket
from contextlib import suppress
from functools import partial
from typing import Any

from daphne.ws_protocol import WebSocketProtocol
from twisted.web.http import HTTPChannel

from games.live import metrics
from games.live.allowance import Allowance
from games.live.roll_call import Line
from games.live.socket import BURST, MAX_MESSAGE_BYTES, MESSAGES_A_SECOND, Close

from .arrivals import PacedRequest

UNREAD_BYTES = 256 * 1024
MAX_BODY_BYTES = 16 * 1024 * 1024
_ROLL_CALL = b"?"


class GuardedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Stops reading from a client that floods or sends too much, and drops one that never reads."""

    _is_cut_off = False

    def connectionMade(self) -> None:
        super().connectionMade()
        self.line = Line(self._call)
        # Pings and fragments count too. Twice the site's limit, so that the site's comes first.
        self._frames = Allowance(2 * MESSAGES_A_SECOND, 2 * BURST)
        # Left alone, the kernel would hold megabytes for a client before we noticed.
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)
        self.transport.bufferSize = UNREAD_BYTES
        self.transport.unregisterProducer()
        self.transport.registerProducer(_Backlog(self), streaming=True)

    def onPong(self, payload: bytes) -> None:
        super().onPong(payload)
        if payload == _ROLL_CALL:
            self.line.answer()

    def _call(self) -> None:
        if self.state == self.STATE_OPEN:
            self.sendPing(_ROLL_CALL)

    def onFrameBegin(self) -> None:
        super().onFrameBegin()
        if not self._frames.spend():
            self._cut_off(Close.TOO_FAST)

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)
        if self.message_data_total_length > MAX_MESSAGE_BYTES:
            self._cut_off(Close.TOO_LARGE)

    def processData(self) -> bool:
        if self._is_cut_off:
            return False
        return bool(super().processData())

    def serverSend(self, content: Any, binary: bool = False) -> None:
        # The site hears of a closing socket only once it has closed.
        if self.state == self.STATE_OPEN:
            super().serverSend(content, binary)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        # Twisted would first ask the event loop whether the socket has room, which it nearly always
        # has. Only what does not fit at once goes to Twisted's buffer, and counts as unread.
        transport = self.transport
        is_waiting = self.send_queue or transport.dataBuffer or transport._tempDataLen
        if self.state == self.STATE_OPEN and transport.connected and not is_waiting:
            with suppress(OSError):
                data = data[transport.getHandle().send(data) :]
        if data:
            super().sendData(data, sync, chopsize)

    def _cut_off(self, code: Close) -> None:
        """It has a second to read why, and then the closing handshake's timeout drops it."""
        self._is_cut_off = True
        self.transport.pauseProducing()
        if self.state == self.STATE_OPEN:
            metrics.HUNG_UP.labels(code.name.lower()).inc()
            self.sendClose(int(code))


class _Backlog:
    """Twisted pauses a connection's producer when too much waits to be sent."""

    def __init__(self, protocol: GuardedSocket) -> None:
        self._protocol = protocol

    def pauseProducing(self) -> None:
        if self._protocol.state != self._protocol.STATE_CLOSED:
            metrics.HUNG_UP.labels("not_reading").inc()
            self._protocol.dropConnection(abort=True)

    def resumeProducing(self) -> None:
        pass

    def stopProducing(self) -> None:
        pass


class GuardedChannel(HTTPChannel):
    """Daphne reads a whole request into memory before Django may refuse it."""

    _body_bytes = 0

    def connectionMade(self) -> None:
        super().connectionMade()  # type: ignore[no-untyped-call]
        # Twisted would parse each form on the event loop, and Django parses it again anyway.
        self.requestFactory = partial(PacedRequest, parsePOSTFormSubmission=False)  # type: ignore[assignment]

    def allHeadersReceived(self) -> None:
        self._body_bytes = 0
        super().allHeadersReceived()  # type: ignore[no-untyped-call]

    def rawDataReceived(self, data: bytes) -> None:
        self._body_bytes += len(data)
        if max(self._body_bytes, self.length or 0) <= MAX_BODY_BYTES:
            super().rawDataReceived(data)
            return
        transport: Any = self.transport
        transport.write(b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n\r\n")
        transport.loseConnection()
