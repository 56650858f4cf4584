"""Real Celery workers and beat, on threads of the server."""

import os
import threading
from collections.abc import Callable

from celery.beat import Service
from django.conf import settings

from tavlino.celery import app


def start() -> None:
    # The command has run Django's checks already.
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    for queue, threads in {"timers": 2, "play": settings.ENGINE_PROCESSES, "review": 1}.items():
        worker = app.WorkController(
            hostname=f"{queue}@embedded",
            queues=[queue],
            pool_cls="threads",
            concurrency=threads,
            # With a limit, the in-memory broker waits two seconds before it hands over more.
            prefetch_multiplier=0,
            without_heartbeat=True,
        )
        ready = threading.Event()
        worker.consumer.init_callback = lambda consumer, ready=ready: ready.set()
        _in_background(queue, worker.start)
        # The choice of queues belongs to the app, so each worker must read it before the next.
        ready.wait()
    _in_background("beat", Service(app, scheduler_cls="celery.beat:Scheduler").start)


def _in_background(name: str, run: Callable[[], None]) -> None:
    threading.Thread(target=run, name=name, daemon=True).start()
