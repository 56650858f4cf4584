"""Who is at the board. Presence is a lease, so that it lapses when a server is killed."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Seat

from . import outbox

LEASE = timedelta(seconds=12)


def announce(seat: Seat, *, present: bool) -> None:
    now = timezone.now()
    Seat.objects.filter(pk=seat.pk).update(present_until=now + LEASE if present else now)
    message = {"type": "presence", "seat": seat.number, "present": present}
    outbox.tell_match(seat.match_id, lambda: message)


@transaction.atomic
def renew(seat_ids: Collection[int]) -> None:
    # Waiting for a seat that an action holds could deadlock, and the lease outlasts a missed turn.
    free = Seat.objects.select_for_update(skip_locked=True, no_key=True).filter(pk__in=seat_ids)
    Seat.objects.filter(pk__in=free.values("pk")).update(present_until=timezone.now() + LEASE)
