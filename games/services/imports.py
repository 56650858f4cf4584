"""Keeping and deleting imported matches."""

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.formats.mat import ReadMatch
from games.formats.problems import FormatError, Problem
from games.models import ImportNote, Match, Seat, Source

from . import records

MAX_GAMES = 200
MAX_EVENTS = 30_000
_MAX_NAME_LENGTH = 60
_MAX_NOTES = 100


def check_size(read: ReadMatch) -> None:
    if read.state.game > MAX_GAMES or len(read.events) > MAX_EVENTS:
        raise FormatError(Problem.TOO_LONG, games=MAX_GAMES)


@transaction.atomic
def import_match(read: ReadMatch, uploader: Player) -> Match:
    """Store a match that is finished, unrated and unlisted, with nobody's account in its seats."""
    check_size(read)
    match = Match.objects.create(
        source=Source.IMPORTED, uploader=uploader, length=read.length, snapshot={}
    )
    Seat.objects.bulk_create(
        Seat(match=match, number=number, name=name[:_MAX_NAME_LENGTH] or "?")
        for number, name in enumerate(read.names)
    )
    ImportNote.objects.bulk_create(
        ImportNote(match=match, problem=found.problem, line=found.line, details=found.details)
        for found in read.warnings[:_MAX_NOTES]
    )
    records.append(match, read.events, timezone.now())
    match.save()
    return match


def delete_import(match: Match) -> None:
    if match.source != Source.IMPORTED:
        raise ValueError("A match played here is never deleted")
    match.delete()
