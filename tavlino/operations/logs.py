"""Keeping the log readable while a service is down."""

import logging
import math
import time

from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError
from redis import ConnectionError as RedisConnectionError
from redis import TimeoutError as RedisTimeoutError

QUIET_SECONDS = 10
_OUTAGES = (OperationalError, InterfaceError, BrokerError, RedisConnectionError, RedisTimeoutError)


class BriefOutages(logging.Filter):
    """Each line of code reports an outage once in ten seconds, in one line."""

    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        mentioned = record.args if isinstance(record.args, tuple) else ()
        raised = record.exc_info[1] if record.exc_info else None
        is_outage = any(isinstance(each, _OUTAGES) for each in (raised, *mentioned))
        if not is_outage and record.name != "psycopg.pool":
            return True
        place, now = (record.pathname, record.lineno), time.monotonic()
        if now - self._said_at.get(place, -math.inf) < QUIET_SECONDS:
            return False
        self._said_at[place] = now
        cause = f": {raised}" if raised and raised not in mentioned else ""
        record.msg = " ".join(f"{record.getMessage()}{cause}".split())
        record.args = record.exc_info = None
        return True
