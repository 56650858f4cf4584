"""Each entrant's PR over a finished event's online matches."""

from collections import Counter, defaultdict
from datetime import timedelta

from clubs.draws.event import How
from games.engine.summary import performance
from games.models import Game, GameReview
from games.selectors.review import FEWEST_DECISIONS

from .sitting import Sitting

_GRADES_AWAITED_FOR = timedelta(days=1)


def update(sitting: Sitting) -> bool:
    """Returns whether any match has yet to be graded."""
    played = {each.match_id: each for each in sitting.pairings if each.how == How.ONLINE}
    if not played:
        return False
    ungraded = Game.objects.filter(match__in=played, review_due_at__isnull=False)
    awaited = set(ungraded.values_list("match", flat=True))
    reviews = GameReview.objects.filter(game__match__in=played.keys() - awaited)
    decisions: Counter[int] = Counter()
    lost: dict[int, float] = defaultdict(float)
    for match_id, totals in reviews.values_list("game__match", "totals"):
        for entrant, total in zip(played[match_id].sides, totals, strict=False):
            decisions[entrant.pk] += total["decisions"]
            lost[entrant.pk] += total["equity_lost"]
    pending = {entrant.pk for match_id in awaited for entrant in played[match_id].sides}
    for entrant in sitting.entrants:
        is_known = entrant.pk not in pending and decisions[entrant.pk] >= FEWEST_DECISIONS
        entrant.pr = performance(lost[entrant.pk], decisions[entrant.pk]) if is_known else None
    ended = sitting.tournament.finished_at or sitting.now
    return bool(awaited) and sitting.now - ended < _GRADES_AWAITED_FOR
