"""Moving blunders along their schedule."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.engine.results import ERROR, Verdict
from games.models import Blunder, Seat
from tutorial.models import PracticeCard

WAITS = (timedelta(minutes=10), timedelta(days=1), timedelta(days=3), timedelta(days=7))
"""After 0, 1, 2 and 3 right answers in a row. One more, and the position is learnt."""


def is_right(verdict: Verdict) -> bool:
    return verdict["loss"] <= ERROR


@transaction.atomic
def record_answer(player: Player, blunder: Blunder, right: bool) -> PracticeCard:
    """Only an answer that is due counts, so a repeated request changes nothing."""
    now = timezone.now()
    cards = PracticeCard.objects.select_for_update()
    card, _ = cards.get_or_create(player=player, blunder=blunder, defaults={"due_at": now})
    if card.due_at is not None and card.due_at <= now:
        card.streak = card.streak + 1 if right else 0
        card.due_at = now + WAITS[card.streak] if card.streak < len(WAITS) else None
        card.save()
    return card


def adopt(player: Player, seat: Seat) -> None:
    """Add one side's blunders in an imported match to the player's own."""
    now = timezone.now()
    cards = (PracticeCard(player=player, blunder=each, due_at=now) for each in seat.blunders.all())
    PracticeCard.objects.bulk_create(cards, ignore_conflicts=True)
