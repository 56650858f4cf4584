"""Celery tasks. Each is idempotent, and the sweep makes up for a lost one."""

from celery import shared_task

from .services import schedule
from .services.changing import ATTEND

sweep = shared_task(name="timers.sweep_tournaments")(schedule.sweep)
attend = shared_task(name=ATTEND)(schedule.attend)
