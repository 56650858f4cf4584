"""A player's report. It reads only the sums of each seat, never the grades."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from django.db.models import DateField, QuerySet, Sum
from django.db.models.functions import Cast, Coalesce
from django.utils.timezone import localdate

from accounts.models import Player
from games.engine.summary import PR_SCALE, Band, band_for, performance
from games.facts.topics import CUBE_TOPICS, PLAY_TOPICS, Topic
from games.models import Seat, SeatSums

from . import claims, profiles
from .review import FEWEST_DECISIONS

CHARTED_POINTS = 40
COSTLIEST = 3


class Tally(NamedTuple):
    decisions: int = 0
    mistakes: int = 0
    """Errors and blunders."""
    lost: float = 0

    @property
    def pr(self) -> float | None:
        """None over too few decisions to say anything."""
        enough = self.decisions >= FEWEST_DECISIONS
        return performance(self.lost, self.decisions) if enough else None

    @property
    def band(self) -> Band | None:
        return None if self.pr is None else band_for(self.pr)


class Line(NamedTuple):
    topic: Topic
    tally: Tally
    cost: float
    """Its part of the whole PR. The costs of all the topics add up to that."""


class Report(NamedTuple):
    matches: int
    waiting: int
    """Matches that are left out until they are graded."""
    total: Tally
    checker: Tally
    cube: Tally
    positions: list[Line]
    cube_errors: list[Line]
    costliest: list[Line]
    points: list[tuple[date, float]]
    """The PR over time, oldest first."""
    matches_a_point: int

    @property
    def highest_cost(self) -> float:
        return max(line.cost for line in (*self.positions, *self.cube_errors))


_Row = tuple[int, int, float]
"""A seat's key, its decisions and the equity that it lost."""


def _counted_seats(player: Player, *, imported: bool) -> QuerySet[Seat]:
    """The latest first. A match with the coach says nothing of how its player plays."""
    if imported:
        # An archive arrives in one day and in any order, so the date in each file comes first.
        played = Coalesce("match__origin__played_on", Cast("match__finished_at", DateField()))
        return claims.claimed_seats(player).order_by(played.desc(), "-pk")
    seats = profiles.finished(player).filter(match__coached=False)
    return seats.order_by("-match__finished_at", "-pk")


def report(player: Player, *, imported: bool = False, latest: int | None = None) -> Report:
    """Of the matches played here or of those imported, and of all of them or the `latest`."""
    seats = _counted_seats(player, imported=imported)
    found: list[Any] = list(seats.values_list("pk", "sums__decisions", "sums__lost")[:latest])
    rows = [row for row in reversed(found) if row[1] is not None]
    tallies = _tallies(SeatSums.objects.filter(seat__among=[row[0] for row in rows]))
    total = _added(tallies.values())
    lines = {
        topic: Line(topic, tally, PR_SCALE * tally.lost / (total.decisions or 1))
        for topic, tally in tallies.items()
    }
    faults = [line for line in lines.values() if line.tally.mistakes and total.pr is not None]
    size = max(-(-len(rows) // CHARTED_POINTS), 1)
    return Report(
        matches=len(rows),
        waiting=len(found) - len(rows),
        total=total,
        checker=_added(tallies[topic] for topic in PLAY_TOPICS),
        cube=_added(tallies[topic] for topic in CUBE_TOPICS),
        positions=[lines[topic] for topic in PLAY_TOPICS],
        cube_errors=[lines[topic] for topic in CUBE_TOPICS],
        costliest=sorted(faults, key=lambda line: -line.cost)[:COSTLIEST],
        points=_points(rows, size),
        matches_a_point=size,
    )


def _tallies(sums: QuerySet[SeatSums]) -> dict[Topic, Tally]:
    columns = [f"{topic}_{part}" for topic in Topic for part in Tally._fields]
    added = iter(sums.aggregate(*(Sum(column) for column in columns)).values())
    return {topic: Tally(*(next(added) or 0 for _ in Tally._fields)) for topic in Topic}


def _added(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def _points(rows: Sequence[_Row], size: int) -> list[tuple[date, float]]:
    """One for every `size` matches, counting back from the latest, and dated by its last."""
    ratings = {}
    for end in reversed(range(len(rows), size - 1, -size)):
        seats, decisions, lost = zip(*rows[end - size : end], strict=True)
        if (pr := Tally(sum(decisions), 0, sum(lost)).pr) is not None:
            ratings[seats[-1]] = pr
    last_seats = Seat.objects.filter(pk__in=ratings).order_by()
    found = last_seats.values_list("pk", "match__origin__played_on", "match__finished_at")
    dates = {seat: played_on or localdate(ended) for seat, played_on, ended in found}
    return [(when, pr) for seat, pr in ratings.items() if (when := dates.get(seat))]
