"""The Celery application."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tavlino.settings")

app = Celery("tavlino")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Services queue tasks from any thread.
app.set_default()
