"""What the operator is told about the queues, and what a late worker leaves undone."""

import logging
import time
from datetime import UTC, datetime, timedelta

import pytest
from celery.exceptions import Ignore
from django.db import OperationalError

from games.tasks import sweep
from tavlino.operations import queues
from tavlino.operations.logs import BriefOutages


def test_a_task_that_expired_while_it_waited_is_dropped():
    def start(seconds_left):
        expires = datetime.now(UTC) + timedelta(seconds=seconds_left)
        sweep.push_request(expires=expires.isoformat())
        try:
            sweep.before_start("id", (), {})
        finally:
            sweep.pop_request()

    start(3600)
    with pytest.raises(Ignore):
        start(-1)


def test_a_queue_is_silent_once_it_outlasts_its_longest_task(monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    for queue in ("timers", "play", "review"):
        queues.note_progress(queue, now)
    assert queues.silent() == ["advice"]
    now += 60
    assert queues.silent() == ["timers", "play", "advice"]


def test_an_outage_is_logged_once_and_a_fault_every_time():
    def record(error):
        return logging.makeLogRecord({"msg": "Failed", "exc_info": (type(error), error, None)})

    brief = BriefOutages()
    outages = [record(OperationalError("connection\n\trefused")) for _ in range(3)]
    [said] = filter(brief.filter, outages)
    assert logging.Formatter().format(said) == "Failed: connection refused"
    assert all(brief.filter(record(KeyError())) for _ in range(3))
