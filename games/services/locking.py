"""Every change to a match is made under its row lock."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction

from games.models import Match, rows

from . import outbox

# PostgreSQL's codes for a deadlock, and for a wait that passed `lock_timeout`.
_CONTENTION = ("40P01", "55P03")


@contextmanager
def locked(match_id: str) -> Iterator[Match]:
    with transaction.atomic():
        # The key never changes, so rows that refer to the match need not wait.
        yield rows.get(Match, match_id, lock=True)


@contextmanager
def locked_if_free(match_ids: Collection[str]) -> Iterator[dict[str, Match]]:
    """Lock these matches without waiting. One that another transaction has locked is left out."""
    with transaction.atomic():
        where, keys = rows.is_among("id"), rows.listed(match_ids)
        free = rows.select(Match, where, keys, lock=True, skip_locked=True)
        yield {match.id: match for match in free}


def is_contention(error: BaseException) -> bool:
    """Whether a statement failed only because another transaction had a lock that it needed."""
    return getattr(error.__cause__, "sqlstate", None) in _CONTENTION


def revise(match: Match, *fields: str) -> None:
    """Save a change that is not a move record, and have clients look again."""
    match.revision += 1
    match.save(update_fields=["revision", *fields])
    outbox.refresh_match(match.id)
