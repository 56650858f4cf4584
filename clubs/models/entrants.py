"""Who plays in a tournament, whom they meet, and what its directors did."""

from enum import StrEnum

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext

from clubs.draws import event as draws
from games.models import Match

from .tournament import Tournament

LONGEST_NAME = 40
LONGEST_MESSAGE = 500


class Entrant(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, "entrants", db_index=False)
    number = models.PositiveIntegerField()
    """In the order of entry. The draw knows an entrant by this alone."""
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    """Empty for a person who has deleted their account."""
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "entries", null=True, blank=True
    )
    claimant = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "claimed_entries", null=True, blank=True
    )
    """Who says that this bare name is theirs, until a director answers."""
    remote = models.BooleanField(default=False)
    """In a mixed event, someone who is not in the room."""
    rating = models.FloatField(default=1500.0)
    """The one by which they are seeded."""
    missed = models.PositiveSmallIntegerField(default=0)
    withdrawn = models.BooleanField(default=False)
    pr = models.FloatField(null=True, blank=True)
    """Over their online matches, once the event has finished and they are graded."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_entrant_a_number"),
            models.UniqueConstraint(fields=["tournament", "player"], name="one_entrant_a_player"),
        ]

    def __str__(self) -> str:
        return self.name or f"{gettext('Former player')} {self.number}"

    @property
    def drawn(self) -> draws.Entrant:
        return draws.Entrant(self.number, self.rating, self.missed, self.withdrawn)


class Pairing(models.Model):
    """Side 0 is `a` and side 1 is `b`, and those are also their seats in an online match."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, "pairings", db_index=False)
    stage = models.CharField(max_length=12)
    round = models.PositiveSmallIntegerField()
    slot = models.PositiveSmallIntegerField()
    a = models.ForeignKey(Entrant, models.CASCADE, "+")
    b = models.ForeignKey(Entrant, models.CASCADE, "+", null=True, blank=True)

    online = models.BooleanField(default=False)
    table = models.PositiveSmallIntegerField(null=True, blank=True)
    match = models.OneToOneField(Match, models.SET_NULL, related_name="+", null=True, blank=True)
    started = models.BooleanField(default=False)
    switch_asked_by = models.PositiveSmallIntegerField(null=True, blank=True)
    wait_until = models.DateTimeField(null=True, blank=True)
    stalled = models.BooleanField(default=False)
    """The waiting time ran out and singled out nobody, so a director decides."""

    score_a = models.PositiveSmallIntegerField(null=True, blank=True)
    score_b = models.PositiveSmallIntegerField(null=True, blank=True)
    """Until there is a result, the score as reported, or as it stands in the online match."""
    reported_by = models.PositiveSmallIntegerField(null=True, blank=True)
    disputed = models.BooleanField(default=False)
    how = models.CharField(max_length=8, blank=True)
    """Empty until there is a result."""
    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    decided_at = models.DateTimeField(null=True, blank=True)
    revision = models.PositiveIntegerField(default=0)
    """Counts its results, so that a form can say which one it means to change."""
    due_at = models.DateTimeField(null=True, blank=True)
    """When the sweep should next look at its match."""

    class Meta:
        ordering = ["-stage", "round", "slot"]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="pairing_due")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "stage", "round", "slot"], name="one_pairing_a_slot"
            ),
            models.CheckConstraint(condition=~Q(a=F("b")), name="nobody_meets_themselves"),
        ]

    def __str__(self) -> str:
        return f"{self.a} – {self.b or ''}"

    @property
    def key(self) -> draws.Key:
        return draws.Stage(self.stage), self.round, self.slot

    @property
    def sides(self) -> tuple[Entrant, ...]:
        return (self.a, self.b) if self.b else (self.a,)

    @property
    def score(self) -> tuple[int, int] | None:
        return (
            None if self.score_a is None or self.score_b is None else (self.score_a, self.score_b)
        )

    @score.setter
    def score(self, score: tuple[int, int] | None) -> None:
        self.score_a, self.score_b = score or (None, None)

    @property
    def can_be_online(self) -> bool:
        return all(each.player_id for each in self.sides)

    @property
    def drawn(self) -> draws.Pairing:
        a, b, result = self.a.number, self.b.number if self.b else None, None
        if self.how:
            winner = None if self.winner is None else (a, b)[self.winner]
            result = draws.Result(draws.How(self.how), winner, self.score)
        return draws.Pairing(*self.key, a, b, result, self.started)


class Deed(StrEnum):
    STARTED = "started"
    EDITED = "edited"
    ADDED = "added"
    REMOVED = "removed"
    WITHDREW = "withdrew"
    RENAMED = "renamed"
    LINKED = "linked"
    RESULT = "result"
    CORRECTED = "corrected"
    REOPENED = "reopened"
    PAIRED = "paired"
    MOVED = "moved"
    MARKED_STARTED = "marked_started"
    MARKED_UNSTARTED = "marked_unstarted"
    ENTRIES_CLOSED = "entries_closed"
    ENTRIES_OPENED = "entries_opened"
    PAUSED = "paused"
    RESUMED = "resumed"
    ENDED = "ended"
    MESSAGE = "message"
    NO_SHOW = "no_show"
    MATCH_STOPPED = "match_stopped"
    DEADLINE = "deadline"
    TOO_FEW = "too_few"


class LogLine(models.Model):
    """It names entrants by their rows, so a deleted player's name is not left behind in it."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, "log")
    at = models.DateTimeField(default=timezone.now)
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "tournament_log", null=True, blank=True
    )
    """None for what the site did by itself."""
    deed = models.CharField(max_length=16)
    a = models.ForeignKey(Entrant, models.SET_NULL, "+", null=True, blank=True)
    b = models.ForeignKey(Entrant, models.SET_NULL, "+", null=True, blank=True)
    text = models.CharField(max_length=LONGEST_MESSAGE, blank=True)
    """A message, or a result."""

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.deed
