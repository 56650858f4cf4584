"""Grading ended games, a slice at a time and the most urgent first.

`Game.review_due_at` is both the queue and the lease: a worker claims a game by pushing it forward,
so the game of a worker that dies comes due again. The AI's own moves are graded roughly at first,
and their game comes due once more when someone opens its review.
"""

import logging
import time
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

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
from games.rules.events import Event, Kind
from games.rules.state import SEATS, MatchState
from games.selectors import grading
from games.selectors.review import state_before, verdict_in

from . import sums

logger = logging.getLogger(__name__)

SLICE = 20
"""Events: about the longest that a match just played waits for an import."""

_SLICE_SECONDS = 5
"""On a busy machine, grading gets little of the processor, and a slice ends early."""

PATIENCE_SECONDS = (15, 60, 120)
"""For one event, by its failures so far."""

_TRIES_IN_FULL = 2
"""An event that has failed so often is graded roughly, so that the rest of its game is reached."""

LEASE_MARGIN_SECONDS = 5
SHIFT_SECONDS = 30
"""A task ends after so long, so that its worker can be stopped."""

LONGEST_RETRY_SECONDS = 3600


class _Graded(NamedTuple):
    seq: int
    before: MatchState
    event: Event
    grade: EventGrade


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
    lease = timedelta(seconds=_SLICE_SECONDS + patience + LEASE_MARGIN_SECONDS)
    if unclaimed.update(review_due_at=now + lease):
        _grade_slice(game, review, patience)
        sums.add_up_if_owed(game.match_id)
    return True


def ask_for_full_depth(match: Match) -> None:
    """Someone has opened the review, so its rough grades are worth completing."""
    waiting = match.games.filter(review_due_at=None, review__rough__gt=0)
    # The page asks again every second, and on SQLite even an empty update holds up the moves.
    if waiting.exists():
        waiting.update(review_due_at=timezone.now())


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
    is_first_pass = not _is_complete(review)
    graded = list(_grade_owed(game, review, patience))
    with transaction.atomic():
        # Meanwhile the match may have been deleted, or the lease taken over.
        if not Game.objects.select_for_update(no_key=True).filter(pk=game.pk).first():
            return
        stored = GameReview.objects.filter(game=game)
        if stored.exclude(graded=review.graded, rough=review.rough).exists():
            return
        if graded:
            _add(review, graded)
            _note_blunders(game.match, graded)
            if uploader := game.match.uploader_id:
                _charge(uploader, sum(each.event.kind is Kind.PLAY for each in graded))
            is_owed = not _is_complete(review) if is_first_pass else review.rough > 0
            due_at = timezone.now() if is_owed else None
        else:
            due_at = _put_off(review)
        review.save()
        Game.objects.filter(pk=game.pk).update(review_due_at=due_at)


def _grade_owed(game: Game, review: GameReview, patience: int) -> Iterator[_Graded]:
    """The engine is asked for one event at a time, so a failure keeps the grades before it."""
    end = time.monotonic() + _SLICE_SECONDS
    is_first_pass = not _is_complete(review)
    ai_seats = set(game.match.seats.exclude(level=None).values_list("number", flat=True))
    for index, (seq, before, event) in enumerate(_owed_events(game, review)):
        is_stuck = index == 0 and review.failures >= _TRIES_IN_FULL
        roughly = is_first_pass and (is_stuck or event.seat in ai_seats)
        try:
            [grade] = review_engine().call(grade_events, before, [event], roughly, timeout=patience)
        except EngineError as error:
            logger.warning("Game %s could not be graded: %s", game, error)
            return
        yield _Graded(seq, before, event, grade)
        if time.monotonic() >= end:
            return


def _owed_events(game: Game, review: GameReview) -> list[tuple[int, MatchState, Event]]:
    """The next events that have no grade or, once all have one, those whose grade is rough."""
    assert game.last_seq is not None
    rough = [seq for seq, grade in enumerate(review.grades, game.first_seq) if "rough" in grade]
    owed = (range(game.first_seq + review.graded, game.last_seq + 1) or rough)[:SLICE]
    records = game.match.records.filter(seq__in={*owed, *(seq - 1 for seq in owed)})
    events = {record.seq: record.event for record in records}
    return [
        (seq, events[seq - 1].state if seq > 1 else state_before(game.match, seq), events[seq])
        for seq in owed
    ]


def _is_complete(review: GameReview) -> bool:
    return review.game.first_seq + review.graded - 1 == review.game.last_seq


def _put_off(review: GameReview) -> datetime:
    review.failures += 1
    return timezone.now() + timedelta(seconds=min(2**review.failures, LONGEST_RETRY_SECONDS))


def _add(review: GameReview, graded: Sequence[_Graded]) -> None:
    by_seq = dict(enumerate(review.grades, review.game.first_seq))
    review.grades = list((by_seq | {each.seq: each.grade for each in graded}).values())
    review.graded, review.failures, review.summed = len(review.grades), 0, False
    review.rough = sum("rough" in grade for grade in review.grades)
    review.totals = [
        {"decisions": summary["decisions"], "equity_lost": summary["equity_lost"]}
        for summary in (summarise(review.grades, seat) for seat in SEATS)
    ]


def _note_blunders(match: Match, graded: Sequence[_Graded]) -> None:
    """Keep those that can be set again; an import may hold states that no game reaches."""
    seats = list(match.seats.all())
    Blunder.objects.bulk_create(
        Blunder(seat=seats[verdict["seat"]], seq=seq, loss=verdict["loss"])
        for seq, before, _, grade in graded
        if (verdict := verdict_in(grade)) and verdict["mark"] == "blunder"
        if "rough" not in grade and not find_flaw(before)
    )


def _charge(player_id: int, plays: int) -> None:
    today = timezone.localdate()
    GradingUse.objects.get_or_create(player_id=player_id, defaults={"day": today})
    use = GradingUse.objects.filter(player=player_id)
    use.exclude(day=today).update(day=today, plays=0)
    use.update(plays=F("plays") + plays)
