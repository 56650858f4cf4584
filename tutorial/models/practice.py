from dataclasses import replace
from functools import cached_property

from django.conf import settings
from django.db import models

from games.formats.xgid import read_xgid
from games.models import Blunder
from games.rules.state import MatchState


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


class PositionCard(models.Model):
    """The same for a position that the player has saved, or has tried in a deck."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="position_cards", db_index=False
    )
    deck = models.CharField(max_length=16)
    xgid = models.CharField(max_length=80)
    cube_in_play = models.BooleanField(default=True)
    streak = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "deck", "xgid", "cube_in_play"], name="one_card_a_position"
            )
        ]

    def __str__(self) -> str:
        return self.xgid

    @cached_property
    def state(self) -> MatchState:
        return replace(read_xgid(self.xgid).state, cube_in_play=self.cube_in_play)
