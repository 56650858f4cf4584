"""The site's heartbeat, written the way that a move travels: channel layer, threads, database."""

import asyncio
import logging

from channels.layers import get_channel_layer

from games.services import outbox, servers, uptime

from . import pulse, roll_call
from .database import query_as_move

logger = logging.getLogger(__name__)

BEAT_SECONDS = 1
ECHO_LIMIT_SECONDS = 2

_running: list[asyncio.Task[None]] = []
_layer_works = True


def start() -> None:
    """Start this server's background work, once, from its event loop."""
    if not _running:
        outbox.send_on(asyncio.get_running_loop())
        _running.extend(asyncio.create_task(work) for work in (_keep_beating(), pulse.run()))


def layer_works() -> bool:
    """Whether this server's last message to itself came back."""
    return _layer_works


async def _keep_beating() -> None:
    echo = _Echo()
    was_down = False
    while True:
        pause = asyncio.create_task(asyncio.sleep(BEAT_SECONDS))
        try:
            await _hear_echo(echo)
            await query_as_move(uptime.beat)
            await _report_players()
        except Exception as error:
            if not was_down:
                logger.error("The site cannot take moves, so clocks are paused: %r", error)
            was_down = True
        else:
            if was_down:
                logger.warning("The site takes moves again")
            was_down = False
        await pause


async def _report_players() -> None:
    players = roll_call.players
    players.call()
    if players.is_cut_off:
        await query_as_move(servers.report_cut_off)
    if not await query_as_move(servers.report, players.heard_at):
        players.doubt_all()


async def _hear_echo(echo: "_Echo") -> None:
    global _layer_works
    try:
        await asyncio.wait_for(echo.round_trip(), ECHO_LIMIT_SECONDS)
    except Exception:
        _layer_works = False
        raise
    _layer_works = True


class _Echo:
    """A message to this server itself, through the layer."""

    def __init__(self) -> None:
        self._channel = ""
        self._arrival: asyncio.Task[object] | None = None

    async def round_trip(self) -> None:
        layer = get_channel_layer()
        if self._arrival is None or self._arrival.done():
            self._channel = self._channel or await layer.new_channel()
            self._arrival = asyncio.create_task(layer.receive(self._channel))
        await layer.send(self._channel, {"type": "echo"})
        # Shielded, because the Redis layer drops a channel whose receiver is cancelled.
        await asyncio.shield(self._arrival)
