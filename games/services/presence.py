"""Who is at the board. Presence is a lease, so that it lapses when a server is killed."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Seat, rows

from . import outbox

LEASE = timedelta(seconds=12)


def announce(seat: Seat, *, present: bool) -> None:
    announce_all({seat: present})


def announce_all(seats: Mapping[Seat, bool]) -> None:
    """Store and broadcast whether each of these seats is present."""
    now = timezone.now()
    _lease([seat.pk for seat, present in seats.items() if present], now + LEASE)
    _lease([seat.pk for seat, present in seats.items() if not present], now)
    outbox.tell_matches(
        lambda: [
            (seat.match_id, {"type": "presence", "seat": seat.number, "present": present})
            for seat, present in seats.items()
        ]
    )


def renew(seat_ids: Collection[int]) -> None:
    _lease(seat_ids, timezone.now() + LEASE)


def _lease(seat_ids: Collection[int], until: datetime) -> None:
    # Waiting for a seat that an action holds could deadlock, and a lease puts itself right.
    if seat_ids:
        rows.update_unlocked(Seat, seat_ids, "present_until", until)
