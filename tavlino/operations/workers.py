"""Celery's workers and beat, set up alike in their own processes and inside the server."""

import logging
import time
from typing import Any

from celery import beat
from celery.worker import consumer, state
from django.conf import settings

from tavlino.celery import app

from . import engine_watch, queues
from .fair_pool import FairPool

logger = logging.getLogger(__name__)


def options(queue: str) -> dict[str, Any]:
    return {
        "queues": [queue],
        # The engine has processes of its own, so a task only ever waits.
        "pool_cls": FairPool if queue in ("play", "advice") else "threads",
        # Two threads are always free for the clocks: pushes and mail take one each at most.
        "concurrency": 4 if queue == "timers" else settings.ENGINE_PROCESSES,
        # At a limit, a thread pool pauses for a second or two before it fetches more.
        "prefetch_multiplier": 0,
        "consumer_cls": Consumer,
        "without_gossip": True,
        "without_heartbeat": True,
        "without_mingle": True,
    }


class Consumer(consumer.Consumer):  # type: ignore[misc]
    def ensure_connected(self, connection: Any) -> Any:
        """Try every second: Celery's own pauses grow to half a minute."""
        return connection.ensure_connection(
            lambda error, pause: logger.error("The broker is down: %r", error),
            interval_start=1,
            interval_step=0,
            interval_max=1,
            callback=state.maybe_shutdown,
        )


class Scheduler(beat.Scheduler):  # type: ignore[misc]
    """Keeps no file, since no schedule here minds a restart."""

    # Sends through the app's pool, which fails at once, not through a connection that backs off.
    producer = None

    def adjust(self, n: float, drift: float = 0) -> float:
        """No drift: Celery would wake 10 ms before each task, and spin until it is due."""
        return n + drift

    def apply_entry(self, entry: Any, producer: None = None) -> None:
        try:
            self.apply_async(entry, advance=False)
        except beat.SchedulingError as error:
            logger.error("Beat could not send %s: %r", entry.name, error.__context__)


def beat_service() -> beat.Service:
    for queue in queues.QUEUES:
        app.add_periodic_task(
            queues.PROBE_SECONDS, queues.probe.s(), name=f"probe-{queue}", queue=queue
        )
    return beat.Service(app, scheduler_cls=Scheduler)


def note_ready(queue: str) -> None:
    """Count as healthy from now, not from the first probe, and begin to report on the engine."""
    queues.note_progress(queue, time.time())
    if queue == "play":
        engine_watch.start()
