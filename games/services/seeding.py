"""The exchange of commitments and seeds that comes before the first roll."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.fairness.dice import seat_commitment
from games.models import Match, Status
from games.refusals import Reason, RefusedError
from games.rules.errors import Rule, RuleError

from . import deadlines, matches, play
from .locking import locked, revise

# Active pages say so every two seconds.
READY_LASTS = timedelta(seconds=5)


def mark_ready(match_id: str, seat: int) -> None:
    """Note that a seat's page is active. The exchange's minute starts only when both are."""
    with locked(match_id) as match:
        if match.status != Status.WAITING:
            return
        now = timezone.now()
        match.seats.filter(number=seat).update(ready_at=now)
        people = match.seats.filter(level=None).values_list("ready_at", flat=True)
        if all(ready_at and now - ready_at < READY_LASTS for ready_at in people):
            match.status, match.due_at = Status.SEEDING, now + deadlines.EXCHANGE_TIME
            revise(match, "status", "due_at")
            _start_if_complete(match, now)


def commit(match_id: str, seat: int, commitment: str) -> None:
    with locked(match_id) as match:
        standing = match.seats.get(number=seat).commitment
        if standing == commitment:
            return
        if standing:
            raise RefusedError(Reason.ALREADY_COMMITTED)
        if match.status != Status.SEEDING:
            raise RuleError(Rule.NOT_NOW)
        match.seats.filter(number=seat).update(commitment=commitment)
        revise(match)


def release(match_id: str, seat: int, seed: str) -> None:
    with locked(match_id) as match:
        seats = list(match.seats.all())
        if seats[seat].seed == seed:
            return
        if match.status != Status.SEEDING or not all(each.commitment for each in seats):
            raise RuleError(Rule.NOT_NOW)
        if seat_commitment(match_id, seat, seed) != seats[seat].commitment:
            raise RefusedError(Reason.WRONG_SEED)
        match.seats.filter(number=seat).update(seed=seed)
        _start_if_complete(match, timezone.now())


def expire(match: Match) -> None:
    """Cancel a locked match that did not start in time; an unfinished exchange gets a new one."""
    was_seeding = match.status == Status.SEEDING
    matches.call_off(match)
    if was_seeding:
        matches.create_successor(match)


def _start_if_complete(match: Match, now: datetime) -> None:
    if match.seats.filter(seed="").exists():
        return
    match.status = Status.PLAYING
    play.begin_next_game(match, now)
    revise(match, "status")
