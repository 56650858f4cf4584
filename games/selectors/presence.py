"""Who is at the board."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import lru_cache

from games.models import Match, Seat, Status

from .uptime import downtime

CLAIM_AFTER = timedelta(minutes=10)


@lru_cache(maxsize=4096)
def ai_levels(match_id: str) -> tuple[int | None, ...]:
    """Each seat's AI level, or None for a person. It never changes, and every action needs it."""
    return tuple(Seat.objects.filter(match_id=match_id).values_list("level", flat=True))


def is_present(seat: Seat, now: datetime) -> bool:
    return seat.level is not None or (seat.present_until is not None and seat.present_until > now)


def claimant(match: Match, seats: Sequence[Seat], now: datetime) -> int | None:
    """The seat that has waited long enough for an absent opponent in an untimed match."""
    if match.status != Status.PLAYING or match.time_control or now - match.acted_at < CLAIM_AFTER:
        return None
    awaited = match.state.awaited
    if awaited is None or any(seat.level for seat in seats):
        return None
    since = max(match.acted_at, seats[awaited].present_until or match.acted_at)
    if now - since < CLAIM_AFTER or now - since - downtime(since, now) < CLAIM_AFTER:
        return None
    return 1 - awaited
