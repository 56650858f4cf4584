"""Keeping the heartbeat."""

from django.db import transaction
from django.db.models import F, QuerySet, Value
from django.db.models.functions import Greatest
from django.utils import timezone

from games.models import Heartbeat, Match, Outage, Status
from games.rules.clock import TIME_CONTROLS
from games.selectors.uptime import LONGEST_NORMAL_GAP


def beat() -> None:
    now = timezone.now()
    # The usual beat is one statement, so a server that freezes cannot keep the row locked.
    recent = Heartbeat.objects.filter(beat_at__gte=now - LONGEST_NORMAL_GAP)
    if not recent.update(beat_at=Greatest("beat_at", Value(now))):
        _resume()


def have_clocks_read(matches: QuerySet[Match]) -> None:
    """Clients count down by themselves, and a new revision has them read the clocks again."""
    timed = matches.filter(status=Status.PLAYING).filter(time_control__in=list(TIME_CONTROLS))
    # Waiting for a locked match could deadlock, and its change will bring its clients a clock.
    free = timed.select_for_update(skip_locked=True, no_key=True)
    Match.objects.filter(pk__in=free.values("pk")).update(revision=F("revision") + 1)


@transaction.atomic
def _resume() -> None:
    heartbeats = Heartbeat.objects.select_for_update()
    heartbeat, _ = heartbeats.get_or_create(pk=1, defaults={"beat_at": timezone.now()})
    now = timezone.now()
    if now - heartbeat.beat_at > LONGEST_NORMAL_GAP:
        Outage.objects.create(started_at=heartbeat.beat_at, ended_at=now)
        have_clocks_read(Match.objects.all())
    heartbeat.beat_at = max(now, heartbeat.beat_at)
    heartbeat.save()
