"""What the server tells clients about a match, as `docs/protocol.md` defines it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import TypeVar

from django.db import connection
from django.utils import timezone

from games.fairness.seal import Seal
from games.models import ChatMessage, Match, MoveRecord, Seat, Status, rows
from games.rules.actions import resignations
from games.rules.clock import Clock
from games.rules.codec import Json
from games.rules.cube import cube_obstacle
from games.rules.graph import step_graph
from games.rules.state import SEATS, MatchState, Phase

from .blocks import can_meet
from .days import holiday_ends
from .dice import live_fairness
from .presence import (
    CLAIM_AFTER,
    ai_levels,
    by_match,
    claimant,
    is_present,
    live_seats,
)
from .uptime import MILLISECOND, Outages, read_clock

_Row = TypeVar("_Row", MoveRecord, ChatMessage)

PROTOCOL = 1
RECENT_EVENTS = 12
RECENT_EVENTS_BY_DAYS = 60
"""Forced plays can make many events between two visits."""
RECENT_CHAT = 50


def snapshot(match_id: str, you: int | None) -> Json:
    if (common := snapshots([match_id]).get(match_id)) is None:
        raise Match.DoesNotExist(f"No Match has the key {match_id!r}")
    return addressed(common, you)


def snapshots(match_ids: Collection[str]) -> dict[str, Json]:
    """What is common to every viewer of each match. Only `addressed` makes it fit to send."""
    now, outages = timezone.now(), Outages(match_ids)
    if not (matches := rows.select(Match, rows.is_among("id"), rows.listed(match_ids))):
        return {}
    seats = by_match(Seat.objects.filter(match__in=match_ids).select_related("player"))
    recent, chat = _recent_records(matches), _recent_chat(matches)
    slow = [seat.player_id for m in matches if m.regime.is_by_days for seat in seats[m.id]]
    holidays = holiday_ends(slow, now)
    return {
        match.id: _snapshot(match, seats[match.id], now, outages, holidays)
        | {
            "recent": [record.as_json for record in recent[match.id]],
            "last_acted": [_last_acted(recent[match.id], seat) for seat in SEATS],
            "chat": [line.as_json for line in chat[match.id]],
        }
        for match in matches
    }


def addressed(common: Json, you: int | None) -> Json:
    """A snapshot for one seat, or for a spectator, who may not read the chat."""
    return common | {"you": you, "chat": [] if you is None else common["chat"]}


def _snapshot(
    match: Match,
    seats: Sequence[Seat],
    now: datetime,
    outages: Outages,
    holidays: dict[int | None, datetime],
) -> Json:
    away = holidays if match.regime.is_by_days else {}
    return {
        "type": "snapshot",
        "protocol": PROTOCOL,
        "match": match.id,
        "seq": match.seq,
        "revision": match.revision,
        "status": match.status,
        "rated": match.rated,
        "coached": match.coached,
        "sealed": match.sealed,
        "by_days": match.regime.is_by_days,
        "tournament": match.regime.is_tournament,
        "one_device": match.regime.is_at_one_device,
        "seats": [_seat(seat, now, away.get(seat.player_id)) for seat in seats],
        "fairness": live_fairness(match, seats),
        "successor": match.successor_id,
        "can_rematch": _can_rematch(match),
        "state": match.snapshot,
        "options": _options(match.state, [seat.level for seat in seats], match.seal),
        "clock": _clock(_shown_clock(match, seats, now, outages)),
    }


def change(
    match: Match, records: Sequence[MoveRecord], state: MatchState, clock: Clock | None
) -> Json:
    """New events, or that a roll which is due now waits for one seat fewer."""
    if records:
        return news(records, state, clock, match.seal)
    options = _options(state, ai_levels(match.id), match.seal)
    return {"type": "awaiting", "seq": match.seq, "options": options, "clock": _clock(clock)}


def news(
    records: Sequence[MoveRecord], state: MatchState, clock: Clock | None, seal: Seal | None = None
) -> Json:
    return {
        "type": "events",
        "first": records[0].seq,
        "seq": records[-1].seq,
        "events": [record.as_json for record in records],
        "options": _options(state, ai_levels(records[0].match_id), seal),
        "clock": _clock(clock),
    }


def heartbeats(match_ids: Collection[str]) -> dict[str, Json]:
    now = timezone.now()
    beats: dict[str, Json] = {}
    idle = set()
    # Plain SQL that returns no dates, because a server reads a thousand seats a second here.
    seats = rows.fetch(
        "SELECT match_id, seq, revision, time_control = '' AND acted_at <= %s,"
        " level IS NOT NULL OR present_until > %s"
        " FROM games_seat JOIN games_match ON games_match.id = match_id"
        f" WHERE {rows.is_among('match_id')} ORDER BY number",
        *map(connection.ops.adapt_datetimefield_value, (now - CLAIM_AFTER, now)),
        rows.listed(match_ids),
    )
    for match_id, seq, revision, is_idle, is_there in seats:
        beat = {"type": "heartbeat", "seq": seq, "revision": revision, "present": []}
        beats.setdefault(match_id, beat | {"claimable": None})["present"].append(bool(is_there))
        if is_idle:
            idle.add(match_id)
    for match_id, seat in _claimants(idle, now).items():
        beats[match_id]["claimable"] = seat
    return beats


def _claimants(match_ids: Collection[str], now: datetime) -> dict[str, int | None]:
    if not match_ids:
        return {}
    matches = Match.objects.filter(pk__in=match_ids, status=Status.PLAYING).order_by("acted_at")
    seats, outages = live_seats(match_ids), Outages(match_ids)
    return {match.id: claimant(match, seats[match.id], now, outages) for match in matches}


def _recent_records(matches: Sequence[Match]) -> dict[str, list[MoveRecord]]:
    spans = " OR ".join(["(match_id = %s AND seq > %s AND seq <= %s)"] * len(matches))
    bounds = [each for m in matches for each in (m.id, m.seq - _how_many_recent(m), m.seq)]
    return _grouped(rows.select(MoveRecord, f"{spans} ORDER BY seq", *bounds))


def _how_many_recent(match: Match) -> int:
    return RECENT_EVENTS_BY_DAYS if match.regime.is_by_days else RECENT_EVENTS


def _last_acted(recent: Sequence[MoveRecord], seat: int) -> int | None:
    chosen = (each.seq for each in reversed(recent) if each.action_id.startswith(f"{seat}:"))
    return next(chosen, None)


def _recent_chat(matches: Sequence[Match]) -> dict[str, list[ChatMessage]]:
    latest = (
        "SELECT id FROM (SELECT id FROM games_chatmessage WHERE match_id = %s"
        f" ORDER BY id DESC LIMIT {RECENT_CHAT}) AS latest"
    )
    where = f"id IN ({' UNION ALL '.join([latest] * len(matches))}) ORDER BY id"
    return _grouped(rows.select(ChatMessage, where, *(match.id for match in matches)))


def _grouped(found: Iterable[_Row]) -> dict[str, list[_Row]]:
    lists = defaultdict(list)
    for row in found:
        lists[row.match_id].append(row)
    return lists


def _seat(seat: Seat, now: datetime, holiday_until: datetime | None) -> Json:
    player = seat.player
    rating = seat.rating or (player.rating if player and player.has_rating else None)
    return {
        "name": str(seat),
        "level": seat.level,
        "guest": bool(player and player.is_guest),
        "bot": bool(player and player.is_bot),
        "rating": rating and round(rating),
        "rating_change": seat.rating_change and round(seat.rating_change, 1),
        "present": is_present(seat, now),
        "has_released": bool(seat.seed),
        "wants_rematch": seat.wants_rematch,
        "holiday_until": holiday_until and holiday_until.isoformat(),
    }


def _options(state: MatchState, levels: Sequence[int | None], seal: Seal | None) -> Json:
    awaited, graph = state.awaited, None
    if awaited is not None and state.phase is Phase.MOVE and not levels[awaited]:
        assert state.dice is not None
        graph = step_graph(state.position.seen_by(awaited), state.dice)
    return {
        "awaited": awaited,
        "cube": [cube_obstacle(state, seat) for seat in SEATS],
        "resignations": [] if awaited is None else resignations(state, awaited),
        "graph": graph,
        "share": {"index": seal.next_index, "from": seal.owing}
        if seal and state.roll_due
        else None,
    }


def _shown_clock(
    match: Match, seats: Sequence[Seat], now: datetime, outages: Outages
) -> Clock | None:
    """The time that a lost player has to come back shows as delay, which any client can count."""
    if (clock := match.clock) is None:
        return None
    clock = read_clock(clock, now, outages, match.id)
    if clock.running is None or seats[clock.running].server:
        return clock
    return clock.delayed(outages.still_owed((match.id, clock.running), now) // MILLISECOND)


def _clock(clock: Clock | None) -> Json | None:
    if clock is None:
        return None
    return {"running": clock.running, "delay": clock.delay, "reserve": clock.reserve}


def _can_rematch(match: Match) -> bool:
    return match.status == Status.FINISHED and not match.regime.is_tournament and can_meet(match.id)
