"""PgBouncer refuses start-up options, and lends a session to each transaction in turn."""

from typing import Any

from django.db.backends.postgresql import base

# A process that freezes inside a transaction loses it, and its locks, after the first of these.
# The second is longer, so that whoever waits for one of those locks gets it.
_BEGIN = (
    "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '4s'; SET LOCAL lock_timeout = '5s'"
)
# Every query is short, and starting a compiler or a helper process would be most of its time.
# A pooler makes up the process ID that it reports, so a session that is shared is left alone.
_PLAN_SIMPLY = (
    "SELECT set_config('jit', 'off', false),"
    " set_config('max_parallel_workers_per_gather', '0', false) WHERE pg_backend_pid() = %s"
)

_is_limited = False


def limit_transactions() -> None:
    """For a server or a worker. Migrations, restores and scripts may take as long as they need."""
    global _is_limited
    _is_limited = True


class DatabaseWrapper(base.DatabaseWrapper):
    def _configure_connection(self, connection: Any) -> bool:
        if "options" not in self.settings_dict["OPTIONS"]:
            connection.execute(_PLAN_SIMPLY, [connection.info.backend_pid])
        return bool(super()._configure_connection(connection))  # type: ignore[misc]

    def _start_transaction_under_autocommit(self) -> None:
        """`atomic` calls this where a backend has it, so the limits cost no further round trip."""
        with self.wrap_database_errors:
            self.connection.execute(_BEGIN if _is_limited else "BEGIN")
