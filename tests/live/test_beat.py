from datetime import timedelta

import pytest
from celery import Celery
from django.utils import timezone

from tavlino.operations.workers import Scheduler


def test_beat_sleeps_through_the_last_moments_before_a_task():
    app, start = Celery(set_as_current=False), timezone.now()
    app.conf.update(result_expires=None, beat_schedule={"t": {"task": "t", "schedule": 0.5}})
    app.now = lambda: start
    scheduler = Scheduler(app)
    app.now = lambda: start + timedelta(seconds=0.495)
    assert scheduler.tick() == pytest.approx(0.005, abs=0.001)
