"""Many matches at once, on the site or on the echo."""

import asyncio
import gc
import itertools
import random
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any

import orjson
from websockets import Origin, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from games.rules.codec import Json

from .meter import Meter
from .player import Player
from .seats import Door, Ticket

MATCH_LENGTH, CLOCK = 5, "normal"
LOBBY_REFRESH_SECONDS = 10
_DOOR_ATTEMPTS = 60


@dataclass
class Table:
    """What the two players of a match share, to time an action from one to the other."""

    meter: Meter
    phase: float = field(default_factory=random.random)
    last_action: tuple[object, int, float] = (None, -1, 0)
    """Who sent it, the sequence number that it answered, and when it was due."""
    due_at: float | None = None
    """When the latest action was due; None after a pause in which nobody could act."""
    answered_at: float = 0
    players: Sequence["TimedPlayer"] = ()

    async def turn(self) -> None:
        self.due_at = await self.meter.turn(self.phase, self.due_at)

    async def keep_playing(
        self, urls: Sequence[str], tickets: Sequence[Ticket], door: Door
    ) -> None:
        """Play the match to its end, and then one new pair of guests' match after another."""
        while True:
            seats = zip(itertools.cycle(urls), tickets)
            self.players = [TimedPlayer(url, ticket, self) for url, ticket in seats]
            await asyncio.gather(*(player.play() for player in self.players))
            self.meter.endings[self.players[0].view["state"]["result"]["ending"]] += 1
            self.due_at, tickets = None, await _new_match(door)


async def _new_match(door: Door) -> Sequence[Ticket]:
    for _ in range(_DOOR_ATTEMPTS):
        with suppress(OSError, HTTPException):
            return await asyncio.to_thread(door.between_friends, MATCH_LENGTH, CLOCK)
        await asyncio.sleep(1)
    raise ConnectionError("The site would not start a new match")


class TimedPlayer(Player):
    def __init__(self, url: str, ticket: Ticket, table: Table) -> None:
        super().__init__([url], ticket)
        self.table = table
        self.shown_at = 0.0
        self._failures = 0

    async def think(self) -> None:
        await self.table.turn()

    def sending(self, action: Json) -> None:
        self.table.last_action = (self, action["seq"], self.table.due_at or time.perf_counter())

    def answered(self, action: Json, answer: Json) -> None:
        self.table.answered_at = time.perf_counter()
        # A fallen flag is counted with the endings.
        if answer["type"] == "refused" and answer["code"] != "match_over":
            raise RuntimeError(f"{action} was refused: {answer}")

    def told(self, events: Json, arrived_at: float) -> None:
        actor, seq, due_at = self.table.last_action
        if actor is not self and events["first"] == seq + 1:
            self.table.meter.latencies.append(arrived_at - due_at)
        if events["options"]["awaited"] is None:
            self.table.due_at = None

    def shown(self, snapshot: Json) -> None:
        self.shown_at, self._failures = time.perf_counter(), 0

    def pause_before_reconnecting(self) -> float:
        """As the match page does."""
        self._failures += 1
        return min(0.125 * 2.0**self._failures, 4) * random.uniform(0.5, 1)


Start = Callable[[Coroutine[Any, Any, None]], None]


@asynccontextmanager
async def background() -> AsyncIterator[Start]:
    """Tasks that end with the block. One that fails ends the block."""
    started: list[asyncio.Task[None]] = []
    async with asyncio.TaskGroup() as group:
        try:
            yield lambda work: started.append(group.create_task(work))
        finally:
            # A player whose socket fails as it is cancelled takes it for one more reconnection.
            while any([task.cancel() for task in started]):  # noqa: C419
                await asyncio.sleep(0.5)


@contextmanager
def no_collections() -> Iterator[None]:
    """A collection in this process would be counted as the server's delay."""
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def until(holds: Callable[[], object], seconds: float = 120) -> None:
    async with asyncio.timeout(seconds):
        while not holds():
            await asyncio.sleep(0.05)


async def seat(
    urls: Sequence[str], pairs: Sequence[Sequence[Ticket]], meter: Meter, start: Start
) -> list[Table]:
    """Connect everyone at once. With two servers, each match has a seat on each."""
    door, tables = Door(urls[0]), [Table(meter) for _ in pairs]
    for table, tickets in zip(tables, pairs, strict=True):
        start(table.keep_playing(urls, tickets, door))
    await until(lambda: all(t.players and all(p.view for p in t.players) for t in tables))
    return tables


async def watch_lobby(url: str) -> None:
    """A lobby page, whose lists keep changing."""
    door = await asyncio.to_thread(Door, url)
    await asyncio.sleep(random.uniform(0, LOBBY_REFRESH_SECONDS))
    while True:
        with suppress(OSError, HTTPException, WebSocketException):
            async with _connect(url, "/ws/lobby/") as socket:
                while True:
                    await socket.send("{}")
                    await socket.recv()
                    await asyncio.to_thread(door.look, "/play/lists/")
                    await asyncio.sleep(LOBBY_REFRESH_SECONDS)
        await asyncio.sleep(LOBBY_REFRESH_SECONDS)


async def seat_at_echo(url: str, matches: int, meter: Meter, start: Start) -> None:
    for number in range(matches):
        sockets = [await _connect(url, f"/room{number}/") for _ in range(2)]
        start(_echo_match(sockets, Table(meter)))


def _connect(url: str, path: str) -> connect:
    options: Json = {"compression": None, "ping_interval": None, "proxy": None}
    return connect(url.replace("http", "ws", 1) + path, origin=Origin(url), **options)


async def _echo_match(sockets: list[ClientConnection], table: Table) -> None:
    action = orjson.dumps({"type": "play", "steps": [[8, 5], [6, 5]], "id": "0" * 16, "seq": 1})
    async with sockets[0], sockets[1]:
        while True:
            sockets.reverse()
            actor, opponent = sockets
            await table.turn()
            await actor.send(action, text=True)
            await opponent.recv()
            table.meter.latencies.append(time.perf_counter() - (table.due_at or 0))
            for _ in ("ack", "echo"):
                await actor.recv()
