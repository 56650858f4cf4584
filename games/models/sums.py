"""What a player's report is made from."""

from django.conf import settings
from django.db import models

from games.facts.topics import Topic

from .match import Seat


class SeatSums(models.Model):
    """One seat's grades added up. A seat has them once its match is over and wholly graded.

    Each topic has three more columns, such as `race_decisions`, `race_mistakes` and `race_lost`.
    They are columns, not rows or JSON, so that the database adds up a career in one pass.
    """

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="sums")
    decisions = models.PositiveIntegerField(default=0)
    lost = models.FloatField(default=0)
    """Equity."""

    def __str__(self) -> str:
        return f"{self.lost} in {self.decisions}"


for _topic in Topic:
    SeatSums.add_to_class(f"{_topic}_decisions", models.PositiveIntegerField(default=0))
    SeatSums.add_to_class(f"{_topic}_mistakes", models.PositiveIntegerField(default=0))
    SeatSums.add_to_class(f"{_topic}_lost", models.FloatField(default=0))


class ClaimedName(models.Model):
    """A name that is the player's own in the matches that they import. Nobody else sees it."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="claimed_names", db_index=False
    )
    name = models.CharField(max_length=150)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_claim_a_name")]

    def __str__(self) -> str:
        return self.name
