"""When the site could take a move, so that clocks never charge for the rest."""

from django.db import models


class Heartbeat(models.Model):
    """One row: the last time that a server got through the channel layer to the database."""

    beat_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.beat_at.isoformat()


class Outage(models.Model):
    """A gap between two heartbeats."""

    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.started_at.isoformat()}/{self.ended_at.isoformat()}"
