"""The names in a player's imports, and the seats that they have said are theirs."""

from typing import Any

from django.db.models import Count, QuerySet

from accounts.models import Player
from games.models import Seat


def imported_seats(player: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(match__uploader=player).order_by()


def claimed_seats(player: Player) -> QuerySet[Seat]:
    # Given a subquery, PostgreSQL would search every seat of the site for these names.
    return imported_seats(player).filter(name__in=claimed(player))


def claimed(player: Player) -> list[str]:
    return list(player.claimed_names.order_by("name").values_list("name", flat=True))


def unclaimed(player: Player, containing: str = "") -> QuerySet[Seat, Any]:
    """Each `name` with its number of `matches`. The commonest, and so the likeliest, is first."""
    seats = imported_seats(player).exclude(name__in=player.claimed_names.values("name"))
    if containing:
        seats = seats.filter(name__icontains=containing.replace("\0", ""))
    return seats.values("name").annotate(matches=Count("pk")).order_by("-matches", "name")
