"""Every change to a match is made under its row lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.models import Match, rows

from . import outbox


@contextmanager
def locked(match_id: str) -> Iterator[Match]:
    with transaction.atomic():
        # The key never changes, so rows that refer to the match need not wait.
        yield rows.get(Match, match_id, lock=True)


def revise(match: Match, *fields: str) -> None:
    """Save a change that is not a move record, and have clients look again."""
    match.revision += 1
    match.save(update_fields=["revision", *fields])
    outbox.refresh_match(match.id)
