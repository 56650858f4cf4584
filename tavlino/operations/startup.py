"""What a process needs before it starts, so that a wrong setting fails at once and by name."""

import psycopg
import redis
from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tavlino.embedded.database import migrate_if_embedded

from .postgresql.base import limit_transactions


def prepare() -> None:
    require_database()
    _require_redis()
    migrate_if_embedded()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError("The database at DATABASE_URL is out of date: run `tavlino migrate`")
    connection.close()
    limit_transactions()


def prepare_worker() -> None:
    if settings.EMBEDDED:
        raise CommandError(
            "REDIS_URL must be set: without it, `tavlino serve` does this job itself"
        )
    prepare()


def require_database() -> None:
    if settings.DATABASE_URL:
        try:
            # Not through the pool, which would report a timeout and hide the reason.
            psycopg.connect(**connection.get_connection_params()).close()
        except psycopg.Error as error:
            raise _unreachable("DATABASE_URL", error) from error


def _require_redis() -> None:
    if settings.REDIS_URL:
        try:
            with redis.Redis.from_url(settings.REDIS_URL, **settings.REDIS_PATIENCE) as client:
                client.ping()
        except (redis.RedisError, ValueError, TypeError) as error:
            raise _unreachable("REDIS_URL", error) from error


def _unreachable(name: str, error: Exception) -> CommandError:
    return CommandError(f"Cannot connect to {name}: {str(error).splitlines()[0]}")
