"""Real Celery workers and beat, on threads of the server."""

import os
import threading
from collections.abc import Callable

from tavlino.celery import app
from tavlino.operations import workers
from tavlino.operations.queues import QUEUES


def start() -> None:
    # The command has run Django's checks already.
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    for queue in QUEUES:
        worker = app.WorkController(hostname=f"{queue}@embedded", **workers.options(queue))
        ready = threading.Event()
        worker.consumer.init_callback = lambda consumer, ready=ready: ready.set()
        _in_background(queue, worker.start)
        # The choice of queues belongs to the app, so each worker must read it before the next.
        ready.wait()
        workers.note_ready(queue)
    _in_background("beat", workers.beat_service().start)


def _in_background(name: str, run: Callable[[], None]) -> None:
    threading.Thread(target=run, name=name, daemon=True).start()
