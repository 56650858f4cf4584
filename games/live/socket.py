"""What every socket of the site does: check its origin, know its player, and bound its traffic."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import IntEnum
from functools import partial
from typing import Any

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.db import DatabaseError, InterfaceError
from redis import RedisError

from accounts import tokens
from accounts.models import Scope, Token
from games.rules.codec import Json
from games.services import outbox

from . import metrics, visitor
from .allowance import Allowance
from .database import query

logger = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 30
BURST = 120
TOKEN_CHECK_SECONDS = 25

OUTAGES = (DatabaseError, InterfaceError, RedisError, OSError)


class Close(IntEnum):
    IDENTITY_CHANGED = 4401
    NO_PLAYER = 4403
    NOT_FOUND = 4404
    TOO_LARGE = 4413
    TOO_FAST = 4429
    UNAVAILABLE = 4503


class SiteSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Subclasses implement `opened`, and `heard` if they listen to the client."""

    player_id: int | None = None
    channel_name = ""
    token_scope: Scope | None = None
    """What a token must allow in order to open this kind of socket."""
    token: Token | None = None

    def __init__(self) -> None:
        super().__init__()
        self._joined: list[str] = []
        self._is_closing = False
        self._watching: asyncio.Task[None] | None = None
        self._one_at_a_time = asyncio.Lock()
        self._allowance = Allowance(MESSAGES_A_SECOND, BURST)

    async def __call__(self, scope: Json, receive: Any, send: Any) -> None:
        try:
            with metrics.SOCKETS.track_inprogress():
                await self._live(scope, receive, send)
        except OUTAGES as error:
            # Channels subscribes before the handshake, and a refused handshake carries no code.
            logger.warning("A socket was turned away by an outage: %r", error)
            await send({"type": "websocket.accept"})
            await send({"type": "websocket.close", "code": int(Close.UNAVAILABLE)})
        finally:
            await self._release_channel()

    async def _live(self, scope: Json, receive: Any, send: Any) -> None:
        # Channels' own loop starts a task for every message, which costs more than most messages.
        self.scope, self.base_send, self.channel_layer = scope, send, get_channel_layer()
        self.channel_name = await self.channel_layer.new_channel()
        from_layer = partial(self.channel_layer.receive, self.channel_name)
        listening = asyncio.create_task(self._follow(from_layer))
        try:
            with suppress(StopConsumer):
                await self._follow(receive)
        finally:
            if self._watching:
                self._watching.cancel()
            listening.cancel()
            await asyncio.wait([listening])

    async def _follow(self, receive: Callable[[], Awaitable[Json]]) -> None:
        while True:
            message = await receive()
            async with self._one_at_a_time:
                await self.dispatch(message)

    async def _release_channel(self) -> None:
        # A layer forgets a channel only when a wait on it is cancelled, and none is waiting if a
        # message arrived while the socket closed.
        while self.channel_name and self.channel_name in self.channel_layer.channels:
            waiting = asyncio.create_task(self.channel_layer.receive(self.channel_name))
            await asyncio.sleep(0)
            waiting.cancel()
            await asyncio.wait([waiting])

    async def opened(self) -> None:
        raise NotImplementedError

    async def heard(self, text: str) -> None:
        """A text frame within the limits; a binary one arrives empty."""

    async def closed(self) -> None:
        """The socket has gone, for whatever reason."""

    async def dispatch(self, message: Json) -> None:
        # Channels' own version visits its single database thread for every message.
        if self._is_closing and message["type"] != "websocket.disconnect":
            return
        try:
            await getattr(self, message["type"].replace(".", "_"))(message)
        except StopConsumer:
            raise
        except OUTAGES as error:
            logger.warning("A socket was closed by an outage: %r", error)
            await self.hang_up(Close.UNAVAILABLE)
        except Exception:
            logger.exception("A socket was closed by a fault")
            await self.hang_up(Close.UNAVAILABLE)

    async def connect(self) -> None:
        secret = visitor.token_secret(self.scope) if self.token_scope else ""
        if not (secret or visitor.is_same_origin(self.scope)):
            await self.close()
            return
        await self.accept()
        self.language = visitor.language(self.scope)
        if not secret:
            self.player_id = await visitor.player_id(self.scope)
        elif (token := await query(tokens.identify, secret)) and self.token_scope in token.scopes:
            self.token, self.player_id = token, token.player_id
            self._watching = asyncio.create_task(self._watch_token(secret))
        else:
            await self.hang_up(Close.NO_PLAYER)
            return
        if self.player_id:
            await self.join(outbox.player_group(self.player_id))
        await self.opened()

    async def token_holds(self) -> None:
        """The socket's token has been checked again."""

    async def _watch_token(self, secret: str) -> None:
        """The broadcast that closes a revoked token's sockets may be lost."""
        while not self._is_closing:
            await asyncio.sleep(TOKEN_CHECK_SECONDS)
            with suppress(*OUTAGES):
                is_valid = await query(tokens.identify, secret)
                await (self.token_holds() if is_valid else self.hang_up(Close.IDENTITY_CHANGED))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if len(bytes_data or (text_data or "").encode()) > MAX_MESSAGE_BYTES:
            await self.hang_up(Close.TOO_LARGE)
        elif not self._allowance.spend():
            await self.hang_up(Close.TOO_FAST)
        else:
            await self.heard(text_data or "")

    async def disconnect(self, code: int | None) -> None:
        self._is_closing = True
        with suppress(*OUTAGES):
            await self.closed()
        for group in self._joined:
            with suppress(*OUTAGES):
                await self.channel_layer.group_discard(group, self.channel_name)

    async def dismiss(self, message: Json) -> None:
        await self.hang_up(Close.IDENTITY_CHANGED)

    async def notices_changed(self, message: Json) -> None:
        """All of a player's sockets hear this, and some carry no notices."""

    async def server_stopping(self, message: Json) -> None:
        await self.hang_up(Close.UNAVAILABLE)

    async def join(self, group: str) -> None:
        self._joined.append(group)
        await self.channel_layer.group_add(group, self.channel_name)

    async def send_message(self, message: Json) -> None:
        await self.send(outbox.encode(message))

    async def hang_up(self, code: Close) -> None:
        if not self._is_closing:
            self._is_closing = True
            metrics.HUNG_UP.labels(code.name.lower()).inc()
            await self.close(int(code))


class NoSuchSocket(SiteSocket):
    async def opened(self) -> None:
        await self.hang_up(Close.NOT_FOUND)
