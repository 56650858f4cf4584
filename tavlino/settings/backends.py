"""The database, the channel layer and the cache, in either mode."""

from typing import Any

import dj_database_url

from .environment import DATA_DIR, DATABASE_URL, REDIS_URL, number, parsed, refuse

DATABASE_THREADS = 4

DATABASES: dict[str, Any]
if DATABASE_URL:
    _postgresql = parsed("DATABASE_URL", "", dj_database_url.parse, "a PostgreSQL address")
    if not _postgresql["NAME"]:
        refuse("DATABASE_URL", "must end in the name of a database")
    _pool = {
        "min_size": 2,
        "max_size": number("TAVLINO_DATABASE_CONNECTIONS", 16, least=DATABASE_THREADS + 2),
        "timeout": 3,
        # The pool's pauses between attempts double, so it would sleep through a server's return.
        "reconnect_timeout": 2,
    }
    # Without these, a host that vanishes holds its connections for a quarter of an hour.
    _timeouts = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
    DATABASES = {
        "default": {
            **_postgresql,
            "ENGINE": "tavlino.operations.postgresql",
            "OPTIONS": _timeouts | _postgresql.get("OPTIONS", {}) | {"pool": _pool},
            # Such a cursor outlives its transaction, and a pooler's session does not.
            "DISABLE_SERVER_SIDE_CURSORS": True,
        }
    }
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "tavlino.sqlite3",
            # Each request has a thread of its own, so its connection could never be used again.
            "CONN_MAX_AGE": 0,
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL",
                # A deferred transaction that turns into a writer fails at once, timeout or not.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }

REDIS_PATIENCE = {"socket_connect_timeout": 2, "socket_timeout": 3}

CHANNEL_LAYERS: dict[str, Any]
CACHES: dict[str, Any]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "tavlino.operations.layer.PipelinedLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, **REDIS_PATIENCE}]},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "tavlino.operations.cache.SharedRedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": REDIS_PATIENCE,
        }
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "tavlino.embedded.layer.LocalLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 50_000},
        }
    }
