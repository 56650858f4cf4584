from django.conf import settings
from django.db import models
from django.utils import timezone


class Notice(models.Model):
    """One thing that a player should know. Its row is deleted when it stops being true."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    topic = models.CharField(max_length=64)
    """What it is about, such as one match. `services.set_topic` replaces a topic's notices."""
    kind = models.CharField(max_length=32)
    url = models.CharField(max_length=200)
    values = models.JSONField(default=dict, blank=True)
    version = models.CharField(max_length=64, blank=True)
    about = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    """The other player, whose name is read whenever the sentence is made."""
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["topic", "player", "kind"], name="notice_once")
        ]

    def __str__(self) -> str:
        return f"{self.topic} {self.kind}"
