"""What a tournament is owed can be told from the database, and is done from here by a task."""

from datetime import timedelta
from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from clubs.draws import actions
from clubs.draws.event import Event, How, Result
from clubs.models import Deed, Pairing, State, Tournament
from games.models import Match, rows
from games.services import outbox
from games.services.endings import match_ended

from . import online, tournaments
from .changing import ATTEND, changing
from .sitting import Sitting

REQUEUE_AFTER = timedelta(seconds=5)
"""A task that has not done its work by then may have been lost."""

_BATCH = 500
_MATCHES_AT_ONCE = 16
"""In one transaction, since on SQLite every move waits for it."""


@receiver(match_ended)
def _mark_as_due(match: Match, **details: Any) -> None:
    """It waits for no lock. A pairing that is being changed is found by the sweep's next look."""
    if match.regime.is_tournament:
        for key, tournament_id in Pairing.objects.filter(match=match).values_list(
            "pk", "tournament"
        ):
            rows.update_unlocked(Pairing, [key], due_at=timezone.now())
            outbox.queue(ATTEND, tournament_id)


def sweep() -> None:
    for tournament_id in owed():
        outbox.queue(ATTEND, tournament_id)


def owed() -> set[str]:
    """The tournaments that need attention. Each is put off a little, in case its task is lost."""
    now = timezone.now()
    found = set(Tournament.objects.filter(due_at__lte=now).values_list("pk", flat=True)[:_BATCH])
    if found:
        rows.update_unlocked(Tournament, found, due_at=now + REQUEUE_AFTER)
    due = Pairing.objects.filter(due_at__lte=now).select_related("match", "tournament")
    looks: dict[Any, list[int]] = {}
    for pairing in due.order_by("due_at")[:_BATCH]:
        if is_news := online.has_news(pairing, now):
            found.add(pairing.tournament_id)
        when = now + REQUEUE_AFTER if is_news else online.next_look(pairing.tournament, now)
        looks.setdefault(when, []).append(pairing.pk)
    for when, keys in looks.items():
        rows.update_unlocked(Pairing, keys, due_at=when)
    return found


def attend(tournament_id: str) -> None:
    """Do all that is owed. Any number of these may run at once, and a round is drawn once."""
    draw: tuple[Event, Event] | None = None
    while True:
        with changing(tournament_id) as sitting:
            if draw and sitting.tournament.state == State.RUNNING and sitting.event == draw[0]:
                sitting.become(draw[1])
            _meet_deadlines(sitting)
            online.make_matches(sitting, online.lacking_a_match(sitting)[:_MATCHES_AT_ONCE])
        # With nothing locked, because a large draw takes a while.
        event = sitting.event
        if sitting.tournament.state == State.RUNNING and actions.owes_a_draw(event):
            draw = event, actions.advance(event)
        elif not online.lacking_a_match(sitting):
            return


def _meet_deadlines(sitting: Sitting) -> None:
    tournament, now = sitting.tournament, sitting.now
    if tournament.automatic_start and tournament.automatic_start <= now:
        tournaments.start_on_time(sitting)
    if tournament.state != State.RUNNING:
        return
    online.forfeit_absentees(sitting)
    if tournament.deadline and tournament.deadline <= now:
        event = sitting.event
        if unplayed := [each for each in event.open if not each.started]:
            lapsed = (each._replace(result=Result(How.FORFEIT, None)) for each in unplayed)
            sitting.become(event.with_pairings(lapsed))
            sitting.log(None, Deed.DEADLINE)
