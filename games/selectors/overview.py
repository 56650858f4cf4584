"""How the site is doing, for its operator."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils import timezone

from games.models import UNFINISHED, Challenge, Game, Match, Report, Seat, Source, Status

from .lobby import WATCHABLE_FOR
from .uptime import last_beat

DAYS = 14
LATE_AFTER = timedelta(seconds=30)


class Overview(NamedTuple):
    online: int
    live: int
    stuck: int
    unrevealed: int
    reviews_owed: int
    open_reports: int
    last_beat: datetime | None
    days: list[tuple[date, int]]
    """Matches created on each day, today first."""

    @property
    def busiest(self) -> int:
        return max(count for _day, count in self.days) or 1


def is_live() -> Q:
    return Q(status=Status.PLAYING, acted_at__gt=timezone.now() - WATCHABLE_FOR)


def is_stuck() -> Q:
    """The server is late with a flag, a new game, a cancellation or the AI's turn."""
    now = timezone.now()
    late = now - LATE_AFTER
    # The sweep puts off an AI's turn each time that it queues it again, so `due_at` is never late.
    requeued = Q(status=Status.PLAYING, time_control="", acted_at__lt=late)
    return Q(due_at__lt=now + LATE_AFTER, status__in=UNFINISHED) & (Q(due_at__lt=late) | requeued)


def is_reveal_overdue() -> Q:
    late = timezone.now() - LATE_AFTER
    return Q(due_at__isnull=False, finished_at__lt=late, revealed_seed="")


def overview() -> Overview:
    return Overview(
        online=_players_online(),
        live=Match.objects.filter(is_live()).count(),
        stuck=Match.objects.filter(is_stuck()).count(),
        unrevealed=Match.objects.filter(is_reveal_overdue()).count(),
        reviews_owed=Game.objects.filter(review_due_at__isnull=False).count(),
        open_reports=Report.objects.filter(closed_at=None).count(),
        last_beat=last_beat(),
        days=_matches_a_day(),
    )


def _players_online() -> int:
    """Those at a board, or looking for an opponent."""
    now = timezone.now()
    seated = Seat.objects.filter(present_until__gt=now).exclude(player=None).order_by()
    looking = Challenge.objects.open().filter(present_until__gt=now)
    return seated.values("player").union(looking.values("challenger")).count()


def _matches_a_day() -> list[tuple[date, int]]:
    days = [timezone.localdate() - timedelta(days=ago) for ago in range(DAYS)]
    recent = Match.objects.filter(source=Source.LIVE, created_at__gte=_start(days[-1]))
    counts = recent.aggregate(
        **{
            f"day{day:%j}": Count(
                "pk",
                filter=Q(created_at__gte=_start(day), created_at__lt=_start(day + timedelta(1))),
            )
            for day in days
        }
    )
    return [(day, counts[f"day{day:%j}"]) for day in days]


def _start(day: date) -> datetime:
    return datetime.combine(day, time.min, timezone.get_current_timezone())
