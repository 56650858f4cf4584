"""Which blunders a player has to practise, and when."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.models import Blunder
from games.selectors.review import visible_blunders
from tutorial.models import PositionCard, PracticeCard


class Standing(NamedTuple):
    due: int
    later: int
    learnt: int
    next_at: datetime | None


def untried(player: Player) -> QuerySet[Blunder]:
    return visible_blunders().filter(seat__player=player).exclude(cards__player=player)


def owned(player: Player) -> QuerySet[Blunder]:
    """Made by the player, or adopted from a match that they imported."""
    adopted = player.practice_cards.values("blunder")
    return visible_blunders().filter(Q(seat__player=player) | Q(pk__in=adopted))


def next_blunder(player: Player) -> Blunder | None:
    """The one longest overdue; failing that, the worst untried one of the latest match."""
    due = player.practice_cards.filter(due_at__lte=timezone.now())
    if card := due.order_by("due_at", "-blunder__loss").first():
        return card.blunder
    return untried(player).order_by("-seat__match__finished_at", "-loss").first()


def standing(player: Player) -> Standing:
    tried = standing_of(player.practice_cards.all())
    return tried._replace(due=tried.due + untried(player).count())


def standing_of(cards: QuerySet[PracticeCard] | QuerySet[PositionCard]) -> Standing:
    now = timezone.now()
    counts = cards.aggregate(
        due=Count("pk", filter=Q(due_at__lte=now)),
        later=Count("pk", filter=Q(due_at__gt=now)),
        learnt=Count("pk", filter=Q(due_at=None)),
        next_at=Min("due_at", filter=Q(due_at__gt=now)),
    )
    return Standing(**counts)
