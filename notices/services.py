"""Writing notices. Call `set_topic` inside the transaction that causes them."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from . import kinds, signals
from .kinds import Values
from .models import Notice

RESULTS_KEPT = timedelta(days=30)

_PUSH_DELAY = timedelta(seconds=4)
"""Time for an open page to say that the player has seen the notice."""
_MOST_EXPIRED = 500


class Wanted(NamedTuple):
    player_id: int
    kind: str
    url: str
    values: Values
    version: str = ""
    """A notice whose version changes is news again."""
    about: int | None = None
    """The ID of the other player, whose name reaches the sentence as `values["name"]`."""
    expires_at: datetime | None = None


class Sighting(NamedTuple):
    player_id: int
    notice_id: int
    is_read: bool = False
    """The player opened what it leads to, or their list of notices."""


def set_topic(topic: str, wanted: Iterable[Wanted]) -> None:
    """Make a topic's notices exactly these, in at most three statements.

    One that already stands for the same player, kind and version is left alone.
    """
    new = {(each.player_id, each.kind, each.version): each for each in wanted}
    standing = Notice.objects.filter(topic=topic).values_list("pk", "player", "kind", "version")
    outdated = {
        pk: player
        for pk, player, kind, version in standing
        if not new.pop((player, kind, version), None)
    }
    if outdated:
        Notice.objects.filter(pk__in=outdated).delete()
    Notice.objects.bulk_create((_row(topic, each) for each in new.values()), ignore_conflicts=True)
    announce([*outdated.values(), *(each.player_id for each in new.values())])


def note_seen(sightings: Collection[Sighting]) -> None:
    """Call off the push and the mail of what was seen, and clear the results that were read."""
    claimed = set(sightings)
    seen, cleared = [], {}
    rows = Notice.objects.filter(pk__in={each.notice_id for each in claimed}, is_cleared=False)
    for pk, player, kind, is_seen in rows.values_list("pk", "player", "kind", "is_seen"):
        is_read = Sighting(player, pk, is_read=True) in claimed
        if not is_seen and (is_read or Sighting(player, pk) in claimed):
            seen.append(pk)
        if is_read and kind in kinds.results():
            cleared[pk] = player
    if seen:
        Notice.objects.filter(pk__in=seen).update_unlocked(
            is_seen=True, push_due_at=None, mail_due_at=None
        )
    if cleared:
        Notice.objects.filter(pk__in=cleared).update_unlocked(is_cleared=True)
        announce(cleared.values())


def withdraw_expired() -> None:
    expired = Notice.objects.filter(expires_at__lte=timezone.now())
    if owners := dict(expired.values_list("pk", "player")[:_MOST_EXPIRED]):
        with transaction.atomic():
            Notice.objects.filter(pk__in=owners).unlocked().delete()
            announce(owners.values())


def forgotten(now: datetime) -> QuerySet[Notice]:
    """Results that are no longer news, whether or not they were read."""
    return Notice.objects.filter(kind__in=kinds.results(), created_at__lt=now - RESULTS_KEPT)


def announce(player_ids: Iterable[int]) -> None:
    """Have these players' open pages read their notices again."""
    if changed := set(player_ids):
        signals.changed.send(Notice, player_ids=changed)


def _row(topic: str, wanted: Wanted) -> Notice:
    now = timezone.now()
    return Notice(
        topic=topic,
        player_id=wanted.player_id,
        kind=wanted.kind,
        url=wanted.url,
        values=wanted.values,
        version=wanted.version,
        about_id=wanted.about,
        expires_at=wanted.expires_at,
        created_at=now,
        push_due_at=now + _PUSH_DELAY,
        mail_due_at=now + timedelta(seconds=settings.NOTICE_MAIL_DELAY),
    )
