"""One server for each embedded site: a second would not hear the moves made on the first."""

import hashlib
import sqlite3
from functools import cache

from django.conf import settings
from django.core.management.base import CommandError


@cache
def claim_data_folder() -> sqlite3.Connection:
    """Hold a lock until this process ends, however it ends. SQLite's works on every system."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Sites on different PostgreSQL databases have only their key and static files here.
    database = hashlib.sha256(settings.DATABASE_URL.encode()).hexdigest()[:8]
    path = settings.DATA_DIR / f"server-{database}.lock"
    try:
        lock = sqlite3.connect(path, timeout=1, isolation_level=None)
        # With no journal it writes nothing, so a full disk is no obstacle.
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise CommandError(f"Cannot write in TAVLINO_DATA ({path.parent}): {error}") from error
        raise CommandError(
            f"Another `tavlino serve` is using {path.parent}: stop it, or set TAVLINO_DATA"
        ) from error
    return lock
