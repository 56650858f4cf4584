from django.conf import settings
from django.db import models

from games.models import Blunder


class PracticeCard(models.Model):
    """How far a player has come with one blunder. Their own have no card until first tried."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="practice_cards", db_index=False
    )
    blunder = models.ForeignKey(Blunder, models.CASCADE, related_name="cards")
    streak = models.PositiveSmallIntegerField(default=0)
    """Right answers in a row."""
    due_at = models.DateTimeField(null=True)
    """Null once it is learnt."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blunder"], name="one_card_a_blunder")
        ]

    def __str__(self) -> str:
        return str(self.blunder)
