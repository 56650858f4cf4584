"""When the site could take a move, so that clocks never charge for the rest."""

from django.db import models

from .match import Seat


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


class Server(models.Model):
    """A server process that is taken to be working."""

    name = models.CharField(primary_key=True, max_length=16)
    beat_at = models.DateTimeField()
    heard_at = models.DateTimeField()
    """When it last knew that its players could reach it. No flag falls later than this."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class SeatOutage(models.Model):
    """A time in which one seat could not reach the site, through no fault of its own."""

    seat = models.ForeignKey(Seat, on_delete=models.CASCADE, related_name="outages")
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)
    """While the player is still away, the latest that it may end."""
    is_cut_off = models.BooleanField()
    """Whether the way to the server failed, and not the server."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.started_at.isoformat()}/{self.ended_at.isoformat()}"
