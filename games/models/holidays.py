"""Time off from matches by days."""

from django.conf import settings
from django.db import models


class Holiday(models.Model):
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="holidays"
    )
    started_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.started_at.isoformat()}/{self.ends_at.isoformat()}"
