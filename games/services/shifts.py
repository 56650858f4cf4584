"""How a `review` worker shares its time between importing batches, rollouts and grading."""

import time
from collections.abc import Callable

from games.selectors.engine import engine_available

from . import grading, rollouts
from .batches import reading

_IMPORTING_SECONDS = 2
_ROLLING_SECONDS = 2
_GRADING_SECONDS = 1


def work_a_shift() -> None:
    """Someone is watching each import and rollout, so they get the larger shares."""
    end = time.monotonic() + grading.SHIFT_SECONDS
    has_more = True
    while has_more:
        jobs = [(reading.import_next, _IMPORTING_SECONDS)]
        if engine_available():
            jobs += [(rollouts.roll_next, _ROLLING_SECONDS), (grading.grade_next, _GRADING_SECONDS)]
        has_more = False
        for step, seconds in jobs:
            has_more |= _repeat(step, seconds)
            # On a busy machine one step can take minutes, and the queue must not seem dead.
            if time.monotonic() >= end:
                return


def _repeat(step: Callable[[], bool], seconds: float) -> bool:
    """Returns whether the time ran out before the work did."""
    end = time.monotonic() + seconds
    while step():
        if time.monotonic() >= end:
            return True
    return False
