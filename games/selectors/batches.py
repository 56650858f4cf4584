"""Batches of imports: which is next, what it holds, and how far it has got."""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from accounts.models import Player
from games.models import BatchEntry, ImportBatch, Outcome
from games.models.batches import PIECE_BYTES

REPORTS_KEPT = timedelta(days=30)
_GIVEN_UP_AFTER = timedelta(hours=1)
_STALLED_AFTER = timedelta(minutes=2)


class Report(NamedTuple):
    entries: list[BatchEntry]
    counts: Counter[str]
    """By outcome."""

    @property
    def done(self) -> int:
        return len(self.entries) - self.counts[Outcome.WAITING]


def due(now: datetime) -> QuerySet[ImportBatch]:
    return ImportBatch.objects.filter(due_at__lte=now).order_by("due_at")


def forgotten(now: datetime) -> QuerySet[ImportBatch]:
    """Old reports, and uploads that were never completed."""
    given_up = Q(due_at=None, finished_at=None, sent_at__lt=now - _GIVEN_UP_AFTER)
    return ImportBatch.objects.filter(given_up | Q(finished_at__lt=now - REPORTS_KEPT))


def is_stalled(batch: ImportBatch, now: datetime) -> bool:
    return batch.is_arriving and now - batch.sent_at > _STALLED_AFTER


def batches_of(player: Player) -> QuerySet[ImportBatch]:
    return player.batches.annotate(files=Count("entries")).order_by("-created_at")


def report(batch: ImportBatch) -> Report:
    entries = batch.entries.defer("text").select_related("match").prefetch_related("match__seats")
    return Report(list(entries), Counter(entry.outcome for entry in entries))


def count_done(batch: ImportBatch) -> tuple[int, int]:
    """How many entries are settled, and how many there are so far."""
    counts = batch.entries.aggregate(
        done=Count("pk", filter=~Q(outcome=Outcome.WAITING)), known=Count("pk")
    )
    return counts["done"], counts["known"]


class SentFile:
    """One of the files that were sent, fetched from the pieces as it is needed."""

    def __init__(self, entry: BatchEntry) -> None:
        self._entry = entry
        self._last: tuple[int, bytes] | None = None

    def fetch(self, start: int, size: int) -> bytes:
        start += self._entry.start
        numbers = range(start // PIECE_BYTES, -(-(start + size) // PIECE_BYTES))
        return b"".join(map(self._piece, numbers))[start % PIECE_BYTES :][:size]

    def _piece(self, number: int) -> bytes:
        if self._last is None or self._last[0] != number:
            self._last = number, bytes(self._entry.batch.pieces.get(number=number).data)
        return self._last[1]
