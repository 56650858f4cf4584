"""Accounts whose rated play deserves a person's look. It proves nothing, and decides nothing."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import accumulate, groupby
from operator import itemgetter
from typing import NamedTuple

from django.utils import timezone

from accounts.models import Player
from games.engine.summary import performance
from games.models import SeatSums

ENOUGH_DECISIONS = 600
"""About six matches to 5. Over fewer, a strong player's good run looks like an engine."""
TOO_GOOD = 2.0
"""The best players in the world average between 2 and 3, and the site's engine under 1."""
SUDDEN_GAIN = 5.0
"""A PR that falls by so much, and to half or less, has changed too suddenly."""
LOOKED_BACK = timedelta(days=365)
ACTIVE_WITHIN = timedelta(days=60)


class Stretch(NamedTuple):
    """One match, or several added up."""

    decisions: int
    lost: float
    match_id: str = ""
    finished_at: datetime | None = None

    @property
    def pr(self) -> float:
        return performance(self.lost, self.decisions) or 0.0


class Case(NamedTuple):
    matches: Sequence[Stretch]
    """The latest that together have enough decisions, newest first."""
    recent: Stretch
    before: Stretch | None

    @property
    def is_too_good(self) -> bool:
        return self.recent.pr < TOO_GOOD

    @property
    def is_sudden(self) -> bool:
        earlier = self.before.pr if self.before else 0
        return self.recent.pr <= min(earlier / 2, earlier - SUDDEN_GAIN)


def cases() -> list[tuple[Player, Case]]:
    """The lowest PR first."""
    found = {key: case for key, matches in _careers() if (case := _case(matches))}
    players = Player.objects.in_bulk(found)
    named = [(players[key], case) for key, case in found.items() if key in players]
    return sorted(named, key=lambda pair: pair[1].recent.pr)


def _careers() -> Iterator[tuple[int, list[Stretch]]]:
    now = timezone.now()
    rated = SeatSums.objects.filter(seat__match__rated=True, seat__player__is_active=True)
    active = rated.filter(seat__match__finished_at__gt=now - ACTIVE_WITHIN).values("seat__player")
    rows = (
        rated.filter(seat__player__in=active, seat__match__finished_at__gt=now - LOOKED_BACK)
        .order_by("seat__player", "-seat__match__finished_at")
        .values_list("seat__player", "decisions", "lost", "seat__match", "seat__match__finished_at")
    )
    for player_id, own in groupby(rows, itemgetter(0)):
        yield player_id, [Stretch(*row[1:]) for row in own]


def _case(matches: Sequence[Stretch]) -> Case | None:
    running = accumulate(each.decisions for each in matches)
    count = next((n for n, total in enumerate(running, 1) if total >= ENOUGH_DECISIONS), None)
    if count is None:
        return None
    before = _added(matches[count:])
    case = Case(
        matches[:count],
        _added(matches[:count]),
        before if before.decisions >= ENOUGH_DECISIONS else None,
    )
    return case if case.is_too_good or case.is_sudden else None


def _added(matches: Sequence[Stretch]) -> Stretch:
    return Stretch(sum(each.decisions for each in matches), sum(each.lost for each in matches))
