"""What follows a commit: broadcasts and tasks.

Both are hints. Clients resync and the sweep queues owed work again, so a failure here is logged and
never turns a stored change into an error.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent import futures
from functools import cache
from typing import Any

import msgspec
from celery import current_app
from channels.layers import get_channel_layer
from django.db import transaction

from games.rules.codec import Json

logger = logging.getLogger(__name__)

SEND_PATIENCE_SECONDS = 0.25

_server_loop: asyncio.AbstractEventLoop | None = None


def send_on(loop: asyncio.AbstractEventLoop | None) -> None:
    """Broadcast from the server's own loop: channel layers are not safe across threads."""
    global _server_loop
    _server_loop = loop


def match_group(match_id: str) -> str:
    return f"match.{match_id}"


def player_group(player_id: int) -> str:
    return f"player.{player_id}"


def encode(message: Json) -> str:
    return msgspec.json.encode(message).decode()


def broadcast(group: str, message: Json) -> None:
    """Send a channel layer message once the transaction commits."""
    transaction.on_commit(lambda: _send([(group, message)]), robust=True)


def tell_match(match_id: str, build: Callable[[], Json], *, seated_only: bool = False) -> None:
    """Send one frame to a match's sockets. It is built after the commit, outside the lock."""
    tell_matches(lambda: [(match_id, build())], seated_only=seated_only)


def tell_matches(
    build: Callable[[], Iterable[tuple[str, Json]]], *, seated_only: bool = False
) -> None:
    """The same for several frames, each with its match's ID, in one trip to the channel layer."""

    def send() -> None:
        forward = {"type": "forward", "seated_only": seated_only}
        _send([(match_group(key), forward | {"text": encode(frame)}) for key, frame in build()])

    transaction.on_commit(send, robust=True)


def refresh_match(match_id: str) -> None:
    """Have each of a match's sockets send a new snapshot."""
    broadcast(match_group(match_id), {"type": "refresh"})


def disconnect_player(player_id: int) -> None:
    """Close a player's sockets; any that reconnects is identified afresh."""
    broadcast(player_group(player_id), {"type": "dismiss"})


def tell_of_notices(player_ids: Iterable[int], **details: Any) -> None:
    """Have these players' sockets read their notices again. No move waits for this to be sent."""
    hints = [(player_group(key), {"type": "notices.changed"}) for key in player_ids]
    transaction.on_commit(lambda: _send(hints, patience=0), robust=True)


def queue(task: str, *args: Any) -> None:
    """Queue a Celery task by name once the transaction commits."""
    transaction.on_commit(lambda: current_app.send_task(task, args, retry=False), robust=True)


def _send(messages: Sequence[tuple[str, Json]], patience: float | None = None) -> None:
    async def send_all() -> None:
        await asyncio.gather(*(_group_send(group, message) for group, message in messages))

    sending = asyncio.run_coroutine_threadsafe(send_all(), _server_loop or _own_loop())
    # If moves were stored faster than the layer sends them, heartbeats would overtake their
    # broadcasts, and every client would ask a busy server for a snapshot.
    futures.wait([sending], SEND_PATIENCE_SECONDS if patience is None else patience)


async def _group_send(group: str, message: Json) -> None:
    try:
        await get_channel_layer().group_send(group, message)
    except Exception as error:
        logger.warning("A broadcast to %s was lost: %r", group, error)


@cache
def _own_loop() -> asyncio.AbstractEventLoop:
    """A worker has no server loop; one of its own keeps its connection to the layer open."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="broadcasts", daemon=True).start()
    return loop
