"""Where an imported match came from, and what was odd in its file."""

from django.db import models

from games.formats.problems import Finding, Problem

from .match import Match


class ImportNote(models.Model):
    """One of the reader's warnings, kept as a code so that each visitor gets their own language."""

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="import_notes")
    problem = models.CharField(max_length=32)
    line = models.PositiveIntegerField(null=True)
    details = models.JSONField(default=dict)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.match_id}:{self.line} {self.problem}"

    @property
    def finding(self) -> Finding:
        return Finding(Problem(self.problem), self.line, self.details)


class ImportOrigin(models.Model):
    """What is known of the file that a match came from. The oldest imports have none."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="origin")
    fingerprint = models.CharField(max_length=64, db_index=True)
    """The same for the same players and moves, in any format."""
    played_on = models.DateField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.match_id)
