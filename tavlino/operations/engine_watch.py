"""The AI's worker tells the servers whether it has the engine, which they need not have."""

import itertools
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from django.core.cache import cache
from redis import RedisError

from games.engine.pool import probe_engine
from games.selectors.engine import NOTE

logger = logging.getLogger(__name__)

NOTE_SECONDS = 5
"""The note is written again and again, because Redis forgets it on a restart."""
NOTES_A_PROBE = 12
FIRST_PROBE_SECONDS = 3


def start() -> None:
    """Waits a moment for the first probe, so that a site with no engine never offers the AI."""
    noted = threading.Event()
    threading.Thread(target=_watch, args=(noted,), name="engine-watch", daemon=True).start()
    noted.wait(FIRST_PROBE_SECONDS)


def findings() -> Iterator[bool]:
    """What to tell the servers each time. Probes go on until the engine has been seen to work."""
    is_absent = False
    while (works := probe_engine()) is not True:
        # A probe that timed out proves nothing, so the last finding stands.
        if works is False and not is_absent:
            logger.warning("The engine does not run here, so there is no AI and no review")
            is_absent = True
        yield from itertools.repeat(not is_absent, NOTES_A_PROBE)
    yield from itertools.repeat(True)


def _watch(noted: threading.Event) -> None:
    for works in findings():
        with suppress(RedisError):
            cache.set(NOTE, works, timeout=None)
        noted.set()
        time.sleep(NOTE_SECONDS)
