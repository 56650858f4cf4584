"""The lobby's lists of matches, and the leaderboard."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.models import Match, Seat, Status

WATCHABLE_FOR = timedelta(minutes=10)
JUST_MADE = timedelta(minutes=1)


def to_watch(player: Player | None) -> QuerySet[Match]:
    """Listed matches with a recent move, but for the player's own."""
    found = Match.objects.filter(
        listed=True, status=Status.PLAYING, acted_at__gt=timezone.now() - WATCHABLE_FOR
    )
    if player:
        found = found.exclude(Exists(player.seats.filter(match=OuterRef("pk"))))
    return found.prefetch_related("seats").order_by("-created_at")


def recent_results() -> QuerySet[Match]:
    """Listed matches that somebody has won, the latest first."""
    found = Match.objects.filter(listed=True, winner__isnull=False)
    return found.prefetch_related("seats").order_by("-finished_at")


def awaited_at(player: Player) -> QuerySet[Seat]:
    """Seats at which the opponent is waiting for this player to start."""
    return _waiting_seats(player).filter(_opponent_is_there(player))


def summons(player: Player) -> Match | None:
    """A new match that the player has yet to open, and should now."""
    is_new = Q(match__created_at__gt=timezone.now() - JUST_MADE)
    unopened = _waiting_seats(player).filter(present_until=None)
    seat = unopened.filter(is_new | _opponent_is_there(player)).select_related("match").last()
    return seat.match if seat else None


def ranking() -> QuerySet[Player]:
    return Player.objects.filter(experience__gt=0, is_active=True).order_by("-rating", "pk")


def place_of(player: Player) -> int | None:
    if not player.experience:
        return None
    ahead = Q(rating__gt=player.rating) | Q(rating=player.rating, pk__lt=player.pk)
    return ranking().filter(ahead).count() + 1


def _waiting_seats(player: Player) -> QuerySet[Seat]:
    # Not a join, for which SQLite would read every match that the player has ever had.
    waiting = Match.objects.filter(status=Status.WAITING).values("pk")
    return player.seats.filter(match__in=waiting).order_by("id")


def _opponent_is_there(player: Player) -> Q:
    present = Seat.objects.filter(match=OuterRef("match"), present_until__gt=timezone.now())
    return Q(Exists(present.exclude(player=player)))
