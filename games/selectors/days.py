"""A player's matches by days: how many, how urgent, and the holidays that stop their clocks."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from math import ceil

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.models import BY_DAYS, UNFINISHED, Holiday, Match

from . import profiles
from .profiles import Encounter
from .uptime import MILLISECOND, Outages, read_clock

MOST_AT_ONCE = 50
HOLIDAY_DAYS = 21
"""In any 365 days."""

_DAY = timedelta(days=1)


def unfinished(player: Player) -> QuerySet[Match]:
    return Match.objects.filter(BY_DAYS, seats__player=player, status__in=UNFINISHED)


def has_room(player: Player) -> bool:
    return unfinished(player).count() < MOST_AT_ONCE


def by_urgency(encounters: Iterable[Encounter]) -> list[Encounter]:
    """Those that await the player come first, and among them the ones with least time left."""
    encounters, now = list(encounters), timezone.now()
    outages = Outages([each.match.id for each in encounters])
    slow = [each for each in encounters if each.match.regime.is_by_days]
    away = holiday_ends([each.opponent.player_id for each in slow], now)
    filled = [
        each._replace(
            time_left=time_left(each.match, now, outages),
            holiday_until=away.get(each.opponent.player_id) if each in slow else None,
        )
        for each in encounters
    ]
    return sorted(filled, key=lambda each: (not each.is_my_turn, each.time_left or timedelta.max))


def next_match(player: Player, after: str = "") -> Match | None:
    """The most urgent one that awaits the player, other than the one that they are leaving."""
    others = profiles.in_progress(player).exclude(match=after)
    waiting = [each for each in profiles.encounters(others) if each.is_my_turn]
    remote = [each for each in waiting if each.match.regime.is_remote]
    return next((each.match for each in by_urgency(remote)), None)


def time_left(match: Match, now: datetime, outages: Outages | None = None) -> timedelta | None:
    """The delay and the reserve of the seat whose clock runs."""
    if (clock := match.clock) is None or clock.running is None:
        return None
    clock = read_clock(clock, now, outages, match.id)
    return ((clock.deadline or 0) - clock.since) * MILLISECOND


def holiday_ends(player_ids: Collection[int | None], now: datetime) -> dict[int | None, datetime]:
    """For those of these players who are on holiday now."""
    running = Holiday.objects.filter(player__in=player_ids, ends_at__gt=now).order_by("ends_at")
    return dict(running.values_list("player", "ends_at"))


def holiday_days_left(player: Player, now: datetime) -> int:
    """A day that was begun counts whole."""
    taken = player.holidays.filter(started_at__gt=now - 365 * _DAY)
    return max(HOLIDAY_DAYS - sum(ceil((h.ends_at - h.started_at) / _DAY) for h in taken), 0)
