"""Rollouts that visitors have asked for."""

from django.db import models
from django.utils import timezone

from games.engine.trials import TRIALS_A_ROUND


class Rollout(models.Model):
    """One visitor's rollout of one decision. It is purged a week after it was last asked for."""

    asker = models.CharField(max_length=64)
    """A keyed hash of the player or, without one, of the address."""
    key = models.CharField(max_length=64)
    """A hash of the state and the plays."""
    state = models.JSONField()
    plays = models.JSONField()
    """The steps of each; none for a cube decision."""
    rounds = models.PositiveSmallIntegerField()
    """How many are wanted."""
    samples = models.JSONField(default=list)
    sampled = models.PositiveSmallIntegerField(default=0)
    """The length of `samples`."""
    findings = models.JSONField(null=True)
    failures = models.PositiveSmallIntegerField(default=0)
    """Tries since the engine last answered."""
    asked_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True)
    """When a worker should next take it up; null once it is complete or stopped."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "asker"], name="one_rollout_a_key")]
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="rollout_due"
            )
        ]

    def __str__(self) -> str:
        return self.key

    @property
    def wanted(self) -> int:
        """The number of samples that completes it."""
        return self.rounds * (len(self.plays) or 1)

    @property
    def is_complete(self) -> bool:
        return self.sampled >= self.wanted

    @property
    def trials(self) -> int:
        """For each play, once it is complete."""
        return self.rounds * TRIALS_A_ROUND
