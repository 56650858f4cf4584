"""The Celery application."""

import os
import time
from datetime import datetime
from typing import Any

from celery import Celery, Task, signals
from celery.exceptions import Ignore

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tavlino.settings")


class PerishableTask(Task):  # type: ignore[misc]
    def before_start(self, *details: Any) -> None:
        """Celery checks the expiry when a task arrives, but it may then wait long for a thread."""
        expires = self.request.expires
        if expires and datetime.fromisoformat(expires).timestamp() < time.time():
            raise Ignore


app = Celery("tavlino", task_cls=PerishableTask, include=["tavlino.operations.queues"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Services queue tasks from any thread.
app.set_default()


@signals.before_task_publish.connect  # type: ignore[untyped-decorator]
def _stamp(headers: dict[str, Any], **details: Any) -> None:
    """For the age of each queue."""
    headers["sent_at"] = time.time()


@signals.setup_logging.connect  # type: ignore[untyped-decorator]
def _keep_djangos_logging(**details: Any) -> None:
    """Celery leaves the logging alone when this signal has a receiver."""
