"""Whether a crowded server comes back from a restart, and from more actions than it can take."""

import asyncio
import signal
import time
from collections.abc import Sequence

import psycopg

from deploy.local.stack import Stack

from . import crowd, sites
from .speed import PERIOD_SECONDS, keeps_pace, seated

BACK_WITHIN_SECONDS = 20


@crowd.no_collections()
def run(players: int, seconds: float) -> dict[str, bool]:
    with sites.crowded(players // 2) as site:
        return asyncio.run(_disturb(site, players, seconds))


async def _disturb(site: sites.Crowded, players: int, seconds: float) -> dict[str, bool]:
    stack, meter, _ = site
    async with seated(site) as tables:
        print(f"At the usual pace: {await meter.read(PERIOD_SECONDS, seconds / 3)}")
        back_after = await _restart(stack, tables)
        outages = _outages(stack)
        print(f"With no pause between actions: {await meter.read(0, seconds)}")
        await meter.read(PERIOD_SECONDS, PERIOD_SECONDS)
        after = await meter.read(PERIOD_SECONDS, seconds / 3)
        print(f"At the usual pace again: {after}")
    flags = _count(stack, "games_match WHERE snapshot->'result'->>'ending' = 'timeout'")
    return {
        f"playing again within {BACK_WITHIN_SECONDS} s": back_after < BACK_WITHIN_SECONDS,
        "no flag fell": flags == 0,
        "overload recorded no outage": _outages(stack) == outages,
        "no deadlock": "deadlock detected" not in meter.processes["PostgreSQL"].log.read_text(),
        "the pace is kept after the overload": keeps_pace(after, players),
    }


async def _restart(stack: Stack, tables: Sequence[crowd.Table]) -> float:
    """The seconds from killing the server until all are connected and every match has moved."""
    stack.servers[0].stop(signal.SIGKILL)
    killed_at = time.perf_counter()
    await asyncio.to_thread(stack.start)
    started_at = time.perf_counter()
    await crowd.until(lambda: all(_is_connected(table, started_at) for table in tables))
    connected_at = time.perf_counter()
    await crowd.until(lambda: all(_has_moved(table, started_at) for table in tables))
    back_after = time.perf_counter() - killed_at
    print(
        f"After the kill: listening in {started_at - killed_at:.1f} s, everyone connected in"
        f" {connected_at - killed_at:.1f} s, every match playing in {back_after:.1f} s"
    )
    return back_after


def _is_connected(table: crowd.Table, since: float) -> bool:
    return all(player.shown_at > since for player in table.players)


def _has_moved(table: crowd.Table, since: float) -> bool:
    return table.answered_at > since


def _outages(stack: Stack) -> int:
    return _count(stack, "games_outage") + _count(stack, "games_seatoutage")


def _count(stack: Stack, rows: str) -> int:
    with psycopg.connect(stack.environment["DATABASE_URL"]) as database:
        return database.execute(f"SELECT 1 FROM {rows}".encode()).rowcount
