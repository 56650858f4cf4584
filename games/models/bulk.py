"""Storing thousands of move records in one statement.

A transaction holds all of SQLite, so the records are encoded before it begins, and Python does
nothing for each one inside it.
"""

from collections.abc import Iterable
from datetime import datetime

import msgspec
from django.db import connection

from games.rules.codec import dump_event
from games.rules.events import Event

from .records import RECORD_FORMAT

_INSERT = (
    "INSERT INTO games_moverecord (match_id, format, created_at, action_id, seq, kind, seat, data)"
    " SELECT %s, %s, %s, '', "
)
_FROM_JSON = {
    "sqlite": "key + 1, json_extract(value, '$[0]'), json_extract(value, '$[1]'),"
    " json_extract(value, '$[2]') FROM json_each(%s)",
    "postgresql": "number, value ->> 0, (value ->> 1)::smallint, (value -> 2)::jsonb"
    " FROM json_array_elements(%s::json) WITH ORDINALITY AS given (value, number)",
}


def encode_records(events: Iterable[Event]) -> str:
    encoded = (
        msgspec.json.encode([data.pop("kind"), data.pop("seat"), data]).decode()
        for data in map(dump_event, events)
    )
    return f"[{','.join(encoded)}]"


def insert_records(match_id: str, encoded: str, now: datetime) -> None:
    """Store the whole history of a match that has none yet."""
    moment = connection.ops.adapt_datetimefield_value(now)
    with connection.cursor() as cursor:
        cursor.execute(
            _INSERT + _FROM_JSON[connection.vendor], [match_id, RECORD_FORMAT, moment, encoded]
        )
