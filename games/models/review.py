"""What the engine found in each game."""

from django.conf import settings
from django.db import models

from games.engine import results

from .match import Seat
from .records import Game


class GameReview(models.Model):
    """A game's grades. They grow a slice at a time, so a crash loses one slice at most."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    format = models.PositiveSmallIntegerField(default=results.VERSION)
    grades = models.JSONField(default=list)
    """An `EventGrade` for each move record, from the game's first."""
    graded = models.PositiveIntegerField(default=0)
    """How many there are."""
    totals = models.JSONField(default=list)
    """For each seat, `decisions` and `equity_lost`."""
    rough = models.PositiveIntegerField(default=0, db_default=0)
    """How many of them will be given full depth when someone opens the review."""
    failures = models.PositiveIntegerField(default=0)
    """Tries since the last slice that the engine graded."""
    summed = models.BooleanField(default=False, db_default=False)
    """Whether the match's `SeatSums` include these grades as they now stand."""

    class Meta:
        indexes = [
            models.Index(fields=["game"], condition=models.Q(summed=False), name="review_unsummed")
        ]

    def __str__(self) -> str:
        return str(self.game)


class Blunder(models.Model):
    """A blunder among the grades, kept apart so that a player's can be found."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="blunders", db_index=False)
    seq = models.PositiveIntegerField()
    """Of the move record that made it."""
    loss = models.FloatField()
    topic = models.CharField(max_length=16, blank=True, db_default="")
    """A `Topic`; empty until the match is added up."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "seq"], name="one_blunder_a_seq")]

    def __str__(self) -> str:
        return f"{self.seat.match_id}#{self.seq}"


class GradingUse(models.Model):
    """How much of a player's imports was graded on the last day that any was."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="grading_use"
    )
    day = models.DateField()
    plays = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.day}: {self.plays}"
