"""The one way from a socket to the ORM."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import OperationalError, close_old_connections, connection
from django.utils import translation

P = ParamSpec("P")
T = TypeVar("T")

# Channels' own wrapper has one thread, so a single slow query would stall every socket.
_threads = ThreadPoolExecutor(settings.DATABASE_THREADS, thread_name_prefix="database")


async def query(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        try:
            return function(*args, **kwargs)
        except OperationalError:
            # After a restart, each pooled connection would otherwise fail once.
            if pool := getattr(connection, "pool", None):
                pool.drain()
            raise
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


async def query_in(language: str, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The same, for a result that holds translated text."""
    return await query(translation.override(language)(function), *args, **kwargs)
