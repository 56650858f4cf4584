"""How long the top level takes to answer, on an idle site and behind a backlog of reviews."""

import asyncio

import psycopg

from deploy.local.stack import Stack
from games.engine.levels import TOP_LEVEL
from games.rules.codec import Json

from . import sites
from .meter import spread
from .player import Player
from .seats import Door, Ticket

ANSWERS = 100
BACKLOG_GAMES = 60


class _Challenger(Player):
    def __init__(self, url: str, ticket: Ticket, waits: list[float]) -> None:
        super().__init__([url], ticket)
        self._waits = waits
        self._waiting_since: float | None = None

    def told(self, events: Json, arrived_at: float) -> None:
        if self._waiting_since:
            self._waits.append(arrived_at - self._waiting_since)
        awaits_ai = events["options"]["awaited"] == 1 - self.view["you"]
        self._waiting_since = arrived_at if awaits_ai else None


def run() -> dict[str, bool]:
    with sites.production(TAVLINO_GAME_PAUSE="0") as (stack, _):
        stack.workers["review"].stop()
        print(f"AI level {TOP_LEVEL}, alone: {spread(asyncio.run(_challenge(stack.urls[0])))}")
        asyncio.run(_finish_games(stack.urls[0]))
        stack.start()
        before = _reviews_owed(stack)
        waits = asyncio.run(_challenge(stack.urls[0]))
        after = _reviews_owed(stack)
        print(f"With {before} reviews queued, and {after} at the end: {spread(waits)}")
    return {"reviews were queued throughout": after > 0}


async def _challenge(url: str) -> list[float]:
    waits: list[float] = []
    # The first answer may have to start the engine.
    while len(waits) <= ANSWERS:
        await _Challenger(url, Door(url).against_ai(TOP_LEVEL, length=1), waits).play()
    return waits[1:]


async def _finish_games(url: str) -> None:
    door = Door(url)
    tickets = [each for _ in range(BACKLOG_GAMES) for each in door.between_friends(1, "")]
    await asyncio.gather(*(Player([url], ticket).play() for ticket in tickets))


def _reviews_owed(stack: Stack) -> int:
    with psycopg.connect(stack.environment["DATABASE_URL"]) as database:
        owed = database.execute("SELECT 1 FROM games_game WHERE review_due_at IS NOT NULL")
        return owed.rowcount
