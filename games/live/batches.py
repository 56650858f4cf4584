"""Doing for many sockets at once what would cost almost as much for each of them alone."""

import asyncio
import itertools
import sys
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from typing import Generic, TypeVar

_Question = TypeVar("_Question", bound=Hashable)
_Answer = TypeVar("_Answer")

# A batch that is stuck on a lock must not hold up the ones behind it.
_PATIENCE_SECONDS = 0.5


class Batcher(Generic[_Question, _Answer]):
    """Gathers the questions that arrive while one batch is being answered into the next.

    A lone question is taken at once. Equal questions share an answer, which is never older than
    the question. While questions keep coming, batches start at least `spacing` seconds apart.
    """

    def __init__(
        self,
        answer: Callable[[Sequence[_Question]], Awaitable[Mapping[_Question, _Answer | Exception]]],
        spacing: float = 0,
        largest: int = sys.maxsize,
    ) -> None:
        self._answer, self._spacing, self._largest = answer, spacing, largest
        self._waiting: dict[_Question, list[asyncio.Future[_Answer | None]]] = {}
        self._runner: asyncio.Task[None] | None = None
        self._unfinished: set[asyncio.Task[None]] = set()

    def ask(self, question: _Question) -> asyncio.Future[_Answer | None]:
        """The answer, or None if the batch gave none. An answer that is an exception is raised."""
        future: asyncio.Future[_Answer | None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(question, []).append(future)
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run())
        return future

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            next_at = loop.time() + self._spacing
            questions = list(itertools.islice(self._waiting, self._largest))
            batch = asyncio.create_task(self._settle({q: self._waiting.pop(q) for q in questions}))
            self._unfinished.add(batch)
            batch.add_done_callback(self._unfinished.discard)
            await asyncio.wait([batch], timeout=_PATIENCE_SECONDS)
            is_busy = self._waiting or len(questions) > 1
            if is_busy and len(self._waiting) < self._largest and loop.time() < next_at:
                await asyncio.sleep(next_at - loop.time())

    async def _settle(self, batch: dict[_Question, list[asyncio.Future[_Answer | None]]]) -> None:
        try:
            answers = await self._answer(list(batch))
        except Exception as error:
            answers = dict.fromkeys(batch, error)
        for question, futures in batch.items():
            answer = answers.get(question)
            for future in futures:
                if future.cancelled():
                    continue
                if isinstance(answer, Exception):
                    future.set_exception(answer)
                else:
                    future.set_result(answer)
