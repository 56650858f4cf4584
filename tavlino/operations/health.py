"""Whether the database, the broker, the heartbeat and the workers are doing their jobs."""

import tempfile
from datetime import timedelta
from pathlib import Path

from django.db import connection, transaction
from django.utils import timezone

from games.live import lifeline
from games.live.socket import OUTAGES
from games.selectors.uptime import last_beat

from . import queues

OLDEST_HEARTBEAT = timedelta(seconds=10)
_TRIAL_BYTES = 256 * 1024
# More rows than the least `work_mem` holds, so PostgreSQL writes them to a file beside its data.
_SPILL = "SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 15000)"


def check() -> dict[str, bool]:
    silent = queues.QUEUES
    try:
        silent = tuple(queues.silent())
    except OUTAGES:
        broker = False
    else:
        broker = lifeline.layer_works()
    workers = {f"{queue}_worker": queue not in silent for queue in queues.QUEUES}
    try:
        beat = last_beat()
    except OUTAGES:
        database = heartbeat = False
    else:
        database = _has_room()
        heartbeat = beat is not None and timezone.now() - beat <= OLDEST_HEARTBEAT
    return {"database": database, "broker": broker, "heartbeat": heartbeat, **workers}


def _has_room() -> bool:
    """Try to take new space: the heartbeat rewrites one row, which a full disk may still allow."""
    try:
        if connection.vendor == "sqlite":
            folder = Path(connection.settings_dict["NAME"]).parent
            with tempfile.TemporaryFile(dir=folder) as trial:
                trial.write(bytes(_TRIAL_BYTES))
        else:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute(_SPILL)
    except OUTAGES:
        return False
    return True
