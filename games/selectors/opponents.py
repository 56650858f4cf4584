"""Whom the AI plays."""

from collections.abc import Collection

from games.models import Seat

from .memo import Memo


@Memo
def ai_opponents(match_ids: Collection[str]) -> dict[str, int]:
    """The person in each match against the AI, as first seen: a guest may later be merged."""
    people = Seat.objects.filter(match__in=match_ids, player__isnull=False)
    return dict(people.values_list("match", "player"))
