"""The one way from a socket to the ORM."""

import asyncio
import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.utils import translation

from games.services.locking import is_contention

from .batches import Batcher

P = ParamSpec("P")
T = TypeVar("T")
_Question = TypeVar("_Question", bound=Hashable)

# A busy server gathers its sockets' work for this long, so that more of it shares each statement.
_BATCH_SECONDS = 0.01
_LARGEST_BATCH = 100

# Channels' own wrapper has one thread, so a single slow query would stall every socket. Moves and
# the site's heartbeat have their own, so that they never queue behind a crowd that is connecting.
_move_threads = ThreadPoolExecutor(settings.DATABASE_THREADS // 2, thread_name_prefix="moves")
_threads = ThreadPoolExecutor(settings.DATABASE_THREADS // 2, thread_name_prefix="database")
# Each thread keeps its connection, so that no rush of pages can take the pool from the moves.
_this_thread = threading.local()
_failures = 0


async def query(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await _run(_threads, partial(function, *args, **kwargs))


async def query_as_move(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The same, on the threads that are kept for moves."""
    return await _run(_move_threads, partial(function, *args, **kwargs))


async def query_in(language: str, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The same, for a result that holds translated text."""
    return await query(translation.override(language)(function), *args, **kwargs)


def batched(
    function: Callable[[Sequence[_Question]], Mapping[_Question, T | Exception]],
    *,
    as_move: bool = False,
    spacing: float = _BATCH_SECONDS,
    largest: int = _LARGEST_BATCH,
) -> Batcher[_Question, T]:
    """Let sockets share calls to a function that answers many questions, and is safe to repeat."""
    run = query_as_move if as_move else query

    async def answer(questions: Sequence[_Question]) -> Mapping[_Question, T | Exception]:
        try:
            return await run(function, questions)
        except Exception as error:
            if len(questions) == 1 or _is_outage(error):
                return dict.fromkeys(questions, error)
        # One broken match must not fail the others that shared its batch.
        alone = await asyncio.gather(*(answer([question]) for question in questions))
        return {question: each for answers in alone for question, each in answers.items()}

    return Batcher(answer, spacing, largest)


def forget_connections() -> None:
    """After the database restarts, each of this process's connections would fail once."""
    global _failures
    _failures += 1
    if pool := getattr(connection, "pool", None):
        pool.drain()


async def _run(threads: ThreadPoolExecutor, function: Callable[[], T]) -> T:
    def run() -> T:
        if getattr(_this_thread, "failures", 0) != _failures:
            _this_thread.failures = _failures
            connection.close()
        try:
            return function()
        except Exception as error:
            if _is_outage(error):
                forget_connections()
            raise

    return await asyncio.get_running_loop().run_in_executor(threads, run)


def _is_outage(error: Exception) -> bool:
    return isinstance(error, OperationalError | InterfaceError) and not is_contention(error)
