"""The one way through: lock the matches, ask the rules what follows, and store it.

A server brings all the actions that are waiting, so that they share one transaction. The AI, a
clock or a claim brings one. Either way, `_store` writes them.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from games.fairness.dice import Seeds
from games.fairness.seal import Share
from games.models import Match, Status, rows
from games.refusals import Reason, RefusedError
from games.rules import playing_on, scoring
from games.rules.actions import (
    Action,
    Verb,
    apply,
    apply_until_roll,
    begin_game,
    begin_game_until_roll,
)
from games.rules.errors import Rule, RuleError
from games.rules.events import Event
from games.rules.gin import has_gin
from games.rules.state import MatchEnding, MatchResult, MatchState, Phase
from games.rules.unattended import until_a_choice
from games.selectors import messages
from games.selectors.presence import ai_levels_of, claimant
from games.selectors.records import applied_actions
from games.selectors.uptime import Outages, read_clock

from . import deadlines, endings, match_notices, outbox, records, sealing
from .locking import locked, locked_if_free, revise
from .sealing import Unseal
from .seeds import seeds_of


class Attempt(NamedTuple):
    """An action as a seat sent it, with the sequence number that it answers.

    A share or an unsealing needs neither that number nor an ID: the seal shows if it is a repeat.
    """

    match_id: str
    seat: int
    action: Action | Share | Unseal
    seq: int = 0
    action_id: str = ""


Outcome = int | RuleError | RefusedError
"""The match's sequence number after an action, or why the action was refused."""


class _Change(NamedTuple):
    match: Match
    events: Sequence[Event]
    """None are made by a share that leaves its roll waiting for the other seat's."""
    action_key: str = ""


def act(match_id: str, seat: int, action: Action | Share | Unseal, seq: int, action_id: str) -> int:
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
    taken by an earlier attempt in the list. Only the shares for one roll can go together.
    """
    with locked_if_free({attempt.match_id for attempt in attempts}) as free:
        first: dict[str, Attempt] = {}
        taken = {
            each: free[each.match_id]
            for each in attempts
            if each.match_id in free and _go_together(first.setdefault(each.match_id, each), each)
        }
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
    seeds = seeds_of([match.id])[match.id]
    is_sealed = match.stored_seal is not None
    if match.seq == 0 and (start := match.start_state):
        events = playing_on.begin_from(start, None if is_sealed else seeds.roll)
    elif is_sealed:
        events = begin_game_until_roll(match.state)
    else:
        events = begin_game(match.state, seeds.roll)
    advance(match, _carried_on(match, events, seeds), now)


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


def _go_together(first: Attempt, later: Attempt) -> bool:
    """Both devices answer a roll at the same moment, and neither should wait for another batch."""
    one, other = first.action, later.action
    return first is later or (
        isinstance(one, Share) and isinstance(other, Share) and one.index == other.index
    )


def _apply(attempts: Mapping[Attempt, Match]) -> dict[Attempt, Outcome]:
    """Judge each attempt against its locked match, and store all that they change."""
    ids = {each.match_id for each in attempts}
    actions = (each for each in attempts if isinstance(each.action, Action))
    keys = {each.match_id: _action_key(each.seat, each.action_id) for each in actions}
    now, outages = timezone.now(), Outages(ids)
    repeated, seeds = applied_actions(keys) if keys else set(), seeds_of(ids)
    outcomes: dict[Attempt, Outcome] = {}
    changes: dict[str, _Change] = {}
    for attempt, match in attempts.items():
        _, seat, action, _, _ = attempt
        if match.id in changes and changes[match.id].events:
            continue
        if match.id in repeated or sealing.is_repeat(match, seat, action):
            outcomes[attempt] = match.seq
            continue
        try:
            _require_playing(match)
            if _is_stale(attempt, match):
                raise RefusedError(Reason.STALE)
            if ending := _out_of_time(match, now, outages):
                changes[match.id] = _Change(match, ending)
                raise RuleError(Rule.MATCH_OVER)
            events = _events_of(match, seat, action, seeds[match.id])
        except (RuleError, RefusedError) as refusal:
            outcomes[attempt] = refusal
        else:
            changes[match.id] = _Change(match, events, keys.get(match.id, ""))
            outcomes[attempt] = match.seq + len(events)
    if changes:
        _store(list(changes.values()), now)
    for attempt, match in attempts.items():
        if isinstance(attempt.action, Unseal) and match.id in changes:
            revise(match)
    return outcomes


def _is_stale(attempt: Attempt, match: Match) -> bool:
    action = attempt.action
    answers_seq = isinstance(action, Action) and action.verb is not Verb.RESIGN_MATCH
    return answers_seq and attempt.seq != match.seq


def _events_of(
    match: Match, seat: int, action: Action | Share | Unseal, seeds: Seeds
) -> list[Event]:
    if not isinstance(action, Action):
        return sealing.take(match, seat, action, seeds)
    if match.stored_seal is None:
        return _carried_on(match, apply(match.state, seat, action, seeds.roll), seeds)
    return _carried_on(match, apply_until_roll(match.state, seat, action), seeds)


def _carried_on(match: Match, events: list[Event], seeds: Seeds) -> list[Event]:
    """With whatever else needs nobody: by days, a forced play or the start of a game."""
    if match.stored_seal is not None:
        events = events + sealing.rolls_from(match, events[-1].state, seeds)
    elif match.regime.is_by_days:
        events = events + until_a_choice(events[-1].state, seeds.roll)
    return events + playing_on.end_of_money_game(events[-1].state)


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
        state = events[-1].state if events else match.state
        added = records.extend(match, events, now, action_key) if events else []
        if (clock := match.clock) is not None:
            clock = read_clock(clock, now, match_id=match.id)
            clock = clock.after(events) if events else clock
            match.clock = clock = (
                clock.waiting_for(match.awaited_seats) if state.roll_due else clock
            )
        match.due_at = deadlines.after_action(match, state, now)
        new_records += added
        news.append((match, added, state, clock))
    if new_records:
        rows.insert(new_records)
    seals = ["stored_seal"] if any(match.stored_seal for match in matches) else []
    rows.update_all(matches, ["seq", "snapshot", "clock_reading", "acted_at", "due_at", *seals])
    outbox.tell_matches(lambda: [(each[0].id, messages.change(*each)) for each in news])
    for match, _, state, _ in news:
        _follow_up(match, state)


def _follow_up(match: Match, state: MatchState) -> None:
    """Whatever else a change needs. This is still inside its transaction, so it may write."""
    if state.phase is Phase.MATCH_OVER:
        match.revision += 1
        rows.update(match, ["status", "winner", "finished_at", "revision"])
        endings.conclude(match)
    elif match.regime.notifies_turns and not state.roll_due:
        match_notices.update(match)
    elif deadlines.awaits_ai(match.id, state):
        outbox.queue("ai.take_turn", match.id, match.seq)


def _require_playing(match: Match) -> None:
    if match.status != Status.PLAYING:
        raise RuleError(Rule.MATCH_OVER if match.is_over else Rule.NOT_NOW)


def _action_key(seat: int, action_id: str) -> str:
    return f"{seat}:{action_id}"
