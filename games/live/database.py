"""The one way from a socket to the ORM."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.utils import translation

P = ParamSpec("P")
T = TypeVar("T")

# Channels' own wrapper has one thread, so a single slow query would stall every socket.
_threads = ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix="database")
# Each thread keeps its connection, so that no rush of pages can take the pool from the moves.
_this_thread = threading.local()
_failures = 0


async def query(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        if getattr(_this_thread, "failures", 0) != _failures:
            _this_thread.failures = _failures
            connection.close()
        try:
            return function(*args, **kwargs)
        except (OperationalError, InterfaceError):
            forget_connections()
            raise

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


async def query_in(language: str, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The same, for a result that holds translated text."""
    return await query(translation.override(language)(function), *args, **kwargs)


def forget_connections() -> None:
    """After the database restarts, each of this process's connections would fail once."""
    global _failures
    _failures += 1
    if pool := getattr(connection, "pool", None):
        pool.drain()
