"""Many matches at once, on the site or on the echo."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect

from games.rules.codec import Json

from .meter import Meter
from .player import Player
from .seats import Ticket

ARRIVING_AT_ONCE = 10


@dataclass
class Table:
    """What the two players of a match share, to time an action from one to the other."""

    meter: Meter
    phase: float = field(default_factory=random.random)
    last_action: tuple[object, int, float] = (None, -1, 0)


class TimedPlayer(Player):
    def __init__(self, url: str, ticket: Ticket, table: Table) -> None:
        super().__init__([url], ticket)
        self.table = table

    async def think(self) -> None:
        await self.table.meter.turn(self.table.phase)

    def sending(self, action: Json) -> None:
        self.table.last_action = (self, action["seq"], time.perf_counter())

    def answered(self, action: Json, answer: Json) -> None:
        if answer["type"] == "refused":
            raise RuntimeError(f"{action} was refused: {answer}")

    def told(self, events: Json, arrived_at: float) -> None:
        actor, seq, sent_at = self.table.last_action
        if actor is not self and events["first"] == seq + 1:
            self.table.meter.latencies.append(arrived_at - sent_at)


Start = Callable[[Coroutine[Any, Any, None]], None]


@asynccontextmanager
async def background() -> AsyncIterator[Start]:
    """Tasks that end with the block. One that fails ends the block."""
    started: list[asyncio.Task[None]] = []
    async with asyncio.TaskGroup() as group:
        yield lambda work: started.append(group.create_task(work))
        for task in started:
            task.cancel()


async def until(holds: Callable[[], object], seconds: float = 120) -> None:
    async with asyncio.timeout(seconds):
        while not holds():
            await asyncio.sleep(0.05)


async def seat(
    url: str, pairs: Sequence[Sequence[Ticket]], meter: Meter, start: Start
) -> list[TimedPlayer]:
    """Bring every match to its first roll."""
    players: list[TimedPlayer] = []
    for number, tickets in enumerate(pairs, 1):
        table = Table(meter)
        for ticket in tickets:
            players.append(TimedPlayer(url, ticket, table))
            start(players[-1].play())
        if number % ARRIVING_AT_ONCE == 0 or number == len(pairs):
            await until(lambda: all(player.view.get("seq") for player in players))
    return players


async def seat_at_echo(url: str, matches: int, meter: Meter, start: Start) -> None:
    for number in range(matches):
        address = f"{url}/room{number}/"
        options: Json = {"compression": None, "ping_interval": None, "proxy": None}
        start(_echo_match([await connect(address, **options) for _ in range(2)], meter))


async def _echo_match(sockets: list[ClientConnection], meter: Meter) -> None:
    action = orjson.dumps({"type": "play", "steps": [[8, 5], [6, 5]], "id": "0" * 16, "seq": 1})
    phase = random.random()
    async with sockets[0], sockets[1]:
        while True:
            sockets.reverse()
            actor, opponent = sockets
            await meter.turn(phase)
            sent_at = time.perf_counter()
            await actor.send(action, text=True)
            await opponent.recv()
            meter.latencies.append(time.perf_counter() - sent_at)
            await actor.recv()
