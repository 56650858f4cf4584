"""What is waiting to be graded, and what an importer may still have graded today."""

from datetime import datetime, time, timedelta

from django.db.models import Case, Exists, F, OuterRef, QuerySet, When
from django.utils import timezone

from games.models import UNFINISHED, Game, GameReview, GradingUse, Match, Source

from .engine import engine_available

DAILY_PLAYS = 25_000
"""Of one player's imports: about a hundred matches to 7 points."""


def due(now: datetime) -> QuerySet[Game]:
    return Game.objects.filter(review_due_at__lte=now)


def most_urgent(now: datetime) -> Game | None:
    """Matches played here, the last to finish first; then imports, the lightest user's first.

    Of one user's, the last to arrive is first, so today's match does not wait for an archive.
    """
    games = due(now).select_related("match")
    just_finished = F("match__finished_at").desc(nulls_last=True)
    used_today = Case(
        When(
            match__uploader__grading_use__day=timezone.localdate(now),
            then="match__uploader__grading_use__plays",
        )
    ).asc(nulls_first=True)
    return (
        games.filter(match__source=Source.LIVE).order_by(just_finished, "pk").first()
        or games.order_by(used_today, just_finished, "pk").first()
    )


def owing_sums() -> QuerySet[GameReview]:
    """Reviews that are not added up, in matches that are over and have nothing left to grade."""
    ungraded = Game.objects.filter(match=OuterRef("game__match"), review_due_at__isnull=False)
    reviews = GameReview.objects.filter(summed=False)
    return reviews.exclude(game__match__status__in=UNFINISHED).exclude(Exists(ungraded))


def is_allowance_spent(match: Match) -> bool:
    return match.uploader_id is not None and has_spent_allowance(match.uploader_id)


def is_held_up(match: Match) -> bool:
    """Whether its grading cannot go on for now, so that nobody should wait for it."""
    return is_allowance_spent(match) or not engine_available()


def has_spent_allowance(player_id: int) -> bool:
    use = GradingUse.objects.filter(player=player_id, day=timezone.localdate())
    return use.filter(plays__gte=DAILY_PLAYS).exists()


def allowance_renewal() -> datetime:
    """The site's next midnight."""
    return timezone.make_aware(datetime.combine(timezone.localdate() + timedelta(days=1), time()))
