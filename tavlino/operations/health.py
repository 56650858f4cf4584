"""Whether the database, the broker and the workers are doing their jobs."""

from collections.abc import Callable

from games.live import lifeline
from games.live.socket import OUTAGES
from games.selectors.uptime import last_beat

from . import queues


def check() -> dict[str, bool]:
    silent = queues.QUEUES
    try:
        silent = tuple(queues.silent())
    except OUTAGES:
        broker = False
    else:
        broker = lifeline.layer_works()
    workers = {f"{queue}_worker": queue not in silent for queue in queues.QUEUES}
    return {"database": _succeeds(last_beat), "broker": broker, **workers}


def _succeeds(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except OUTAGES:
        return False
    return True
