"""A crowd at a steady pace, beside the echo; then faster and faster."""

import asyncio

from deploy.local.stack import Stack

from . import crowd, sites
from .meter import Meter, Reading, percentile_ms
from .seats import Door

PERIOD_SECONDS = 4
BREAKING_P99_MS = 250
SPEED_UPS = (1.5, 2, 2.5, 3, 3.5, 4, 5, 6)


def run(players: int, seconds: float) -> dict[str, bool]:
    with sites.echo() as (url, meter):
        echo = asyncio.run(_load_echo(url, meter, players, seconds))
    with sites.production() as (stack, meter):
        site, socket_kb = asyncio.run(_load("PostgreSQL and Redis", stack, meter, players, seconds))
    ratio = site.cpu_ms() / echo.cpu_ms()
    print(f"The server's CPU an action is {ratio:.1f} times the echo's")
    return {
        "p50 under 15 ms": percentile_ms(site.latencies, 50) < 15,
        "p99 under 100 ms": percentile_ms(site.latencies, 99) < 100,
        "CPU at most 4 times the echo's": ratio <= 4,
        "under 60 KB an idle socket": socket_kb < 60,
    }


def run_embedded(players: int, seconds: float) -> dict[str, bool]:
    with sites.embedded() as (stack, meter):
        asyncio.run(_load("Embedded", stack, meter, players, seconds))
    return {}


async def _load_echo(url: str, meter: Meter, players: int, seconds: float) -> Reading:
    async with crowd.background() as start:
        empty = meter.memory_kb()
        await crowd.seat_at_echo(url, players // 2, meter, start)
        print(f"Echo: {(meter.memory_kb() - empty) / players:.0f} KB an idle socket")
        reading = await meter.read(PERIOD_SECONDS, seconds)
        print(f"  {reading}")
    return reading


async def _load(
    name: str, stack: Stack, meter: Meter, players: int, seconds: float
) -> tuple[Reading, float]:
    door = Door(stack.urls[0])
    pairs = [door.between_friends(7, "normal") for _ in range(players // 2)]
    async with crowd.background() as start:
        empty = meter.memory_kb()
        await crowd.seat(stack.urls[0], pairs, meter, start)
        socket_kb = (meter.memory_kb() - empty) / players
        print(f"{name}: {socket_kb:.0f} KB an idle socket")
        steady = await meter.read(PERIOD_SECONDS, seconds)
        print(f"  {steady}")
        for speed_up in SPEED_UPS:
            faster = await meter.read(PERIOD_SECONDS / speed_up, seconds / 3)
            print(f"  {faster}")
            if percentile_ms(faster.latencies, 99) > BREAKING_P99_MS:
                break
    return steady, socket_kb
