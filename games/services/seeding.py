"""The exchange of commitments and seeds that comes before the first roll."""

from datetime import datetime, timedelta

from django.utils import timezone

from accounts.limits import Limit
from games.fairness.dice import seat_commitment
from games.models import Match, Status
from games.refusals import Reason, RefusedError
from games.rules.errors import Rule, RuleError

from . import deadlines, match_notices, matches, play, sealing
from .locking import locked, revise

# Active pages say so every two seconds.
READY_LASTS = timedelta(seconds=5)

_RESTARTS = Limit("restarts", count=60, seconds=3600)


def mark_ready(match_id: str, seat: int) -> None:
    """Note that a seat's page is active. The exchange's minute starts only when both are."""
    with locked(match_id) as match:
        if match.status != Status.WAITING:
            return
        now = timezone.now()
        here = (
            match.seats.all() if match.regime.is_at_one_device else match.seats.filter(number=seat)
        )
        here.update(ready_at=now)
        people = match.seats.filter(level=None).values_list("ready_at", flat=True)
        if all(ready_at and now - ready_at < READY_LASTS for ready_at in people):
            match.status, match.due_at = Status.SEEDING, now + deadlines.EXCHANGE_TIME
            revise(match, "status", "due_at")
            _start_if_complete(match, now)


def commit(match_id: str, seat: int, commitment: str, sealed: bool = False) -> None:
    """`sealed` says that the seed starts a chain of shares, which the client will release."""
    with locked(match_id) as match:
        standing = match.seats.get(number=seat).commitment
        if standing == commitment:
            return
        if standing:
            raise RefusedError(Reason.ALREADY_COMMITTED)
        if match.status != Status.SEEDING:
            raise RuleError(Rule.NOT_NOW)
        match.seats.filter(number=seat).update(commitment=commitment, offers_shares=sealed)
        if sealed:
            _decide_version(match)
        _note_step(match)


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
        if match.status == Status.SEEDING and match.regime.is_by_days:
            _note_step(match)


def restart(match_id: str, seat: int) -> None:
    """Replace a match by days whose seat has committed to a seed that it no longer has."""
    with locked(match_id) as match:
        if match.status == Status.CANCELLED:
            return
        is_stuck = match.seats.filter(number=seat, seed="").exclude(commitment="").exists()
        if not (match.status == Status.SEEDING and match.regime.is_by_days and is_stuck):
            raise RuleError(Rule.NOT_NOW)
        _RESTARTS.spend(match.seats.get(number=seat).player_id or 0)
        matches.call_off(match, replace=True)


def expire(match: Match) -> None:
    """Cancel a locked match that did not start in time; a live exchange gets a new one."""
    matches.call_off(match, replace=match.status == Status.SEEDING and not match.regime.is_by_days)


def _decide_version(match: Match) -> None:
    """It is published with the last commitment, so it cannot depend on any person's seed."""
    seats = list(match.seats.all())
    if all(seat.commitment for seat in seats) and sealing.is_agreed(match, seats):
        match.seal = sealing.first_seal(seats)
        match.save(update_fields=["stored_seal"])


def _note_step(match: Match) -> None:
    if match.regime.is_by_days:
        match.due_at = timezone.now() + deadlines.ABANDON_AFTER
        match_notices.update(match)
    revise(match, "due_at")


def _start_if_complete(match: Match, now: datetime) -> None:
    if match.seats.filter(seed="").exists():
        return
    match.status = Status.PLAYING
    if match.seal:
        match.seal = sealing.first_seal(list(match.seats.all()))
    play.begin_next_game(match, now)
    revise(match, "status")
    match_notices.update(match)
