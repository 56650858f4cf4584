"""Stopping the clocks of the players whom one server has lost.

Each server reports every second. When one stops reporting, or finds that nearly all its players
have vanished together, each seat that it had gets an outage of its own, which ends on its return.
"""

import logging
import secrets
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet, Sum
from django.utils import timezone

from games.models import Match, Seat, SeatOutage, Server, Status
from games.models.regime import REMOTE
from games.selectors.uptime import LONGEST_NORMAL_GAP

from .uptime import have_clocks_read

logger = logging.getLogger(__name__)

THIS = secrets.token_hex(8)
"""This process's name as a server."""

TIME_TO_RETURN = timedelta(minutes=2)
"""What a player has once the site is known to be within their opponent's reach."""
CROWD = 4
CROWD_ALLOWANCE = timedelta(minutes=30)
"""For a seat's whole match. A smaller group could be one household, and gets `TIME_TO_RETURN`."""

# By then every server has noticed the same failure, and the lease of a lost player has lapsed.
_SETTLED_AFTER = timedelta(seconds=20)


def report(heard_at: datetime, *, server: str = THIS) -> bool:
    """Note when this server last heard its players. False if they had been taken for lost."""
    now = timezone.now()
    is_known = Server.objects.filter(pk=server, beat_at__gte=now - LONGEST_NORMAL_GAP).update(
        beat_at=now, heard_at=heard_at
    )
    if (silent := Server.objects.filter(beat_at__lt=now - LONGEST_NORMAL_GAP)).exists():
        _give_up(silent, is_cut_off=False)
    if not is_known:
        Server.objects.get_or_create(pk=server, defaults={"beat_at": now, "heard_at": now})
    _end_outages(now)
    return bool(is_known)


def report_cut_off(*, server: str = THIS) -> None:
    """This server works, and nearly all its players have stopped answering at once."""
    _give_up(Server.objects.filter(pk=server), is_cut_off=True)


@transaction.atomic
def _give_up(servers: QuerySet[Server], *, is_cut_off: bool) -> None:
    for server in servers.select_for_update(skip_locked=True):
        seats = Seat.objects.filter(
            server=server.pk,
            present_until__gte=server.heard_at,
            match__status=Status.PLAYING,
            match__purpose__in=REMOTE,
        )
        lost = list(seats.select_for_update(skip_locked=True, no_key=True, of=["self"]))
        ends = _ends_of_a_cut(lost, server.heard_at) if is_cut_off else _ends_of_a_failure(lost)
        SeatOutage.objects.bulk_create(
            SeatOutage(seat=seat, started_at=server.heard_at, ended_at=end, is_cut_off=is_cut_off)
            for seat, end in ends.items()
        )
        Seat.objects.filter(pk__in=[seat.pk for seat in lost]).update(server="")
        have_clocks_read(Match.objects.filter(pk__in=[seat.match_id for seat in ends]))
        server.delete()
        if ends:
            cause = "lost touch with its players" if is_cut_off else "stopped reporting"
            logger.warning("A server %s, so %d seats' clocks are stopped", cause, len(ends))


def _ends_of_a_failure(seats: list[Seat]) -> dict[Seat, datetime]:
    return dict.fromkeys(seats, timezone.now() + TIME_TO_RETURN)


def _ends_of_a_cut(seats: list[Seat], start: datetime) -> dict[Seat, datetime]:
    """Players can stage this one by pulling their cables, so each seat has only so much of it."""
    is_crowd = len({seat.player_id for seat in seats}) >= CROWD
    allowance = CROWD_ALLOWANCE if is_crowd else TIME_TO_RETURN
    earlier = SeatOutage.objects.filter(seat__in=seats, is_cut_off=True).values_list("seat")
    used: dict[int, timedelta] = dict(earlier.annotate(used=Sum(F("ended_at") - F("started_at"))))
    left = {seat: allowance - used.get(seat.pk, timedelta()) for seat in seats}
    return {seat: start + span for seat, span in left.items() if span > timedelta()}


def _end_outages(now: datetime) -> None:
    running = SeatOutage.objects.filter(ended_at__gt=now)
    if not running.exists():
        return
    _shorten(running.exclude(seat__server=""), now)
    opponent_is_there = Seat.objects.filter(match=OuterRef("seat__match"), present_until__gt=now)
    settled = running.filter(started_at__lt=now - _SETTLED_AFTER)
    _shorten(settled.filter(Exists(opponent_is_there.exclude(server=""))), now + TIME_TO_RETURN)


def _shorten(outages: QuerySet[SeatOutage], end: datetime) -> None:
    if found := dict(outages.filter(ended_at__gt=end).values_list("pk", "seat__match")):
        with transaction.atomic():
            SeatOutage.objects.filter(pk__in=found).update(ended_at=end)
            have_clocks_read(Match.objects.filter(pk__in=found.values()))
