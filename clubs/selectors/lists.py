"""Lists of clubs, members and events."""

import time
from datetime import timedelta
from functools import lru_cache

from django.db import connection
from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import Player
from clubs.models import Club, Entrant, Membership, Pairing, Role, State, Tournament
from clubs.models.club import BELONGING
from clubs.models.tournament import UNFINISHED
from games.models import BY_DAYS

_FORGOTTEN_AFTER = timedelta(days=1)
"""An event is no longer current when it is so late, or is live and has had no result so long."""
_IN_THE_LOBBY = 5


def public_clubs(search: str = "") -> QuerySet[Club]:
    """The largest first."""
    found = Club.objects.filter(private=False, closed_at=None, name__icontains=search)
    return _with_size(found).order_by(F("size").desc(), "pk")


def clubs_of(player: Player) -> QuerySet[Club]:
    mine = player.memberships.filter(role__in=BELONGING).values("club")
    return _with_size(Club.objects.filter(pk__in=mine, closed_at=None)).order_by("name")


def members(club: Club) -> QuerySet[Membership]:
    rank = Case(*(When(role=role, then=index) for index, role in enumerate(BELONGING)))
    found = club.memberships.filter(role__in=BELONGING).select_related("player")
    return found.order_by(rank, "player__name_key")


def applicants(club: Club) -> QuerySet[Membership]:
    return club.memberships.filter(role=Role.APPLICANT).select_related("player").order_by("pk")


def coming_in(club: Club) -> QuerySet[Tournament]:
    return _soonest_first(club.tournaments.filter(state__in=UNFINISHED))


def past_in(club: Club) -> QuerySet[Tournament]:
    return _latest_first(club.tournaments.all())


def coming_for(player: Player) -> QuerySet[Tournament]:
    """The unfinished events that they have entered or direct, and those of their clubs."""
    mine = _concerning(player) | Q(club__in=clubs_of(player).values("pk"))
    return _soonest_first(_visible_to(player).filter(mine, state__in=UNFINISHED))


def past_for(player: Player) -> QuerySet[Tournament]:
    return _latest_first(_visible_to(player).filter(_concerning(player)))


def current_for(player: Player) -> QuerySet[Tournament]:
    return coming_for(player).filter(_is_current())


def for_the_lobby() -> list[Tournament]:
    """The same for everyone, so a server reads it about once a second."""
    if connection.in_atomic_block:
        # A transaction sees rows that others may never see.
        return _for_the_lobby.__wrapped__(0)
    return _for_the_lobby(int(time.monotonic()))


@lru_cache(maxsize=1)
def _for_the_lobby(second: int) -> list[Tournament]:
    """Those that have yet to start come first, since they can still be entered."""
    under_way = F("started_at").desc(nulls_first=True)
    found = announced(None).order_by(under_way, Coalesce("starts_at", "created_at"))
    return list(found[:_IN_THE_LOBBY])


def announced(player: Player | None) -> QuerySet[Tournament]:
    """The events that are listed, and those of the visitor's own clubs."""
    wanted = Q(listed=True)
    if player:
        wanted |= Q(club__in=player.memberships.filter(role__in=BELONGING).values("club"))
    return _soonest_first(_visible_to(player).filter(wanted, _is_current(), state__in=UNFINISHED))


def _is_current() -> Q:
    since = timezone.now() - _FORGOTTEN_AFTER
    is_awaited = Q(starts_at__gt=since) | Q(starts_at=None, created_at__gt=since)
    has_news = Exists(Pairing.objects.filter(tournament=OuterRef("pk"), decided_at__gt=since))
    is_alive = Q(started_at__gt=since) | Q(league=True) | BY_DAYS | Q(has_news)
    return (Q(state=State.OPEN) & is_awaited) | (~Q(state=State.OPEN) & is_alive)


def _concerning(player: Player) -> Q:
    entered = Entrant.objects.filter(Q(player=player) | Q(claimant=player)).values("tournament")
    return Q(pk__in=entered) | Q(director=player)


def _visible_to(player: Player | None) -> QuerySet[Tournament]:
    allowed = Q(club=None) | Q(club__private=False)
    if player:
        allowed |= Q(club__in=player.memberships.filter(role__in=BELONGING).values("club"))
    return Tournament.objects.filter(allowed, club__closed_at=None)


def _with_size(clubs: QuerySet[Club]) -> QuerySet[Club]:
    return clubs.annotate(size=Count("memberships", filter=Q(memberships__role__in=BELONGING)))


def _for_a_list(events: QuerySet[Tournament]) -> QuerySet[Tournament]:
    moment = Coalesce("started_at", "starts_at")
    return events.select_related("club").annotate(size=Count("entrants"), moment=moment)


def _soonest_first(events: QuerySet[Tournament]) -> QuerySet[Tournament]:
    """Those in play come first, the newest of them at the top."""
    under_way = F("started_at").desc(nulls_last=True)
    return _for_a_list(events).order_by(under_way, Coalesce("starts_at", "created_at"))


def _latest_first(events: QuerySet[Tournament]) -> QuerySet[Tournament]:
    return _for_a_list(events.filter(state=State.FINISHED)).order_by("-started_at")
