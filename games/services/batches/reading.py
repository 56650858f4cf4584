"""Working through the batches, one entry at a time and each address in turn.

`ImportBatch.due_at` is both the queue and the lease, as for a game that waits to be graded.
"""

import logging
import zlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cache
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils import timezone

from accounts.limits import RateLimitedError
from games.engine.pool import EngineError, EnginePool
from games.formats.archive import Archive
from games.formats.files import MAX_FILE_BYTES, Part, ReadPosition, examine, is_zip
from games.formats.ids import write_xgid
from games.formats.mat import ReadMatch
from games.formats.problems import Finding, FormatError, Problem
from games.models import BatchEntry, ImportBatch, Outcome
from games.selectors import batches

from .. import imports
from ..turns import long_job
from . import receiving

logger = logging.getLogger(__name__)

READING_SECONDS = 90
_LEASE = timedelta(seconds=READING_SECONDS + 30)
_MOST_TRIES = 3
_MAGIC_BYTES = 4


@cache
def file_reader() -> EnginePool:
    """A child process like the engine's, so that reading has a time limit and slows no move."""
    return EnginePool(size=1, nice=10)


def import_next() -> bool:
    """Settle one entry of the batch whose turn it is. False if none is due."""
    now = timezone.now()
    if (batch := batches.due(now).first()) is None:
        return False
    rows = ImportBatch.objects.filter(pk=batch.pk)
    if not rows.filter(due_at=batch.due_at).update(due_at=now + _LEASE):
        return True
    waiting = batch.entries.filter(outcome=Outcome.WAITING)
    try:
        if entry := waiting.first():
            _settle(entry)
    except (ObjectDoesNotExist, IntegrityError):
        if rows.exists():
            raise
        return True  # Its player was deleted meanwhile.
    if waiting.exists():
        # All of an address's batches go to the back, so that sending many gains nothing.
        rows.update(due_at=timezone.now())
        batches.due(now).filter(address=batch.address).update(due_at=timezone.now())
    else:
        _finish(batch)
    return True


def discard(batch: ImportBatch) -> None:
    drop_pieces(batch)
    batch.delete()


def drop_pieces(batch: ImportBatch) -> None:
    """One at a time, since a transaction holds all of SQLite."""
    for key in list(batch.pieces.values_list("pk", flat=True)):
        batch.pieces.filter(pk=key).delete()


def _finish(batch: ImportBatch) -> None:
    drop_pieces(batch)
    finished = {"due_at": None, "finished_at": timezone.now(), "address": ""}
    ImportBatch.objects.filter(pk=batch.pk).update(**finished)
    if not batches.due(timezone.now()).exists():
        file_reader().close()


def _settle(entry: BatchEntry) -> None:
    # Counted first, so that a file that kills its worker is not tried for ever.
    BatchEntry.objects.filter(pk=entry.pk).update(tries=F("tries") + 1)
    try:
        if entry.tries >= _MOST_TRIES:
            raise FormatError(Problem.FAILED)
        with long_job(entry.batch.address):
            data = _contents(entry)
        if data is not None:
            _read(entry, data)
    except FormatError as error:
        _refuse(entry, error.finding)
    except EngineError as error:
        logger.warning("%s could not be read: %s", entry, error)


def _contents(entry: BatchEntry) -> bytes | str | None:
    """None for a zip, which is replaced by an entry for each of its files."""
    if entry.part:
        return zlib.decompress(entry.text).decode()
    sent = batches.SentFile(entry)
    if entry.member:
        return Archive(sent.fetch, entry.size).read(entry.member)
    if is_zip(sent.fetch(0, min(entry.size, _MAGIC_BYTES)) if entry.size else b""):
        _list_zip(entry, Archive(sent.fetch, entry.size))
        return None
    if entry.size > MAX_FILE_BYTES:
        raise FormatError(Problem.FILE_TOO_LARGE, megabytes=MAX_FILE_BYTES >> 20)
    return sent.fetch(0, entry.size) if entry.size else b""


def _list_zip(entry: BatchEntry, archive: Archive) -> None:
    if not (members := archive.members()):
        raise FormatError(Problem.EMPTY)
    # A file that is too large by itself is never unpacked, and spoils no other.
    unpacked = sum(member.size for member in members if member.size <= MAX_FILE_BYTES)
    if entry.batch.unpacked + unpacked > receiving.MAX_UNPACKED_BYTES:
        raise FormatError(Problem.UNPACKS_TOO_LARGE, megabytes=receiving.MAX_UNPACKED_BYTES >> 20)
    named = [{"member": each.number, "name": receiving.short_name(each.name)} for each in members]
    _divide(entry, named, unpacked)


def _read(entry: BatchEntry, data: bytes | str) -> None:
    limits = (imports.MAX_GAMES, imports.MAX_EVENTS, 0 if entry.part else receiving.MAX_FILES + 1)
    found = file_reader().call(examine, data, *limits, timeout=READING_SECONDS)
    if isinstance(found, Finding):
        raise FormatError.of(found)
    if isinstance(found, ReadPosition):
        details = {} if found.setup.state.cube_in_play else {"no_cube": True}
        _record(entry, Outcome.POSITION, xgid=write_xgid(found.setup), details=details)
        return
    with long_job(entry.batch.address):
        if isinstance(found, ReadMatch):
            _store(entry, found)
        else:
            _divide(entry, [_fields_of(part, number) for number, part in enumerate(found, 1)])


def _fields_of(part: Part, number: int) -> dict[str, Any]:
    text = zlib.compress(part.text.encode(), level=1)
    return {"part": number, "text": text, "lines_before": part.lines_before}


def _divide(entry: BatchEntry, each: Sequence[dict[str, Any]], unpacked: int = 0) -> None:
    if entry.batch.entries.count() - 1 + len(each) > receiving.MAX_FILES:
        raise FormatError(Problem.TOO_MANY_FILES, count=receiving.MAX_FILES)
    inherited = ("batch", "name", "number", "start", "size", "member")
    shared = {name: getattr(entry, name) for name in inherited}
    with transaction.atomic():
        if BatchEntry.objects.filter(pk=entry.pk).delete()[0]:
            BatchEntry.objects.bulk_create(BatchEntry(**shared | fields) for fields in each)
            ImportBatch.objects.filter(pk=entry.batch_id).update(unpacked=F("unpacked") + unpacked)


def _store(entry: BatchEntry, read: ReadMatch) -> None:
    read = replace(read, warnings=[_in_the_file(entry, warning) for warning in read.warnings])
    try:
        match, is_new = imports.import_once(read, entry.batch.uploader, entry.batch.address)
    except (imports.QuotaError, RateLimitedError) as error:
        raise FormatError.of(imports.quota_finding(error)) from error
    _record(entry, Outcome.IMPORTED if is_new else Outcome.KNOWN, match=match)


def _refuse(entry: BatchEntry, finding: Finding) -> None:
    found = _in_the_file(entry, finding)
    _record(entry, Outcome.REFUSED, problem=found.problem, line=found.line, details=found.details)


def _in_the_file(entry: BatchEntry, finding: Finding) -> Finding:
    """A part's lines are counted from the start of the text that it came from."""
    return replace(finding, line=finding.line and finding.line + entry.lines_before)


def _record(entry: BatchEntry, outcome: Outcome, **fields: Any) -> None:
    waiting = BatchEntry.objects.filter(pk=entry.pk, outcome=Outcome.WAITING)
    waiting.update(outcome=outcome, text=b"", **fields)
