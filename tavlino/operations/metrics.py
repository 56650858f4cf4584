"""The figures that belong to the whole site, read when Prometheus asks."""

import time
from collections.abc import Iterator
from contextlib import suppress

from django.db.models import Min
from django.utils import timezone
from prometheus_client import REGISTRY, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric

from games.live.socket import OUTAGES
from games.models import Game, Match, Status

from . import health, queues


def render() -> bytes:
    return generate_latest(REGISTRY) + generate_latest(_Site())


class _Site:
    def collect(self) -> Iterator[Metric]:
        yield _by("part", "tavlino_up", "Whether each part of /healthz passes", health.check())
        with suppress(*OUTAGES):
            ages = {queue: time.time() - note.sent_at for queue, note in queues.progress().items()}
            meaning = "Time since the task that a worker last started was sent"
            yield _by("queue", "tavlino_queue_age_seconds", meaning, ages)
        with suppress(*OUTAGES):
            yield from _stored()


def _stored() -> Iterator[Metric]:
    now = timezone.now()
    oldest = Match.objects.filter(due_at__lte=now).aggregate(due=Min("due_at"))["due"] or now
    yield GaugeMetricFamily(
        "tavlino_overdue_seconds",
        "How late the sweep is with the oldest deadline",
        (now - oldest).total_seconds(),
    )
    playing = Match.objects.filter(status=Status.PLAYING).count()
    yield GaugeMetricFamily("tavlino_matches_in_play", "Matches started and not ended", playing)
    owed = Game.objects.filter(review_due_at__isnull=False).count()
    yield GaugeMetricFamily("tavlino_reviews_owed", "Games that wait to be graded", owed)


def _by(label: str, name: str, meaning: str, values: dict[str, float] | dict[str, bool]) -> Metric:
    family = GaugeMetricFamily(name, meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
