"""A player's imported matches."""

from django.db.models import QuerySet

from accounts.models import Player
from games.models import Match, Source


def imports_of(player: Player) -> QuerySet[Match]:
    matches = Match.objects.filter(source=Source.IMPORTED, uploader=player)
    return matches.order_by("-created_at").select_related("origin").prefetch_related("seats")
