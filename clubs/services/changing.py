"""The one way in which a tournament changes: under its row lock, from what is true now.

A tournament is locked before its matches. The end of a match therefore never waits for one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction

from accounts.models import Player
from clubs.draws import actions
from clubs.draws.event import Event
from clubs.models import State, Tournament
from clubs.selectors import access
from games.services import outbox

from . import news, online, performance
from .sitting import Sitting

ATTEND = "timers.attend_tournament"
_LOOK_FOR_GRADES = timedelta(seconds=10)


def group_of(tournament_id: str) -> str:
    return f"tournament.{tournament_id}"


@contextmanager
def changing(tournament_id: str) -> Iterator[Sitting]:
    with transaction.atomic():
        sitting = Sitting(Tournament.objects.select_for_update(no_key=True).get(pk=tournament_id))
        online.catch_up(sitting)
        yield sitting
        _conclude(sitting)


@contextmanager
def directing(actor: Player, tournament_id: str) -> Iterator[Sitting]:
    """The same, for what only a director may do."""
    with changing(tournament_id) as sitting:
        access.require_director(actor, sitting.tournament)
        yield sitting


@contextmanager
def visiting(actor: Player, tournament_id: str) -> Iterator[Sitting]:
    """The same, for anyone who may see the tournament."""
    with changing(tournament_id) as sitting:
        access.require_visible(actor, sitting.tournament)
        yield sitting


def _conclude(sitting: Sitting) -> None:
    tournament, event = sitting.tournament, sitting.event
    if tournament.is_under_way and actions.is_over(event):
        tournament.state, tournament.finished_at = State.FINISHED, sitting.now
    elif tournament.state == State.FINISHED and not tournament.ended_early:  # noqa: SIM102
        if not actions.is_over(event):
            tournament.state, tournament.finished_at = State.RUNNING, None
    is_grading = tournament.state == State.FINISHED and performance.update(sitting)
    sitting.save()
    tournament.due_at = sitting.now + _LOOK_FOR_GRADES if is_grading else _next_due(sitting, event)
    tournament.revision += sitting.is_changed
    tournament.save(update_fields=["due_at", "revision"])
    if sitting.is_changed:
        news.update(sitting)
        outbox.broadcast(group_of(tournament.pk), {"type": "changed"})
    if tournament.due_at and tournament.due_at <= sitting.now:
        outbox.queue(ATTEND, tournament.pk)


def _next_due(sitting: Sitting, event: Event) -> datetime | None:
    tournament = sitting.tournament
    if tournament.state == State.OPEN:
        return tournament.automatic_start
    if tournament.state != State.RUNNING:
        return None
    if actions.owes_a_draw(event) or online.lacking_a_match(sitting):
        return sitting.now
    return tournament.deadline if any(not each.started for each in sitting.open) else None
