"""What was odd in an imported file."""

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
