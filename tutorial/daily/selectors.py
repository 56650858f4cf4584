"""Which puzzle belongs to a day, and how a player has done. Days are those of the site's clock."""

from calendar import Calendar
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.models import Player
from tutorial.models import PuzzleAttempt
from tutorial.practice.stock import Collection, Solved, positions

FIRST_DAY = date(2026, 12, 1)
_DAY = timedelta(days=1)


class Streak(NamedTuple):
    current: int = 0
    best: int = 0
    solved: int = 0
    """Puzzles in all, with those that were solved after their day."""


class Square(NamedTuple):
    """A day of a month's calendar."""

    day: date
    has_puzzle: bool
    attempt: PuzzleAttempt | None


def puzzle_for(day: date) -> Solved:
    """When the puzzles run out, they start again."""
    puzzles = positions(Collection.PUZZLES)
    return puzzles[(day - FIRST_DAY).days % len(puzzles)]


def has_puzzle(day: date) -> bool:
    today = timezone.localdate()
    return min(FIRST_DAY, today) <= day <= today


def next_puzzle_at() -> datetime:
    """In UTC, so that the time left is right on the day that the clocks change."""
    midnight = datetime.combine(timezone.localdate() + _DAY, time())
    return timezone.make_aware(midnight).astimezone(UTC)


def attempt_at(player: Player | None, day: date) -> PuzzleAttempt:
    """An unsaved one if they have not begun."""
    stored = player.puzzle_attempts.filter(day=day).first() if player else None
    return stored or PuzzleAttempt(day=day)


def streak(player: Player | None) -> Streak:
    """A streak lasts through today, unless today's puzzle has been missed."""
    if player is None:
        return Streak()
    results = dict(player.puzzle_attempts.order_by("day").values_list("day", "result"))
    runs: dict[date, int] = {}
    for day, result in results.items():
        if result == PuzzleAttempt.Result.SOLVED:
            runs[day] = runs.get(day - _DAY, 0) + 1
    today = timezone.localdate()
    is_open = results.get(today, PuzzleAttempt.Result.OPEN) == PuzzleAttempt.Result.OPEN
    late = sum(result == PuzzleAttempt.Result.SOLVED_LATE for result in results.values())
    current = runs.get(today - _DAY if is_open else today, 0)
    return Streak(current, max(runs.values(), default=0), len(runs) + late)


def month(player: Player | None, first: date) -> list[list[Square | None]]:
    """Weeks from Monday to Sunday, with None for the days of other months."""
    weeks = Calendar().monthdatescalendar(first.year, first.month)
    span = (weeks[0][0], weeks[-1][-1])
    stored = player.puzzle_attempts.filter(day__range=span) if player else ()
    attempts = {attempt.day: attempt for attempt in stored}
    return [
        [
            Square(day, has_puzzle(day), attempts.get(day)) if day.month == first.month else None
            for day in week
        ]
        for week in weeks
    ]
