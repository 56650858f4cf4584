"""Heartbeats to this server's match sockets, read from the database a slice at a time."""

import asyncio
import itertools
import logging
from collections.abc import Collection
from contextlib import suppress
from typing import Protocol

from games.models import Seat
from games.rules.codec import Json
from games.selectors import messages
from games.selectors.presence import still_welcome
from games.services import presence

from .database import query
from .roll_call import Line, players
from .socket import Close

logger = logging.getLogger(__name__)

PERIOD_SECONDS = 5
# Served in turn, so that a thousand sockets never wake in the same instant.
SLICES = 50


class Listener(Protocol):
    match_id: str
    seat: Seat | None
    line: Line | None

    async def send_message(self, message: Json) -> None: ...

    async def hang_up(self, code: Close) -> None: ...


_slices: list[dict[str, set[Listener]]] = [{} for _ in range(SLICES)]


def add(socket: Listener) -> None:
    _slice_of(socket).setdefault(socket.match_id, set()).add(socket)


def remove(socket: Listener) -> bool:
    """Forget a socket, and say whether it was this server's last one for its seat."""
    matches = _slice_of(socket)
    others = matches.get(socket.match_id, set())
    others.discard(socket)
    if not others:
        matches.pop(socket.match_id, None)
    return all(other.seat != socket.seat for other in others)


async def run() -> None:
    loop, turns = asyncio.get_running_loop(), itertools.cycle(_slices)
    pause, due_at = PERIOD_SECONDS / SLICES, loop.time()
    while True:
        await asyncio.sleep(due_at - loop.time())
        # A busy server takes every slice that is due, or its clients would take it for dead.
        count = 1 + int(max(loop.time() - due_at, 0) / pause)
        due_at += count * pause
        due = itertools.islice(turns, min(count, SLICES))
        await _beat([each for matches in due for sockets in matches.values() for each in sockets])


def _slice_of(socket: Listener) -> dict[str, set[Listener]]:
    return _slices[hash(socket.match_id) % SLICES]


async def _beat(sockets: list[Listener]) -> None:
    if not sockets:
        return
    seats = {socket.seat for socket in sockets if socket.seat}
    in_touch = {each.seat.pk for each in sockets if each.seat and players.vouches_for(each.line)}
    try:
        beats, welcome = await query(_read, {each.match_id for each in sockets}, seats, in_touch)
    except Exception as error:
        logger.warning("Heartbeats could not be read: %r", error)
        return
    for socket in sockets:
        # One that is closing must not cost the rest their heartbeat.
        with suppress(Exception):
            await _tell(socket, beats.get(socket.match_id), welcome)


async def _tell(socket: Listener, beat: Json | None, welcome: set[int]) -> None:
    if beat is None:
        await socket.hang_up(Close.NOT_FOUND)
    elif socket.seat and socket.seat.player_id not in welcome:
        # The broadcast that dismisses a suspended or deleted player may have been lost.
        await socket.hang_up(Close.IDENTITY_CHANGED)
    else:
        await socket.send_message(beat)


def _read(
    match_ids: Collection[str], seats: Collection[Seat], in_touch: Collection[int]
) -> tuple[dict[str, Json], set[int]]:
    presence.renew(in_touch)
    seated = (seat.player_id for seat in seats if seat.player_id)
    return messages.heartbeats(match_ids), still_welcome(seated)
