"""Which blunders a player has to practise, and when."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.facts.topics import Topic
from games.models import Blunder, Seat
from games.selectors.claims import claimed_seats
from games.selectors.review import visible_blunders
from tutorial.models import PositionCard, PracticeCard


class Standing(NamedTuple):
    due: int
    later: int
    learnt: int
    next_at: datetime | None


def untried(player: Player, topics: Sequence[Topic] = ()) -> QuerySet[Blunder]:
    """Here and below, `topics` narrows the blunders to those."""
    blunders = visible_blunders().filter(seat__in=_own_seats(player)).exclude(cards__player=player)
    return blunders.filter(topic__in=topics) if topics else blunders


def owned(player: Player) -> QuerySet[Blunder]:
    """Made by the player, under any name of theirs, or adopted from a match that they imported."""
    adopted = player.practice_cards.values("blunder")
    return visible_blunders().filter(Q(seat__in=_own_seats(player)) | Q(pk__in=adopted))


def next_blunder(player: Player, topics: Sequence[Topic] = ()) -> Blunder | None:
    """The one longest overdue; failing that, the worst untried one of the latest match."""
    due = _cards(player, topics).filter(due_at__lte=timezone.now())
    if card := due.order_by("due_at", "-blunder__loss").first():
        return card.blunder
    return untried(player, topics).order_by("-seat__match__finished_at", "-loss").first()


def standing(player: Player, topics: Sequence[Topic] = ()) -> Standing:
    tried = standing_of(_cards(player, topics))
    return tried._replace(due=tried.due + untried(player, topics).count())


def standing_of(cards: QuerySet[PracticeCard] | QuerySet[PositionCard]) -> Standing:
    now = timezone.now()
    counts = cards.aggregate(
        due=Count("pk", filter=Q(due_at__lte=now)),
        later=Count("pk", filter=Q(due_at__gt=now)),
        learnt=Count("pk", filter=Q(due_at=None)),
        next_at=Min("due_at", filter=Q(due_at__gt=now)),
    )
    return Standing(**counts)


def _own_seats(player: Player) -> QuerySet[Seat, Any]:
    # A union, because with OR the database would read everyone's seats.
    played = player.seats.order_by().values("pk")
    return played.union(claimed_seats(player).values("pk"), all=True)


def _cards(player: Player, topics: Sequence[Topic]) -> QuerySet[PracticeCard]:
    cards = player.practice_cards.all()
    return cards.filter(blunder__topic__in=topics) if topics else cards
