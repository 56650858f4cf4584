"""Celery. Deadlines live in the database, so a lost task is only a delay until the next sweep."""

from .environment import REDIS_URL

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {} if REDIS_URL else {"polling_interval": 0.02}
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

# Neither a long think nor a review may hold up a flag, and no review may hold up an AI move.
CELERY_TASK_DEFAULT_QUEUE = "timers"
CELERY_TASK_ROUTES = {"ai.*": {"queue": "play"}, "review.*": {"queue": "review"}}

CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "timers.sweep", "schedule": 0.5, "options": {"expires": 2}},
}
