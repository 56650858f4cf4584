"""Nobody is left waiting for a player who has been blocked, suspended or deleted."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from games.models import NOT_STARTED, Match
from games.selectors.blocks import can_meet

from . import match_notices
from .locking import locked, revise
from .matches import call_off


@contextmanager
def reconsidering(*players: Player) -> Iterator[None]:
    """Surrounds a change in whom these players may meet, and tells the matches that seat them."""
    with transaction.atomic():
        # Before the change, because everywhere else a match is locked before its players.
        held = Match.objects.filter(pk__in=_attended(players)).select_for_update(no_key=True)
        match_ids = list(held.order_by("pk").values_list("pk", flat=True))
        yield
        for match_id in match_ids:
            _reconsider(match_id)


def _attended(players: tuple[Player, ...]) -> set[str]:
    """The matches of all these players in which someone waits, or has the page open."""
    seats = players[0].seats.filter(match__successor=None)
    for other in players[1:]:
        seats = seats.filter(match__seats__player=other)
    attended = seats.filter(
        Q(match__status__in=NOT_STARTED)
        | Q(match__seats__wants_rematch=True)
        | Q(match__seats__present_until__gt=timezone.now())
    )
    return set(attended.values_list("match", flat=True))


def _reconsider(match_id: str) -> None:
    with locked(match_id) as match:
        if not can_meet(match_id):
            match.seats.update(wants_rematch=False)
            match_notices.update_rematch(match)
            if match.status in NOT_STARTED:
                call_off(match)
        revise(match)
