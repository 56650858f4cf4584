"""What sealing adds to each roll, in delay and in CPU, beside version 1 on the same server."""

import asyncio
import time

from games.rules.codec import Json

from . import crowd, sites
from .meter import Meter, Reading, percentile_ms, spread
from .player import Player
from .seats import Door, Ticket

MATCHES, PERIOD_SECONDS = 50, 1
ROUNDS, ROUND_SECONDS = 3, 8
_PARTS = ("server", "PostgreSQL", "Redis")


class _Roller(Player):
    """Times each roll from the action that made it due to its arrival at whoever acted."""

    def __init__(self, url: str, ticket: Ticket, table: crowd.Table) -> None:
        super().__init__([url], ticket)
        self._table = table

    async def think(self) -> None:
        await self._table.turn()

    def sending(self, action: Json) -> None:
        self._table.last_action = (self, action["seq"], time.perf_counter())

    def told(self, events: Json, arrived_at: float) -> None:
        actor, _, sent_at = self._table.last_action
        if actor is self and any(each["kind"] == "roll" for each in events["events"]):
            self._table.meter.latencies.append(arrived_at - sent_at)
            self._table.last_action = (None, -1, 0)


@crowd.no_collections()
def run() -> dict[str, bool]:
    with sites.production(("timers",)) as (stack, meter):
        for matches, period in ((1, 0.05), (MATCHES, PERIOD_SECONDS)):
            print(f"{matches} at once, acting every {period} s:")
            plain, sealed = asyncio.run(_compare(stack.urls[0], meter, matches, period))
            for name, reading in (("Version 1", plain), ("Sealed", sealed)):
                cpu = ", ".join(f"{part} {reading.cpu_ms(part):.2f}" for part in _PARTS)
                rolls = len(reading.latencies)
                print(f"  {name}: {rolls} rolls; {spread(reading.latencies)}; CPU ms a roll: {cpu}")
            delay = percentile_ms(sealed.latencies, 50) - percentile_ms(plain.latencies, 50)
            more = sealed.cpu_ms() - plain.cpu_ms()
            print(f"  Sealing adds {delay:.1f} ms at the median, and {more:.2f} ms of server CPU")
    return {"sealing adds under 50 ms to the median roll": delay < 50}


async def _compare(url: str, watched: Meter, matches: int, period: float) -> list[Reading]:
    """The two kinds take turns, because the machine's speed changes from minute to minute."""
    door, meters = Door(url), [Meter(watched.processes) for _ in range(2)]
    rounds: list[list[Reading]] = [[], []]
    async with crowd.background() as start:
        players = []
        for meter, is_sealed in zip(meters, (False, True), strict=True):
            for _ in range(matches):
                table = crowd.Table(meter)
                tickets = await asyncio.to_thread(door.between_friends, 25, "relaxed", is_sealed)
                for ticket in tickets:
                    players.append(_Roller(url, ticket, table))
                    start(players[-1].play())
        await crowd.until(lambda: all(each.view.get("seq") for each in players))
        for _ in range(ROUNDS):
            for meter, readings in zip(meters, rounds, strict=True):
                readings.append(await meter.read(period, ROUND_SECONDS))
                meter.running.clear()
    return [_together(readings) for readings in rounds]


def _together(readings: list[Reading]) -> Reading:
    latencies = [latency for each in readings for latency in each.latencies]
    cpu = {part: sum(each.cpu_seconds[part] for each in readings) for part in _PARTS}
    return Reading(latencies, sum(each.seconds for each in readings), cpu)
