"""Whether memory stays flat while matches start, end and are replaced by new guests'."""

import asyncio
import random

from deploy.local.stack import Stack

from . import crowd, sites
from .meter import Meter, memory_kb
from .seats import Door

TABLES = 50
PERIOD_SECONDS = 0.25
READINGS = 10
TOLERANCE = 1.03


def run(seconds: float) -> dict[str, bool]:
    with sites.production(["timers", "play"]) as (stack, meter):
        history = asyncio.run(_soak(stack, meter, seconds))
    middle, last = history[READINGS // 2 - 1], history[-1]
    return {f"{name} is flat": last[name] < middle[name] * TOLERANCE for name in last}


async def _soak(stack: Stack, meter: Meter, seconds: float) -> list[dict[str, float]]:
    url, door = stack.urls[0], Door(stack.urls[0])
    watched = {"server": stack.servers[0], **stack.workers}
    history, finished = [], 0

    async def keep_playing() -> None:
        nonlocal finished
        while True:
            if random.random() < 0.1:
                tickets = [await asyncio.to_thread(door.against_ai, 1, 1)]
            else:
                tickets = list(await asyncio.to_thread(door.between_friends, 1, "normal"))
            table = crowd.Table(meter)
            await asyncio.gather(*(crowd.TimedPlayer(url, each, table).play() for each in tickets))
            finished += 1

    meter.period = PERIOD_SECONDS
    meter.running.set()
    async with crowd.background() as start:
        for _ in range(TABLES):
            start(keep_playing())
        for _ in range(READINGS):
            await asyncio.sleep(seconds / READINGS)
            history.append({name: memory_kb(process) for name, process in watched.items()})
            sizes = ", ".join(f"{name} {kb / 1000:.1f}" for name, kb in history[-1].items())
            print(f"{len(meter.latencies)} actions between people, {finished} matches; MB: {sizes}")
    return history
