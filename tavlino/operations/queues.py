"""How each task queue is doing.

Beat sends a probe down every queue, and a worker notes in the cache when it starts any task and
when that task was sent. A fresh note therefore vouches for beat, the broker and a worker at once.
"""

import time
from contextlib import suppress
from typing import Any, NamedTuple

from celery import shared_task, signals
from django.core.cache import cache
from django.db import OperationalError
from redis import RedisError

from games.live.database import forget_connections

PROBE_SECONDS = 2
LONGEST_SILENCE = {"timers": 10, "play": 40, "advice": 40, "review": 180}
"""The seconds that each queue may go without starting a task: more than its longest task."""
QUEUES = tuple(LONGEST_SILENCE)


class Progress(NamedTuple):
    started_at: float
    sent_at: float


@shared_task(name="probe")  # type: ignore[untyped-decorator]
def probe() -> None:
    """Being started is all that it has to do."""


def note_progress(queue: str, sent_at: float) -> None:
    with suppress(RedisError):
        cache.set(f"queue:{queue}", (time.time(), sent_at), timeout=None)


def progress() -> dict[str, Progress]:
    notes = cache.get_many(f"queue:{queue}" for queue in QUEUES)
    return {key.removeprefix("queue:"): Progress(*note) for key, note in notes.items()}


def silent() -> list[str]:
    notes, now = progress(), time.time()
    return [
        queue
        for queue, longest in LONGEST_SILENCE.items()
        if queue not in notes or now - notes[queue].started_at > longest
    ]


@signals.task_prerun.connect  # type: ignore[untyped-decorator]
def _note_start(task: Any, **details: Any) -> None:
    if sent_at := task.request.get("sent_at"):
        note_progress(task.request.delivery_info["routing_key"], sent_at)


@signals.task_failure.connect  # type: ignore[untyped-decorator]
def _recover(exception: BaseException, **details: Any) -> None:
    if isinstance(exception, OperationalError):
        forget_connections()
