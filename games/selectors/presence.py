"""Who is at the board."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta

from django.db.models import F

from games.models import Match, Seat, Source, Status, rows

from .memo import Memo
from .uptime import Outages

CLAIM_AFTER = timedelta(minutes=10)


def ai_levels(match_id: str) -> tuple[int | None, ...]:
    """Each seat's AI level, or None for a person. It never changes, and every action needs it."""
    return ai_levels_of([match_id]).get(match_id, ())


@Memo
def ai_levels_of(match_ids: Collection[str]) -> dict[str, tuple[int | None, ...]]:
    levels: dict[str, tuple[int | None, ...]] = {}
    for match_id, level in Seat.objects.filter(match__in=match_ids).values_list("match", "level"):
        levels[match_id] = (*levels.get(match_id, ()), level)
    return levels


def live_seats(match_ids: Collection[str]) -> dict[str, list[Seat]]:
    """The seats of those matches that are played here, each with its match's `purpose`."""
    seats = Seat.objects.filter(match__in=match_ids, match__source=Source.LIVE)
    return by_match(seats.annotate(purpose=F("match__purpose")))


def by_match(seats: Iterable[Seat]) -> dict[str, list[Seat]]:
    # A prefetch would tie each match to its seats in a cycle, which only the collector frees.
    pairs: dict[str, list[Seat]] = {}
    for seat in seats:
        pairs.setdefault(seat.match_id, []).append(seat)
    return pairs


def is_present(seat: Seat, now: datetime) -> bool:
    return seat.level is not None or (seat.present_until is not None and seat.present_until > now)


def still_welcome(player_ids: Iterable[int]) -> set[int]:
    """Those who have been neither suspended nor deleted."""
    statement = f"SELECT id FROM accounts_player WHERE is_active AND {rows.is_among('id')}"
    return {key for (key,) in rows.fetch(statement, rows.listed(player_ids))}


def claimant(
    match: Match, seats: Sequence[Seat], now: datetime, outages: Outages | None = None
) -> int | None:
    """The seat that has waited long enough for an absent opponent in an untimed match."""
    if match.status != Status.PLAYING or not match.regime.allows_claims:
        return None
    if now - match.acted_at < CLAIM_AFTER or not (awaited_seats := match.awaited_seats):
        return None
    awaited = awaited_seats[0]
    since = max(match.acted_at, seats[awaited].present_until or match.acted_at)
    if now - since < CLAIM_AFTER:
        return None
    lost = (outages or Outages([match.id])).within(since, now, (match.id, awaited))
    return 1 - awaited if now - since - lost >= CLAIM_AFTER else None
