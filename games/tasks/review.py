"""Grading and advice, each on its own queue."""

from celery import shared_task
from django.utils import timezone

from games.selectors.grading import due
from games.services import advice, grading

grade = shared_task(name="review.grade")(grading.work_a_shift)
answer = shared_task(name="advice.answer")(advice.answer)


def sweep() -> None:
    """Call one more worker to the due games. If none is free, the call lapses."""
    if due(timezone.now()).exists():
        grade.apply_async(expires=2, retry=False)


sweep_reviews = shared_task(name="timers.sweep_reviews")(sweep)
