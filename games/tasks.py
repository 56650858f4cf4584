"""Celery tasks. The prefix of a task's name picks its queue.

Each is idempotent, and a sweep makes up for a lost one.
"""

from collections.abc import Hashable, Mapping
from typing import Any

from celery import shared_task
from django.utils import timezone

from games.selectors import batches
from games.selectors.engine import engine_available
from games.selectors.grading import due, owing_sums
from games.selectors.opponents import ai_opponents
from games.services import advice, ai, rollouts, seeds, shifts, sums, timers


def _call_a_grader() -> None:
    """Call one more worker to the `review` work that is due. If none is free, the call lapses."""
    now = timezone.now()
    needs_engine = due(now).exists() or rollouts.due(now).exists()
    if batches.due(now).exists() or (needs_engine and engine_available()):
        grade.apply_async(expires=2, retry=False)
    if owing_sums().exists():
        add_up.apply_async(expires=2, retry=False)


sweep = shared_task(name="timers.sweep")(timers.sweep)
sweep_reviews = shared_task(name="timers.sweep_reviews")(_call_a_grader)
reveal_seed = shared_task(name="timers.reveal_seed")(seeds.reveal)
take_turn = shared_task(name="ai.take_turn")(ai.take_turn)
answer = shared_task(name="advice.answer")(advice.answer)
grade = shared_task(name="review.grade")(shifts.work_a_shift)
add_up = shared_task(name="review.add_up")(sums.catch_up)


def owner_of(request: Mapping[str, Any]) -> Hashable:
    """The player or address that a task works for, by which a worker shares out the engine."""
    if request.get("task") == take_turn.name and request.get("args"):
        match_id = str(request["args"][0])
        return ai_opponents([match_id]).get(match_id)
    return str(request.get(advice.ASKER_HEADER))
