"""The Celery application."""

import os
import time
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tavlino.settings")

app = Celery("tavlino", include=["tavlino.operations.queues"])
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
