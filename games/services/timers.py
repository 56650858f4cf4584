"""The sweep: whatever is owed to a match can be told from the database, and is done from here."""

import logging
from datetime import datetime

from django.db import OperationalError
from django.utils import timezone

from games.models import NOT_STARTED, Match, rows
from games.rules.state import MatchEnding, Phase
from games.selectors import days
from games.selectors.uptime import from_milliseconds, last_in_touch

from . import deadlines, match_notices, outbox, play, seeding
from .locking import is_contention, locked_if_free

logger = logging.getLogger(__name__)

BATCH = 200


def sweep() -> None:
    due = Match.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for match_id in due.values_list("pk", flat=True)[:BATCH]:
        try:
            attend(match_id)
        except OperationalError as error:
            if not is_contention(error):
                raise
            _put_off(match_id)
        except Exception:
            # One broken match must not hold up the flags and reveals behind it.
            logger.exception("Match %s could not be attended to", match_id)
            _put_off(match_id)


def attend(match_id: str) -> None:
    """Do what a match is owed. One that is locked stays due, and the next sweep finds it."""
    with locked_if_free([match_id]) as free:
        if (match := free.get(match_id)) is None:
            return
        now, state = timezone.now(), match.state
        if match.due_at is None or match.due_at > now:
            return
        if match.is_over:
            _requeue(match, now, "timers.reveal_seed", match.id)
        elif match.status in NOT_STARTED:
            seeding.expire(match)
        elif state.phase is Phase.GAME_OVER:
            play.begin_next_game(match, now)
        elif match.time_control:
            _check_flag(match)
        elif now - match.acted_at >= deadlines.ABANDON_AFTER:
            play.end_without_winner(match, MatchEnding.ABANDONED, now)
        elif state.roll_due:
            match.due_at = match.acted_at + deadlines.ABANDON_AFTER
            match.save(update_fields=["due_at"])
            match_notices.update(match)
        else:
            _requeue(match, now, "ai.take_turn", match.id, match.seq)


def _put_off(match_id: str) -> None:
    rows.update_unlocked(Match, [match_id], due_at=timezone.now() + deadlines.REQUEUE_AFTER)


def _requeue(match: Match, now: datetime, task: str, *args: str | int) -> None:
    match.due_at = now + deadlines.REQUEUE_AFTER
    match.save(update_fields=["due_at"])
    outbox.queue(task, *args)


def _check_flag(match: Match) -> None:
    in_touch = last_in_touch()
    assert match.due_at is not None
    if in_touch is None or in_touch < match.due_at or play.fall_flag(match, in_touch):
        return
    clock = match.clock
    assert clock is not None and clock.deadline is not None  # noqa: PT018
    match.due_at = deadlines.on_clock(match, from_milliseconds(clock.deadline), in_touch)
    if match.regime.is_by_days:
        match.due_at = _back_from_holiday(match, in_touch) or match.due_at
        match_notices.update(match)
    # The reading is not stored, so that an outage noticed later still counts for the whole turn.
    match.save(update_fields=["due_at"])


def _back_from_holiday(match: Match, now: datetime) -> datetime | None:
    player_id = list(match.seats.all())[match.state.awaited or 0].player_id
    return days.holiday_ends([player_id], now).get(player_id)
