"""Keeping a batch's files in the database, where any worker can read them."""

from collections.abc import Sequence
from itertools import accumulate

from django.db import transaction
from django.utils import timezone

from accounts.limits import Limit
from accounts.models import Player
from games.formats.mat.text import plain_name
from games.formats.problems import FormatError, Problem
from games.models import BatchEntry, BatchPiece, ImportBatch
from games.models.batches import PIECE_BYTES

from .. import outbox

MAX_FILES = 1000
"""Counting each file in a zip, and each match in a text."""
MAX_BATCH_BYTES = 200 * 1024 * 1024
MAX_UNPACKED_BYTES = 600 * 1024 * 1024
SENT_BYTES = Limit("batch-bytes", count=600 * 1024 * 1024, seconds=24 * 3600)

_LONGEST_NAME = 200


def check_batch(sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_FILES:
        raise FormatError(Problem.TOO_MANY_FILES, count=MAX_FILES)
    if sum(sizes) > MAX_BATCH_BYTES:
        raise FormatError(Problem.BATCH_TOO_LARGE, megabytes=MAX_BATCH_BYTES >> 20)


def begin(files: Sequence[tuple[str, int]], uploader: Player, address: str) -> ImportBatch:
    """Given each file's name and size. Raises `FormatError` or `RateLimitedError` past a limit."""
    sizes = [size for _, size in files]
    check_batch(sizes)
    starts = accumulate(sizes, initial=0)
    with SENT_BYTES.reserving(address, sum(sizes)), transaction.atomic():
        batch = ImportBatch.objects.create(uploader=uploader, address=address, size=sum(sizes))
        BatchEntry.objects.bulk_create(
            BatchEntry(batch=batch, name=short_name(name), number=number, start=start, size=size)
            for number, ((name, size), start) in enumerate(zip(files, starts, strict=False))
        )
        _start_if_complete(batch)
    return batch


def add_piece(batch: ImportBatch, number: int, data: bytes) -> None:
    """Pieces may come twice and in any order. Raises `ValueError` for one that does not fit."""
    if not data or len(data) != min(PIECE_BYTES, batch.size - number * PIECE_BYTES):
        raise ValueError("The piece has the wrong size")
    with transaction.atomic():
        # The update is also the lock by which the last two pieces see each other.
        arriving = ImportBatch.objects.filter(pk=batch.pk, due_at=None, finished_at=None)
        if arriving.update(sent_at=timezone.now()):
            piece = BatchPiece(batch=batch, number=number, data=data)
            BatchPiece.objects.bulk_create([piece], ignore_conflicts=True)
            _start_if_complete(batch)


def receive(files: Sequence[tuple[str, bytes]], uploader: Player, address: str) -> ImportBatch:
    """A batch that has come in one request."""
    batch = begin([(name, len(data)) for name, data in files], uploader, address)
    whole = b"".join(data for _, data in files)
    for number in range(batch.piece_count):
        add_piece(batch, number, whole[number * PIECE_BYTES : (number + 1) * PIECE_BYTES])
    return batch


def short_name(name: str) -> str:
    """The end of a long path says most."""
    name = plain_name(name[-10 * _LONGEST_NAME :].encode(errors="replace").decode())
    return name if len(name) <= _LONGEST_NAME else "…" + name[1 - _LONGEST_NAME :]


def _start_if_complete(batch: ImportBatch) -> None:
    if batch.pieces.count() == batch.piece_count:
        ImportBatch.objects.filter(pk=batch.pk).update(due_at=timezone.now())
        outbox.queue("review.grade")
