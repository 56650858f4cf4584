"""Keeping and deleting imported matches."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet, Sum
from django.utils import timezone

from accounts.limits import Limit
from accounts.models import Player
from games.formats.fingerprint import fingerprint
from games.formats.mat import ReadMatch
from games.formats.problems import Finding, FormatError, Problem
from games.models import Game, ImportNote, ImportOrigin, Match, Seat, Source, Status, bulk
from games.models.storage import write_state
from games.rules.events import Event, Kind
from games.selectors.records import each_event

MAX_GAMES = 200
MAX_EVENTS = 30_000
_MAX_NAME_LENGTH = 60
_MAX_NOTES = 100
_SIZE_MARGIN = 4
_MOST_COMPARED = 10

RECORDS_A_MATCH = 500
"""Roughly, in a match to 7 points. The quotas count records, and are explained in such matches."""
PLAYER_QUOTA = 1000 * RECORDS_A_MATCH
IMPORTS = Limit("import", 60, 3600)
"""Sendings from one address, however many files each has."""
ADDRESS_QUOTA = Limit("imported-records", count=500 * RECORDS_A_MATCH, seconds=24 * 3600)


class QuotaError(Exception):
    """The player's imports have no room for this one."""


class _KnownError(Exception):
    """Another request has just stored the same match."""


def check_size(read: ReadMatch) -> None:
    if read.state.game > MAX_GAMES or len(read.events) > MAX_EVENTS:
        raise FormatError(Problem.TOO_LONG, games=MAX_GAMES)


def import_once(read: ReadMatch, uploader: Player, address: str) -> tuple[Match, bool]:
    """The player's copy of a match, and whether it is new. Only a new one uses the quotas."""
    _fingerprint_earlier(read, uploader)
    copies = uploader.imports.filter(origin__fingerprint=_fingerprint_of(read))
    if known := copies.first():
        return known, False
    try:
        with ADDRESS_QUOTA.reserving(address, len(read.events)):
            return import_match(read, uploader, quota=PLAYER_QUOTA, unless=copies), True
    except _KnownError:
        return copies[0], False


def quota_finding(error: Exception) -> Finding:
    """For a `QuotaError`, or the `RateLimitedError` of an address's quota."""
    if isinstance(error, QuotaError):
        return Finding(Problem.NO_ROOM, details={"count": PLAYER_QUOTA // RECORDS_A_MATCH})
    return Finding(Problem.DAY_FULL, details={"count": ADDRESS_QUOTA.count // RECORDS_A_MATCH})


def import_match(
    read: ReadMatch,
    uploader: Player,
    *,
    quota: int | None = None,
    unless: QuerySet[Match] | None = None,
) -> Match:
    """Store a match that is finished, unrated and unlisted, with nobody's account in its seats."""
    check_size(read)
    now = timezone.now()
    match = Match(
        source=Source.IMPORTED,
        status=Status.FINISHED,
        uploader=uploader,
        length=read.length,
        snapshot=write_state(read.state),
        seq=len(read.events),
        winner=read.state.result.winner if read.state.result else None,
        finished_at=now,
    )
    seats = [
        Seat(match=match, number=number, name=name[:_MAX_NAME_LENGTH] or "?")
        for number, name in enumerate(read.names)
    ]
    notes = [
        ImportNote(match=match, problem=found.problem, line=found.line, details=found.details)
        for found in read.warnings[:_MAX_NOTES]
    ]
    origin = ImportOrigin(match=match, fingerprint=_fingerprint_of(read), played_on=read.played_on)
    games = _games(match, read.events, now)
    # On SQLite every move waits for this transaction, so all that can be is prepared before it.
    with bulk.staged_records(read.events) as records, transaction.atomic():
        if quota is not None:
            is_full = _records_imported_by(uploader) + match.seq > quota
            if unless is not None and unless.exists():
                raise _KnownError
            if is_full:
                raise QuotaError
        match.save(force_insert=True)
        origin.save(force_insert=True)
        Seat.objects.bulk_create(seats)
        ImportNote.objects.bulk_create(notes)
        Game.objects.bulk_create(games)
        bulk.insert_records(match.id, records, now)
    return match


def delete_import(match: Match) -> None:
    if match.source != Source.IMPORTED:
        raise ValueError("A match played here is never deleted")
    delete_imports(Match.objects.filter(pk=match.pk))


@transaction.atomic
def delete_imports(matches: QuerySet[Match]) -> None:
    """Django first gathers the rows that go with them, and the review must add none meanwhile."""
    imported = matches.filter(source=Source.IMPORTED)
    for rows in (imported, Game.objects.filter(match__in=imported)):
        list(rows.select_for_update().order_by("pk").values_list("pk"))
    imported.delete()


def _fingerprint_of(read: ReadMatch) -> str:
    names = [name[:_MAX_NAME_LENGTH] or "?" for name in read.names]
    return fingerprint(names, read.length, read.events)


def _fingerprint_earlier(read: ReadMatch, uploader: Player) -> None:
    """An import with no fingerprint gets one when a match of about its size comes."""
    near = (len(read.events) - _SIZE_MARGIN, len(read.events) + _SIZE_MARGIN)
    earlier = uploader.imports.filter(origin=None, length=read.length, seq__range=near)
    for match in earlier[:_MOST_COMPARED]:
        names = [seat.name for seat in match.seats.all()]
        found = fingerprint(names, match.length, each_event(match))
        ImportOrigin.objects.get_or_create(match=match, defaults={"fingerprint": found})


def _records_imported_by(player: Player) -> int:
    # The lock makes imports that are sent together count each other.
    Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first()
    return int(player.imports.aggregate(records=Sum("seq", default=0))["records"])


def _games(match: Match, events: Sequence[Event], now: datetime) -> list[Game]:
    """An imported game may have no ending, and then lasts until the next one starts."""
    games: list[Game] = []
    is_open = False
    for seq, event in enumerate(events, 1):
        if event.kind is Kind.GAME_START:
            games.append(
                Game(match=match, number=event.state.game, first_seq=seq, review_due_at=now)
            )
            is_open = True
        if is_open:
            games[-1].last_seq = seq
            is_open = event.kind not in (Kind.GAME_END, Kind.MATCH_END)
            if not is_open and (result := event.state.game_result):
                games[-1].winner, games[-1].points = result.winner, result.points
    return games
