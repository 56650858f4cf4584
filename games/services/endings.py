"""The one place that every match passes through as it ends, is called off or is replaced."""

from django.dispatch import Signal

from games.models import Match

from . import outbox, ratings

match_ended = Signal()
"""Sent once for each match, with `match`, inside its transaction and under its lock.

A match that was replaced has the status `cancelled` and a `successor`. A receiver only marks rows
of its own, and leaves any work to a task.
"""


def conclude(match: Match) -> None:
    """The caller has stored the locked match as finished or cancelled."""
    ratings.settle(match)
    match_ended.send(sender=Match, match=match)
    outbox.refresh_match(match.id)
    outbox.queue("timers.reveal_seed", match.id)
