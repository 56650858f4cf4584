"""What the server tells clients about a match, as `docs/protocol.md` defines it."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import groupby

from django.utils import timezone

from games.models import ChatMessage, Match, MoveRecord, Seat, Status, rows
from games.rules.actions import resignations
from games.rules.clock import Clock
from games.rules.codec import Json
from games.rules.cube import cube_obstacle
from games.rules.graph import step_graph
from games.rules.state import SEATS, MatchState, Phase

from .blocks import can_meet
from .dice import fairness
from .presence import ai_levels, claimant, is_present
from .uptime import read_clock

PROTOCOL = 1
RECENT_EVENTS = 12
RECENT_CHAT = 50


def snapshot(match_id: str, you: int | None) -> Json:
    now = timezone.now()
    match = rows.get(Match, match_id)
    seats = list(match.seats.select_related("player"))
    clock = match.clock
    return {
        "type": "snapshot",
        "protocol": PROTOCOL,
        "match": match.id,
        "you": you,
        "seq": match.seq,
        "revision": match.revision,
        "status": match.status,
        "rated": match.rated,
        "coached": match.coached,
        "seats": [_seat(seat, now) for seat in seats],
        "fairness": fairness(match, seats),
        "successor": match.successor_id,
        "can_rematch": match.status == Status.FINISHED and can_meet(match.id),
        "state": match.snapshot,
        "options": _options(match.id, match.state),
        "clock": _clock(clock and read_clock(clock, now)),
        "recent": _recent_events(match),
        "chat": [] if you is None else _recent_chat(match),
    }


def news(records: Sequence[MoveRecord], state: MatchState, clock: Clock | None) -> Json:
    return {
        "type": "events",
        "first": records[0].seq,
        "seq": records[-1].seq,
        "events": [record.as_json for record in records],
        "options": _options(records[0].match_id, state),
        "clock": _clock(clock),
    }


def heartbeats(match_ids: Collection[str]) -> dict[str, Json]:
    now = timezone.now()
    of_match = ("seq", "revision", "status", "time_control", "acted_at")
    # A prefetch would tie each match to its seats in a cycle, which only the collector frees.
    seats = (
        Seat.objects.filter(match__in=match_ids)
        .select_related("match")
        .only("level", "present_until", *(f"match__{name}" for name in of_match))
        .order_by("match_id", "number")
    )
    return {
        match_id: _heartbeat(list(pair), now)
        for match_id, pair in groupby(seats, lambda seat: seat.match_id)
    }


def _heartbeat(seats: Sequence[Seat], now: datetime) -> Json:
    match = seats[0].match
    return {
        "type": "heartbeat",
        "seq": match.seq,
        "revision": match.revision,
        "present": [is_present(seat, now) for seat in seats],
        "claimable": claimant(match, seats, now),
    }


def _recent_events(match: Match) -> list[Json]:
    span = "match_id = %s AND seq > %s AND seq <= %s ORDER BY seq"
    records = rows.select(MoveRecord, span, match.id, match.seq - RECENT_EVENTS, match.seq)
    return [record.as_json for record in records]


def _recent_chat(match: Match) -> list[Json]:
    latest = "match_id = %s ORDER BY id DESC LIMIT %s"
    lines = rows.select(ChatMessage, latest, match.id, RECENT_CHAT)
    return [line.as_json for line in reversed(lines)]


def _seat(seat: Seat, now: datetime) -> Json:
    player = seat.player
    rating = seat.rating or (player.rating if player and not player.is_guest else None)
    return {
        "name": str(seat),
        "level": seat.level,
        "guest": bool(player and player.is_guest),
        "rating": rating and round(rating),
        "rating_change": seat.rating_change and round(seat.rating_change, 1),
        "present": is_present(seat, now),
        "wants_rematch": seat.wants_rematch,
    }


def _options(match_id: str, state: MatchState) -> Json:
    awaited, graph = state.awaited, None
    if awaited is not None and state.phase is Phase.MOVE and not ai_levels(match_id)[awaited]:
        assert state.dice is not None
        graph = step_graph(state.position.seen_by(awaited), state.dice)
    return {
        "awaited": awaited,
        "cube": [cube_obstacle(state, seat) for seat in SEATS],
        "resignations": [] if awaited is None else resignations(state, awaited),
        "graph": graph,
    }


def _clock(clock: Clock | None) -> Json | None:
    if clock is None:
        return None
    return {"running": clock.running, "delay": clock.delay, "reserve": clock.reserve}
