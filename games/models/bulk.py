"""Storing thousands of move records in one statement.

A transaction holds all of SQLite, so there the records first go to a temporary table, which locks
nothing, and the transaction only copies them.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

import msgspec
from django.db import connection

from games.rules.events import Event

from .storage import RECORD_FORMAT, write_event

_INSERT = (
    "INSERT INTO games_moverecord (match_id, format, created_at, action_id, seq, kind, seat, data)"
    " SELECT %s, %s, %s, '', "
)
_FROM_POSTGRESQL_JSON = (
    "number, value ->> 0, (value ->> 1)::smallint, (value -> 2)::jsonb"
    " FROM json_array_elements(%s::json) WITH ORDINALITY AS given (value, number)"
)
_STAGE_IN_SQLITE = (
    "INSERT INTO temp.staged_records SELECT key + 1, json_extract(value, '$[0]'),"
    " json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(%s)"
)


class Staged(NamedTuple):
    """The end of a `SELECT` that gives each record's number, kind, seat and data."""

    source: str
    params: tuple[str, ...] = ()


@contextmanager
def staged_records(events: Iterable[Event]) -> Iterator[Staged]:
    """Enter this before the transaction that inserts them."""
    if connection.vendor == "postgresql":
        yield Staged(_FROM_POSTGRESQL_JSON, (_encode(events),))
        return
    with connection.cursor() as cursor:
        cursor.execute("CREATE TEMP TABLE IF NOT EXISTS staged_records (seq, kind, seat, data)")
        cursor.execute(_STAGE_IN_SQLITE, [_encode(events)])
        try:
            yield Staged("* FROM temp.staged_records")
        finally:
            cursor.execute("DELETE FROM temp.staged_records")


def insert_records(match_id: str, staged: Staged, now: datetime) -> None:
    """Store the whole history of a match that has none yet."""
    moment = connection.ops.adapt_datetimefield_value(now)
    with connection.cursor() as cursor:
        cursor.execute(_INSERT + staged.source, [match_id, RECORD_FORMAT, moment, *staged.params])


def _encode(events: Iterable[Event]) -> str:
    encoded = (
        msgspec.json.encode([event.kind, event.seat, write_event(event)]).decode()
        for event in events
    )
    return f"[{','.join(encoded)}]"
