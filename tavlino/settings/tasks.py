"""Celery. Deadlines live in the database, so a lost task is only a delay until the next sweep."""

from .backends import REDIS_PATIENCE
from .environment import REDIS_URL

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    # A move queues the AI's answer, so sending to a broker that is down must fail at once.
    {"max_retries": 0, **REDIS_PATIENCE} if REDIS_URL else {"polling_interval": 0.02}
)
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

# Neither a long think nor a review may hold up a flag, and no review an AI move or a hint.
CELERY_TASK_DEFAULT_QUEUE = "timers"
CELERY_TASK_ROUTES = {
    "ai.*": {"queue": "play"},
    "advice.*": {"queue": "advice"},
    "review.*": {"queue": "review"},
    "purge": {"queue": "review"},
}

CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "timers.sweep", "schedule": 0.5, "options": {"expires": 2}},
    "sweep_reviews": {"task": "timers.sweep_reviews", "schedule": 1, "options": {"expires": 2}},
    "push": {"task": "notices.push", "schedule": 1, "options": {"expires": 2}},
    "mail": {"task": "notices.mail", "schedule": 2, "options": {"expires": 2}},
    "sweep_tournaments": {
        "task": "timers.sweep_tournaments",
        "schedule": 1,
        "options": {"expires": 2},
    },
    "purge": {"task": "purge", "schedule": 3600, "options": {"expires": 1800}},
}
