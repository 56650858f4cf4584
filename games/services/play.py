"""The one way through: every action of a person, an AI or a clock is stored by `advance`."""

from collections.abc import Sequence
from datetime import datetime

from django.db import IntegrityError
from django.utils import timezone

from games.models import Match, MoveRecord, Status, rows
from games.refusals import Reason, RefusedError
from games.rules import scoring
from games.rules.actions import Action, Verb, apply, begin_game
from games.rules.clock import Clock
from games.rules.errors import Rule, RuleError
from games.rules.events import Event
from games.rules.gin import has_gin
from games.rules.state import MatchEnding, MatchResult, MatchState, Phase
from games.selectors import messages
from games.selectors.presence import claimant
from games.selectors.uptime import read_clock

from . import deadlines, outbox, ratings, records
from .locking import locked
from .seeds import dice_for


def act(match_id: str, seat: int, action: Action, seq: int, action_id: str) -> int:
    """Apply a seat's action once, however often it is sent, and return the match's sequence."""
    key = _action_key(seat, action_id)
    try:
        with locked(match_id) as match:
            now = timezone.now()
            _require_playing(match)
            if seq != match.seq and action.verb is not Verb.RESIGN_MATCH:
                raise RefusedError(Reason.STALE)
            if not fall_flag(match, now):
                advance(match, apply(match.state, seat, action, dice_for(match_id)), now, key)
                return match.seq
    except (RuleError, RefusedError, IntegrityError):
        # A repeat is rare, so it is looked for only once something else has objected.
        if _was_applied(match_id, key):
            return Match.objects.get(pk=match_id).seq
        raise
    # Raised out here, so that the flag's fall is kept.
    raise RuleError(Rule.MATCH_OVER)


def claim_win(match_id: str, seat: int, action_id: str) -> int:
    key = _action_key(seat, action_id)
    with locked(match_id) as match:
        if not _was_applied(match_id, key):
            now = timezone.now()
            _require_playing(match)
            if claimant(match, list(match.seats.all()), now) != seat:
                raise RefusedError(Reason.CANNOT_CLAIM)
            advance(match, scoring.forfeit(match.state, 1 - seat, MatchEnding.CLAIMED), now, key)
        return match.seq


def begin_next_game(match: Match, now: datetime) -> None:
    advance(match, begin_game(match.state, dice_for(match.id)), now)


def fall_flag(match: Match, now: datetime) -> bool:
    """End a locked match if a player's time had run out by `now`; else just read its clock."""
    if (clock := match.clock) is None:
        return False
    match.clock = clock = read_clock(clock, now)
    if clock.flagged is None:
        return False
    if has_gin(match.state, clock.flagged):
        ending = scoring.forfeit(match.state, 1 - clock.flagged, MatchEnding.PLAYED)
    else:
        ending = scoring.forfeit(match.state, clock.flagged, MatchEnding.TIMEOUT)
    advance(match, ending, now)
    return True


def end_without_winner(match: Match, ending: MatchEnding, now: datetime) -> None:
    advance(match, [scoring.end_match(match.state, MatchResult(None, ending))], now)


def advance(match: Match, events: Sequence[Event], now: datetime, action_key: str = "") -> None:
    """Store what happened in a locked match, and arrange what must follow."""
    state = events[-1].state
    stored = records.append(match, events, now, action_key)
    clock = _hand_over_clock(match, events, now)
    match.due_at = deadlines.after_action(match, state, now)
    changed = ["seq", "snapshot", "clock_reading", "acted_at", "due_at"]
    if state.phase is Phase.MATCH_OVER:
        ratings.settle(match)
        match.revision += 1
        changed += ["status", "winner", "finished_at", "revision"]
    rows.update(match, changed)
    outbox.tell_match(match.id, lambda: messages.news(stored, state, clock))
    _follow_up(match, state)


def _hand_over_clock(match: Match, events: Sequence[Event], now: datetime) -> Clock | None:
    if (clock := match.clock) is not None:
        match.clock = clock = read_clock(clock, now).after(events)
    return clock


def _follow_up(match: Match, state: MatchState) -> None:
    if state.phase is Phase.MATCH_OVER:
        outbox.refresh_match(match.id)
        outbox.queue("timers.reveal_seed", match.id)
    elif deadlines.awaits_ai(match.id, state):
        outbox.queue("ai.take_turn", match.id, match.seq)


def _require_playing(match: Match) -> None:
    if match.status != Status.PLAYING:
        raise RuleError(Rule.MATCH_OVER if match.is_over else Rule.NOT_NOW)


def _action_key(seat: int, action_id: str) -> str:
    return f"{seat}:{action_id}"


def _was_applied(match_id: str, key: str) -> bool:
    # Repeating the index's condition lets SQLite use it.
    return (
        MoveRecord.objects.filter(match_id=match_id, action_id=key).exclude(action_id="").exists()
    )
