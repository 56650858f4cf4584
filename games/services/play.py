"""The one way through: lock the matches, ask the rules what follows, and store it.

A server brings all the actions that are waiting, so that they share one transaction. The AI, a
clock or a claim brings one. Either way, `_store` writes them.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from games.models import Match, Status, rows
from games.refusals import Reason, RefusedError
from games.rules import scoring
from games.rules.actions import Action, DiceSource, Verb, apply, begin_game
from games.rules.errors import Rule, RuleError
from games.rules.events import Event
from games.rules.gin import has_gin
from games.rules.state import MatchEnding, MatchResult, MatchState, Phase
from games.rules.unattended import until_a_choice
from games.selectors import messages
from games.selectors.presence import ai_levels_of, claimant
from games.selectors.records import applied_actions
from games.selectors.uptime import Outages, read_clock

from . import deadlines, endings, match_notices, outbox, records
from .locking import locked, locked_if_free
from .seeds import dice_for, dice_of


class Attempt(NamedTuple):
    """An action as a seat sent it, with the sequence number that it answers."""

    match_id: str
    seat: int
    action: Action
    seq: int
    action_id: str


Outcome = int | RuleError | RefusedError
"""The match's sequence number after an action, or why the action was refused."""


class _Change(NamedTuple):
    match: Match
    events: Sequence[Event]
    action_key: str = ""


def act(match_id: str, seat: int, action: Action, seq: int, action_id: str) -> int:
    """Apply a seat's action once, however often it is sent, and return the match's sequence."""
    attempt = Attempt(match_id, seat, action, seq, action_id)
    with locked(match_id) as match:
        outcome = _apply({attempt: match})[attempt]
    # Raised out here, so that a flag's fall is kept.
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def act_together(attempts: Sequence[Attempt]) -> dict[Attempt, Outcome]:
    """Apply actions in one transaction, which waits for no match's lock.

    An attempt has no outcome, and must be made again, if its match was locked elsewhere or was
    taken by an earlier attempt in the list.
    """
    with locked_if_free({attempt.match_id for attempt in attempts}) as free:
        taken = {each: match for each in attempts if (match := free.pop(each.match_id, None))}
        return _apply(taken) if taken else {}


def claim_win(match_id: str, seat: int, action_id: str) -> int:
    key = _action_key(seat, action_id)
    with locked(match_id) as match:
        if not applied_actions({match_id: key}):
            now = timezone.now()
            _require_playing(match)
            if claimant(match, list(match.seats.all()), now) != seat:
                raise RefusedError(Reason.CANNOT_CLAIM)
            advance(match, scoring.forfeit(match.state, 1 - seat, MatchEnding.CLAIMED), now, key)
        return match.seq


def begin_next_game(match: Match, now: datetime) -> None:
    dice = dice_for(match.id)
    advance(match, _carried_on(match, begin_game(match.state, dice), dice), now)


def fall_flag(match: Match, now: datetime) -> bool:
    """End a locked match if a player's time had run out by `now`; else just read its clock."""
    if ending := _out_of_time(match, now, Outages([match.id])):
        advance(match, ending, now)
    return bool(ending)


def end_without_winner(match: Match, ending: MatchEnding, now: datetime) -> None:
    advance(match, [scoring.end_match(match.state, MatchResult(None, ending))], now)


def advance(match: Match, events: Sequence[Event], now: datetime, action_key: str = "") -> None:
    """Store what happened in a locked match, and arrange what must follow."""
    _store([_Change(match, events, action_key)], now)


def _apply(attempts: Mapping[Attempt, Match]) -> dict[Attempt, Outcome]:
    """Judge each attempt against its locked match, and store all that they change."""
    keys = {each.match_id: _action_key(each.seat, each.action_id) for each in attempts}
    now, outages = timezone.now(), Outages(keys)
    repeated, dice = applied_actions(keys), dice_of(keys)
    outcomes: dict[Attempt, Outcome] = {}
    changes = []
    for attempt, match in attempts.items():
        if match.id in repeated:
            outcomes[attempt] = match.seq
            continue
        try:
            _require_playing(match)
            if attempt.seq != match.seq and attempt.action.verb is not Verb.RESIGN_MATCH:
                raise RefusedError(Reason.STALE)
            if ending := _out_of_time(match, now, outages):
                changes.append(_Change(match, ending))
                raise RuleError(Rule.MATCH_OVER)
            events = apply(match.state, attempt.seat, attempt.action, dice[match.id])
        except (RuleError, RefusedError) as refusal:
            outcomes[attempt] = refusal
        else:
            events = _carried_on(match, events, dice[match.id])
            changes.append(_Change(match, events, keys[match.id]))
            outcomes[attempt] = match.seq + len(events)
    if changes:
        _store(changes, now)
    return outcomes


def _carried_on(match: Match, events: list[Event], dice: DiceSource) -> list[Event]:
    """By days, nobody is called to the board for a forced play or for the start of a game."""
    return events + until_a_choice(events[-1].state, dice) if match.regime.is_by_days else events


def _out_of_time(match: Match, now: datetime, outages: Outages) -> list[Event]:
    """Read the match's clock, and return the events that end the match if a flag has fallen."""
    if (clock := match.clock) is None:
        return []
    match.clock = clock = read_clock(clock, now, outages, match.id)
    if clock.flagged is None:
        return []
    if has_gin(match.state, clock.flagged):
        return scoring.forfeit(match.state, 1 - clock.flagged, MatchEnding.PLAYED)
    return scoring.forfeit(match.state, clock.flagged, MatchEnding.TIMEOUT)


def _store(changes: Sequence[_Change], now: datetime) -> None:
    """Write the changes to locked matches in two statements, and broadcast after the commit."""
    matches = [change.match for change in changes]
    # Asked for together, so that the loop below finds them in memory.
    ai_levels_of([match.id for match in matches])
    new_records, news = [], []
    for match, events, action_key in changes:
        state = events[-1].state
        added = records.extend(match, events, now, action_key)
        if (clock := match.clock) is not None:
            match.clock = clock = read_clock(clock, now, match_id=match.id).after(events)
        match.due_at = deadlines.after_action(match, state, now)
        new_records += added
        news.append((match.id, (added, state, clock)))
    rows.insert(new_records)
    rows.update_all(matches, ["seq", "snapshot", "clock_reading", "acted_at", "due_at"])
    outbox.tell_matches(lambda: [(match_id, messages.news(*each)) for match_id, each in news])
    for match, events, _ in changes:
        _follow_up(match, events[-1].state)


def _follow_up(match: Match, state: MatchState) -> None:
    """Whatever else a change needs. This is still inside its transaction, so it may write."""
    if state.phase is Phase.MATCH_OVER:
        match.revision += 1
        rows.update(match, ["status", "winner", "finished_at", "revision"])
        endings.conclude(match)
    elif match.regime.notifies_turns:
        match_notices.update(match)
    elif deadlines.awaits_ai(match.id, state):
        outbox.queue("ai.take_turn", match.id, match.seq)


def _require_playing(match: Match) -> None:
    if match.status != Status.PLAYING:
        raise RuleError(Rule.MATCH_OVER if match.is_over else Rule.NOT_NOW)


def _action_key(seat: int, action_id: str) -> str:
    return f"{seat}:{action_id}"
