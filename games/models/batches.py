"""Many files that were sent together, and what became of each."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.formats.problems import Finding, Problem

from .match import Match, new_match_id

PIECE_BYTES = 512 * 1024


class ImportBatch(models.Model):
    """It is being sent until it has a `due_at`, and is then read until it has a `finished_at`."""

    id = models.CharField(primary_key=True, max_length=16, default=new_match_id, editable=False)
    uploader = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="batches")
    address = models.CharField(max_length=64, blank=True)
    """Whose turns and quota it uses. It is emptied once the batch is finished."""
    size = models.PositiveIntegerField()
    unpacked = models.PositiveBigIntegerField(default=0)
    """The bytes that its zips hold, as far as they have been opened."""
    created_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(default=timezone.now)
    """When its latest piece arrived."""
    due_at = models.DateTimeField(null=True)
    """Both its place in the queue and a worker's lease on it."""
    finished_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="batch_due")
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("import-batch", args=[self.id])

    @property
    def piece_count(self) -> int:
        return -(-self.size // PIECE_BYTES)

    @property
    def is_arriving(self) -> bool:
        return self.due_at is None and self.finished_at is None


class BatchPiece(models.Model):
    """The batch's files end to end, cut so that no request or transaction is large."""

    batch = models.ForeignKey(ImportBatch, models.CASCADE, related_name="pieces", db_index=False)
    number = models.PositiveIntegerField()
    data = models.BinaryField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["batch", "number"], name="one_piece_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.batch_id}/{self.number}"


class Outcome(models.TextChoices):
    WAITING = "waiting"
    IMPORTED = "imported"
    KNOWN = "known"
    POSITION = "position"
    REFUSED = "refused"


class BatchEntry(models.Model):
    """One line of the report. A zip, or a text of several matches, gives way to a line for each."""

    batch = models.ForeignKey(ImportBatch, models.CASCADE, related_name="entries", db_index=False)
    name = models.CharField(max_length=200, blank=True)
    """Empty for pasted text."""
    number = models.PositiveIntegerField()
    start = models.PositiveIntegerField()
    size = models.PositiveIntegerField()
    """These three are of the file that was sent, among the batch's."""
    member = models.PositiveIntegerField(default=0)
    """Its place in that file, if that is a zip."""
    part = models.PositiveIntegerField(default=0)
    """Its place in a text of several matches."""
    text = models.BinaryField(default=b"")
    """Of a part, compressed, until it has been read."""
    lines_before = models.PositiveIntegerField(default=0)
    tries = models.PositiveSmallIntegerField(default=0)

    outcome = models.CharField(max_length=12, choices=Outcome, default=Outcome.WAITING)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    xgid = models.CharField(max_length=80, blank=True)
    problem = models.CharField(max_length=32, blank=True)
    line = models.PositiveIntegerField(null=True)
    details = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()
        ordering = ["number", "member", "part"]
        constraints = [
            models.UniqueConstraint(
                fields=["batch", "number", "member", "part"], name="one_entry_a_place"
            )
        ]

    def __str__(self) -> str:
        return f"{self.batch_id}: {self.name}"

    @property
    def finding(self) -> Finding:
        return Finding(Problem(self.problem), self.line, self.details)
