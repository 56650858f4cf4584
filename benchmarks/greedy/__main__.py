"""Time one player's moves and the AI's replies, on an idle site and beside each greedy visitor."""

import argparse
import asyncio
import multiprocessing
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.load.meter import memory_kb, percentile_ms
from benchmarks.load.player import Player
from benchmarks.load.seats import Door, Ticket
from deploy.local.backends import PostgreSQL, Redis
from deploy.local.processes import ROOT
from deploy.local.stack import Stack
from games.engine.levels import TOP_LEVEL
from games.rules.codec import Json

from . import purging, visitors

TARGET_SECONDS = 1
_THINKING_SECONDS = 0.1
_MODES = ("embedded", "production")
_VISITORS: dict[str, Callable[[str, float], visitors.Outcomes]] = {
    visitor.__name__: visitor
    for visitor in (
        visitors.idle,
        visitors.huge_uploads,
        visitors.lobby_pages,
        visitors.many_analyses,
        visitors.many_rollouts,
        visitors.overlong_imports,
        visitors.long_imports,
        visitors.large_batches,
        visitors.long_replays,
        visitors.many_ai_matches,
    )
}
_ALL = [*_VISITORS, "purge"]


class _Modest(Player):
    """Times each action until it is acknowledged, and each whole turn of the AI."""

    def __init__(self, url: str, ticket: Ticket, moves: list[float], replies: list[float]) -> None:
        super().__init__([url], ticket)
        self._moves, self._replies = moves, replies
        self._sent_at = 0.0
        self._awaits_ai = False

    async def think(self) -> None:
        await asyncio.sleep(_THINKING_SECONDS)

    def sending(self, action: Json) -> None:
        self._sent_at = time.perf_counter()

    def answered(self, action: Json, answer: Json) -> None:
        self._moves.append(time.perf_counter() - self._sent_at)

    def told(self, events: Json, arrived_at: float) -> None:
        you = self.view["you"]
        awaits_ai = events["options"]["awaited"] == 1 - you
        # The server passes a roll that has no play, and the AI's next turn then begins at once.
        was_passed = any((each["kind"], each["seat"]) == ("play", you) for each in events["events"])
        if self._awaits_ai and self._sent_at and (was_passed or not awaits_ai):
            self._replies.append(arrived_at - self._sent_at)
            self._sent_at = arrived_at if awaits_ai else 0
        self._awaits_ai = awaits_ai

    @property
    def is_waiting(self) -> bool:
        return bool(self._unanswered) or self._awaits_ai


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.greedy", description=__doc__)
    parser.add_argument("--modes", nargs="+", choices=_MODES, default=_MODES)
    parser.add_argument("--visitors", nargs="+", choices=_ALL, default=_ALL)
    parser.add_argument("--seconds", type=float, default=10, help="for each visitor")
    parser.add_argument("--level", type=int, default=TOP_LEVEL, help="of the player's opponent")
    parser.add_argument("--checkout", type=Path, default=ROOT, help="whose site to measure")
    options = parser.parse_args()

    missed = []
    # A process of its own, so that the visitor's work does not count as the player's wait.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as other:
        other.submit(visitors.long_match_file).result()
        for mode in options.modes:
            with _site(mode, options.checkout) as stack:
                _warm_up(stack.urls[0], other)
                for name in options.visitors:
                    if name == "purge":
                        purging.stage(stack)
                        visit = ThreadPoolExecutor(1).submit(purging.run, stack)
                    else:
                        visit = other.submit(_VISITORS[name], stack.urls[0], options.seconds)
                    if not _measure(f"{mode}, {name}", stack, options.level, visit):
                        missed.append(f"{mode}, {name}")
    print(f"MISSED: {'; '.join(missed)}" if missed else "met: every wait was under a second")
    sys.exit(bool(missed))


def _warm_up(url: str, other: ProcessPoolExecutor) -> None:
    """The first move and the first analysis each start an engine."""
    visitors.Browser(url, "192.0.2.1").post("/analysis/ask/", visitors.analysis_questions(1, 1)[0])
    asyncio.run(_play(url, TOP_LEVEL, other.submit(visitors.idle, url, 3)))


def _measure(title: str, stack: Stack, level: int, visit: Future[visitors.Outcomes]) -> bool:
    moves, replies = asyncio.run(_play(stack.urls[0], level, visit))
    figures = [
        f"{len(waits)} {name}, p50 {percentile_ms(waits, 50):.0f}, worst {1000 * max(waits):.0f} ms"
        for name, waits in (("moves", moves), ("replies", replies))
        if waits
    ]
    outcomes, memory = dict(visit.result()), memory_kb(stack.servers[0]) / 1000
    print(f"{title}: {'; '.join(figures)}; server {memory:.0f} MB; statuses {outcomes}", flush=True)
    is_sound = bool(replies) and max(outcomes, default=0) < 500
    return is_sound and max(moves + replies) < TARGET_SECONDS


async def _play(
    url: str, level: int, visit: Future[visitors.Outcomes]
) -> tuple[list[float], list[float]]:
    """Play until the visitor has finished, and then until the wait in hand is over."""
    moves: list[float] = []
    replies: list[float] = []
    while not visit.done():
        player = _Modest(url, Door(url).against_ai(level, length=7), moves, replies)
        playing = asyncio.create_task(player.play())
        while not playing.done() and (player.is_waiting or not visit.done()):
            await asyncio.wait([playing], timeout=0.05)
        playing.cancel()
    return moves, replies


@contextmanager
def _site(mode: str, checkout: Path) -> Iterator[Stack]:
    class Checked(Stack):
        root = checkout

    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="tavlino-greedy-")))
        settings = {"TAVLINO_GAME_PAUSE": "0"}
        if mode == "production":
            settings["DATABASE_URL"] = running.enter_context(PostgreSQL(folder)).create_database()
            settings["REDIS_URL"] = running.enter_context(Redis(folder)).url
        yield running.enter_context(Checked(folder, 1, **settings))


if __name__ == "__main__":
    main()
