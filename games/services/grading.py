"""Grading ended games, a slice at a time and the most urgent first.

`Game.review_due_at` is both the queue and the lease: a worker claims a game by pushing it forward,
so the game of a worker that dies comes due again.
"""

import logging
import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import Player
from games.engine.grading import grade_events
from games.engine.pool import EngineError, EnginePool
from games.engine.results import VERSION, EventGrade
from games.engine.summary import summarise
from games.engine.validation import find_flaw
from games.models import Blunder, Game, GameReview, GradingUse, Match
from games.rules.events import Kind
from games.rules.state import SEATS, MatchState
from games.selectors import grading
from games.selectors.review import state_before, verdict_in

from . import sums

logger = logging.getLogger(__name__)

SLICE = 20
"""Events: about the longest that a match just played waits for an import."""

PATIENCE_SECONDS = (20, 60, 300)
"""For a slice, by its failures so far: on a busy machine, grading gets little of the processor."""

LEASE_MARGIN_SECONDS = 5
SHIFT_SECONDS = 30
"""A task ends after so long, so that its worker can be stopped."""

LONGEST_RETRY_SECONDS = 3600


@cache
def review_engine() -> EnginePool:
    return EnginePool(size=settings.ENGINE_PROCESSES, nice=12)


def work_a_shift() -> None:
    end = time.monotonic() + SHIFT_SECONDS
    while time.monotonic() < end and grade_next():
        pass


def grade_next() -> bool:
    """Attend to the most urgent game. False if none is due."""
    now = timezone.now()
    if (game := grading.most_urgent(now)) is None:
        return False
    if grading.is_allowance_spent(game.match):
        waiting = grading.due(now).filter(match__uploader=game.match.uploader_id)
        waiting.update(review_due_at=grading.allowance_renewal())
        return True
    review = GameReview.objects.filter(game=game).first() or GameReview(game=game)
    if review.format != VERSION:
        review = _start_again(game)
    patience = PATIENCE_SECONDS[min(review.failures, len(PATIENCE_SECONDS) - 1)]
    unclaimed = Game.objects.filter(pk=game.pk, review_due_at=game.review_due_at)
    if unclaimed.update(review_due_at=now + timedelta(seconds=patience + LEASE_MARGIN_SECONDS)):
        _grade_slice(game, review, patience)
        sums.add_up_if_owed(game.match_id)
    return True


def merge_use(guest: Player, account: Player) -> None:
    for use in GradingUse.objects.filter(player=guest, day=timezone.localdate()):
        _charge(account.pk, use.plays)


@transaction.atomic
def _start_again(game: Game) -> GameReview:
    """Drop grades of another format, which no reader here understands."""
    if GameReview.objects.filter(game=game).exclude(format=VERSION).delete()[0]:
        span = (game.first_seq, game.last_seq)
        Blunder.objects.filter(seat__match=game.match_id, seq__range=span).delete()
    return GameReview(game=game)


def _grade_slice(game: Game, review: GameReview, patience: int) -> None:
    assert game.last_seq is not None
    first = game.first_seq + review.graded
    span = (first, min(first + SLICE - 1, game.last_seq))
    events = [record.event for record in game.match.records.filter(seq__range=span)]
    before = state_before(game.match, first)
    try:
        grades = review_engine().call(grade_events, before, events, timeout=patience)
    except EngineError as error:
        logger.warning("Game %s could not be graded: %s", game, error)
        grades = None
    with transaction.atomic():
        # Meanwhile the match may have been deleted, or the lease taken over.
        if not Game.objects.select_for_update(no_key=True).filter(pk=game.pk).first():
            return
        if GameReview.objects.filter(game=game, graded__gt=review.graded).exists():
            return
        if grades is None:
            due_at: datetime | None = _put_off(review)
        else:
            _note_blunders(game.match, first, [before, *(each.state for each in events)], grades)
            due_at = _extend(review, grades)
            if uploader := game.match.uploader_id:
                _charge(uploader, sum(event.kind is Kind.PLAY for event in events))
        review.save()
        Game.objects.filter(pk=game.pk).update(review_due_at=due_at)


def _put_off(review: GameReview) -> datetime:
    review.failures += 1
    return timezone.now() + timedelta(seconds=min(2**review.failures, LONGEST_RETRY_SECONDS))


def _extend(review: GameReview, grades: Sequence[EventGrade]) -> datetime | None:
    """Add a slice, and return when the game is next due."""
    review.grades += grades
    review.graded, review.failures, review.summed = len(review.grades), 0, False
    review.totals = [
        {"decisions": summary["decisions"], "equity_lost": summary["equity_lost"]}
        for summary in (summarise(review.grades, seat) for seat in SEATS)
    ]
    complete = review.game.first_seq + review.graded - 1 == review.game.last_seq
    return None if complete else timezone.now()


def _note_blunders(
    match: Match, first: int, states: Sequence[MatchState], grades: Sequence[EventGrade]
) -> None:
    """Keep those that can be set again; an import may hold states that no game reaches."""
    seats = list(match.seats.all())
    Blunder.objects.bulk_create(
        Blunder(seat=seats[verdict["seat"]], seq=first + index, loss=verdict["loss"])
        for index, grade in enumerate(grades)
        if (verdict := verdict_in(grade)) and verdict["mark"] == "blunder"
        if not find_flaw(states[index])
    )


def _charge(player_id: int, plays: int) -> None:
    today = timezone.localdate()
    GradingUse.objects.get_or_create(player_id=player_id, defaults={"day": today})
    use = GradingUse.objects.filter(player=player_id)
    use.exclude(day=today).update(day=today, plays=0)
    use.update(plays=F("plays") + plays)
