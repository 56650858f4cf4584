"""Work that keeps a thread busy for long, whether a page or a worker does it.

Python runs one thread at a time, and every busy thread slows the moves. So a process does one long
job and one short job at a time, and their owners take turns.
"""

import sys
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from django.db import connection

from accounts.turns import Turnstile

_SWITCH_SECONDS = 0.0005
"""A move waits so long for a busy thread after each statement, where Python's default is 5 ms."""

_short_jobs, _long_jobs = Turnstile(), Turnstile()


@contextmanager
def short_job(owner: Hashable) -> Iterator[None]:
    _give_back_connection()
    with _short_jobs.turn(owner):
        yield


@contextmanager
def long_job(owner: Hashable) -> Iterator[None]:
    _give_back_connection()
    with _long_jobs.turn(owner):
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)


def _give_back_connection() -> None:
    """However many threads wait for their turn, they must not use up the pool's connections."""
    if not connection.in_atomic_block:
        connection.close()
