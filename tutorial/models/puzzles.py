from django.conf import settings
from django.db import models


class PuzzleAttempt(models.Model):
    """How a player has done with one day's puzzle. The puzzles are not in the database."""

    class Result(models.TextChoices):
        OPEN = "open"
        SOLVED = "solved"
        """On its own day. Only these make a streak."""
        SOLVED_LATE = "solved_late"
        MISSED = "missed"

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="puzzle_attempts", db_index=False
    )
    day = models.DateField()
    misses = models.JSONField(default=list)
    """The wrong plays so far, in standard notation."""
    result = models.CharField(max_length=12, choices=Result, default=Result.OPEN)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_attempt_a_day")]

    def __str__(self) -> str:
        return f"{self.day}: {self.result}"

    @property
    def is_over(self) -> bool:
        return self.result != self.Result.OPEN

    @property
    def is_solved(self) -> bool:
        return self.result in (self.Result.SOLVED, self.Result.SOLVED_LATE)
