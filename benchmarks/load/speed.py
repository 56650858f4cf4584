"""A crowd at a steady pace, on one server and on two, beside the first release and the echo."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from . import crowd, sites
from .meter import Meter, Reading, percentile_ms

PERIOD_SECONDS = 4
PLAYERS_A_LOBBY_PAGE = 250
PEER_PLAYERS = 1000
"""About as many as the first release can carry at this pace."""
# Nobody can act in the pause after a game, or while a new match starts.
LEAST_SHARE_OF_RATE = 0.95


@crowd.no_collections()
def run(players: int, seconds: float) -> dict[str, bool]:
    with sites.echo() as (url, meter):
        echo = asyncio.run(_load_echo(url, meter, players, seconds))
    with sites.crowded_release(min(players, PEER_PLAYERS) // 2) as site:
        peer, _ = asyncio.run(_load(sites.RELEASE, site, seconds))
    with sites.crowded(players // 2) as site:
        one, socket_kb = asyncio.run(_load("One server", site, seconds))
    with sites.crowded(players // 2, servers=2) as site:
        two, _ = asyncio.run(_load("Two servers", site, seconds))
    both_ms = two.cpu_ms() + two.cpu_ms("second server")
    print(
        f"Server CPU an action is {one.cpu_ms() / peer.cpu_ms():.2f} of {sites.RELEASE}'s on one"
        f" server and {both_ms / peer.cpu_ms():.2f} on two; {one.cpu_ms() / echo.cpu_ms():.1f}"
        " times the echo's"
    )
    return {
        "the pace is kept on one server": keeps_pace(one, players),
        "the pace is kept on two servers": keeps_pace(two, players),
        "p99 under 50 ms": percentile_ms(one.latencies, 99) < 50,
        "CPU at most 1.2 ms an action": one.cpu_ms() <= 1.2,
        f"CPU at most a third of {sites.RELEASE}'s": one.cpu_ms() <= peer.cpu_ms() / 3,
        f"CPU on two servers at most half of {sites.RELEASE}'s": both_ms <= peer.cpu_ms() / 2,
        "under 60 KB an idle socket": socket_kb < 60,
    }


@crowd.no_collections()
def run_embedded(players: int, seconds: float) -> dict[str, bool]:
    with sites.embedded(players // 2) as site:
        reading, _ = asyncio.run(_load("Embedded", site, seconds))
    return {"the pace is kept": keeps_pace(reading, players)}


def keeps_pace(reading: Reading, players: int) -> bool:
    return reading.rate >= LEAST_SHARE_OF_RATE * players / 2 / PERIOD_SECONDS


@asynccontextmanager
async def seated(site: sites.Crowded) -> AsyncIterator[list[crowd.Table]]:
    """Every player connected, and the lobby's pages open."""
    stack, meter, pairs = site
    async with crowd.background() as start:
        tables = await crowd.seat(stack.urls, pairs, meter, start)
        for _ in range(2 * len(pairs) // PLAYERS_A_LOBBY_PAGE):
            start(crowd.watch_lobby(stack.urls[0]))
        yield tables


async def _load_echo(url: str, meter: Meter, players: int, seconds: float) -> Reading:
    async with crowd.background() as start:
        empty = meter.memory_kb()
        await crowd.seat_at_echo(url, players // 2, meter, start)
        print(f"Echo, {players} players: {(meter.memory_kb() - empty) / players:.0f} KB a socket")
        reading = await meter.read(PERIOD_SECONDS, seconds)
        print(f"  {reading}")
    return reading


async def _load(name: str, site: sites.Crowded, seconds: float) -> tuple[Reading, float]:
    _, meter, pairs = site
    players, empty = 2 * len(pairs), meter.memory_kb()
    async with seated(site):
        socket_kb = (meter.memory_kb() - empty) / players
        print(f"{name}, {players} players: {socket_kb:.0f} KB a socket")
        # Not counted: the first moves find the server's caches empty, and start the engine.
        await meter.read(PERIOD_SECONDS, 0)
        reading = await meter.read(PERIOD_SECONDS, seconds)
        print(f"  {reading}; {meter.endings.total()} matches ended")
    return reading, socket_kb
