"""Appending to a match's history."""

from collections.abc import Sequence
from datetime import datetime

from games.models import Game, Match, MoveRecord, Status, rows
from games.models.storage import write_event
from games.rules.events import Event, Kind

# A long import must keep its transaction busy, or the database would take it for a frozen one.
_EVENTS_AT_ONCE = 500


def append(
    match: Match, events: Sequence[Event], now: datetime, action_id: str = ""
) -> list[MoveRecord]:
    """Store events and update the match's fields. The caller locks and saves the match."""
    records: list[MoveRecord] = []
    for start in range(0, len(events), _EVENTS_AT_ONCE):
        part = extend(
            match, events[start : start + _EVENTS_AT_ONCE], now, "" if start else action_id
        )
        rows.insert(part)
        records += part
    return records


def extend(
    match: Match, events: Sequence[Event], now: datetime, action_id: str = ""
) -> list[MoveRecord]:
    """The same, but the caller also inserts the records, along with those of other matches."""
    records = []
    for seq, event in enumerate(events, match.seq + 1):
        kind, seat, data = event.kind, event.seat, write_event(event)
        records.append(
            MoveRecord(match_id=match.id, seq=seq, kind=kind, seat=seat, data=data, created_at=now)
        )
    records[0].action_id = action_id
    _keep_games(match, events, now)

    match.seq = records[-1].seq
    match.snapshot = records[-1].data["state"]
    match.acted_at = now
    if result := events[-1].state.result:
        match.status, match.winner, match.finished_at = Status.FINISHED, result.winner, now
    return records


def _keep_games(match: Match, events: Sequence[Event], now: datetime) -> None:
    for seq, event in enumerate(events, match.seq + 1):
        if event.kind is Kind.GAME_START:
            # An imported game may have no ending.
            match.games.filter(last_seq=None).update(last_seq=seq - 1, review_due_at=now)
            Game.objects.create(match=match, number=event.state.game, first_seq=seq)
        elif event.kind in (Kind.GAME_END, Kind.MATCH_END):
            result = event.state.game_result
            match.games.filter(last_seq=None).update(
                last_seq=seq,
                winner=result and result.winner,
                points=result.points if result else 0,
                review_due_at=now,
            )
