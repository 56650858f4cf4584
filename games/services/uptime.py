"""Keeping the heartbeat."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.models import Heartbeat, Match, Outage, Status
from games.selectors.uptime import LONGEST_NORMAL_GAP


@transaction.atomic
def beat() -> None:
    heartbeats = Heartbeat.objects.select_for_update()
    heartbeat, _ = heartbeats.get_or_create(pk=1, defaults={"beat_at": timezone.now()})
    now = timezone.now()
    if now - heartbeat.beat_at > LONGEST_NORMAL_GAP:
        Outage.objects.create(started_at=heartbeat.beat_at, ended_at=now)
        # Clients kept counting down meanwhile; a new revision has them read the clocks again.
        timed = Match.objects.filter(status=Status.PLAYING).exclude(time_control="")
        timed.update(revision=F("revision") + 1)
    heartbeat.beat_at = max(now, heartbeat.beat_at)
    heartbeat.save()
