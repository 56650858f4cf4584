"""Who is at a board, or online. Presence is a lease, so that it lapses when a server is killed."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import Player
from games.models import Seat, rows

from . import outbox, servers

LEASE = timedelta(seconds=12)
ONLINE_LEASE = timedelta(seconds=40)
"""Other pages ping every 25 seconds."""


def announce(seat: Seat, *, present: bool) -> None:
    announce_all({seat: present})


def announce_all(seats: Mapping[Seat, bool]) -> None:
    """Store and broadcast whether each of these seats is present."""
    renew([seat.pk for seat, present in seats.items() if present])
    gone = [seat.pk for seat, present in seats.items() if not present]
    _lease(gone, present_until=timezone.now())
    outbox.tell_matches(
        lambda: [
            (seat.match_id, {"type": "presence", "seat": seat.number, "present": present})
            for seat, present in seats.items()
        ]
    )


def renew(seat_ids: Collection[int]) -> None:
    _lease(seat_ids, present_until=timezone.now() + LEASE, server=servers.THIS)


def note_online(player_ids: Collection[int]) -> None:
    rows.update_unlocked(Player, player_ids, online_until=timezone.now() + ONLINE_LEASE)


def _lease(seat_ids: Collection[int], **values: datetime | str) -> None:
    # Waiting for a seat that an action holds could deadlock, and a lease puts itself right.
    if seat_ids:
        rows.update_unlocked(Seat, seat_ids, **values)
