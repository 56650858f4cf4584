"""Removing what nobody can use any more. `docs/operating.md` states the periods."""

import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import Exists, ForeignObjectRel, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import repeats
from accounts.models import NAMELESS, Player
from games.models import Answer, Challenge, Match, Outage, Seat, SeatOutage, Status
from games.selectors import batches
from games.services import rollouts, seeds
from games.services.batches import reading
from games.services.lobby import challenges
from notices import services as notices
from notices import subscriptions
from notices.models import Notice, Recipient, Subscription

from . import players

OUTAGES_KEPT = timedelta(days=400)
GUESTS_KEPT = timedelta(days=30)
"""At least, even when nothing leads back to them."""

MOST_GUESTS = 500
"""In one run, as are the batches. The next run takes the rest."""
_MOST_BATCHES = 100
_BATCH = 500
_SQLITE_PAUSE_SECONDS = 0.11
"""A move that waits for SQLite tries again at least every 0.1 s, and must then find it free."""

# Rows that only tie a guest to a match, which is then judged by whether it started.
_TIES_TO_A_MATCH: dict[type, Q] = {
    Seat: Q(match__seq=0, match__status=Status.CANCELLED),
    Challenge: Q(answer=Answer.ACCEPTED),
    # Nor is a way of reaching them a reason to keep them.
    **dict.fromkeys((Notice, Recipient, Subscription), Q(pk__isnull=False)),
}


def purge() -> dict[str, int]:
    """Returns how many of each kind were removed."""
    now = timezone.now()
    long_over = Q(ended_at__lt=now - OUTAGES_KEPT)
    return {
        "sessions": _delete(Session.objects.filter(expire_date__lt=now)),
        "submissions": _delete(repeats.forgotten(now)),
        "challenges": _delete(challenges.forgotten(now)),
        "outages": _delete(Outage.objects.filter(long_over))
        + _delete(SeatOutage.objects.filter(long_over)),
        "notices": _delete(notices.forgotten(now)),
        "push_subscriptions": _delete(subscriptions.forgotten(now)),
        "batches": _purge_batches(now),
        "rollouts": _delete(rollouts.forgotten(now)),
        "guests": _purge_guests(now),
    }


def _delete(rows: QuerySet[Any]) -> int:
    deleted = 0
    for _ in range(_MOST_BATCHES):
        if not (keys := list(rows.values_list("pk", flat=True)[:_BATCH])):
            break
        deleted += rows.filter(pk__in=keys).delete()[0]
        _let_moves_in()
    return deleted


def _purge_batches(now: datetime) -> int:
    forgotten = list(batches.forgotten(now)[:_BATCH])
    for batch in forgotten:
        reading.discard(batch)
        _let_moves_in()
    return len(forgotten)


def _purge_guests(now: datetime) -> int:
    candidates = set(_idle_guests(now).values_list("pk", flat=True))
    if candidates:
        candidates.difference_update(_signed_in(now))
    erased = 0
    for key in sorted(candidates)[:MOST_GUESTS]:
        still_idle = _idle_guests(now).filter(pk=key).select_for_update()
        with transaction.atomic():
            if guest := still_idle.first():
                _erase(guest)
                erased += 1
        _let_moves_in()
    return erased


def _idle_guests(now: datetime) -> QuerySet[Player]:
    """Guests who own nothing that was played, and whom only a session could still lead to."""
    guests = Player.objects.filter(is_guest=True, is_staff=False).exclude(username=NAMELESS)
    guests = guests.filter(date_joined__lt=now - GUESTS_KEPT)
    # A browser has its cookie before its guest is made, and the cookie is never renewed.
    cookie_expired = now - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    guests = guests.filter(Q(browser=None) | Q(date_joined__lt=cookie_expired))
    guests = guests.exclude(last_login__gte=now - GUESTS_KEPT)
    # Any other row that names a guest keeps them, also in a table that is added later.
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel):
            model: Any = relation.related_model
            owned = model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            guests = guests.exclude(Exists(owned.exclude(_TIES_TO_A_MATCH.get(model, Q()))))
    return guests


def _signed_in(now: datetime) -> Iterator[int]:
    """The player of each session that has not expired."""
    sessions, last = Session.objects.filter(expire_date__gte=now).order_by("pk"), ""
    while batch := list(sessions.filter(pk__gt=last)[:_BATCH]):
        yield from (int(key) for each in batch if (key := each.get_decoded().get(SESSION_KEY)))
        last = batch[-1].pk


def _erase(guest: Player) -> None:
    """A cancelled match stays for as long as another person has a seat in it."""
    matches = list(guest.seats.values_list("match", flat=True))
    players.erase(guest)
    unseated = Match.objects.filter(pk__in=matches).exclude(seats__player__isnull=False)
    for match in unseated.filter(reports=None):
        # This deletes the secret seed, which no foreign key would.
        seeds.reveal(match.id)
        match.delete()


def _let_moves_in() -> None:
    if connection.vendor == "sqlite":
        time.sleep(_SQLITE_PAUSE_SECONDS)
