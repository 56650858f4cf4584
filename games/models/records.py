"""What happened in a match."""

from typing import Any, NoReturn

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.rules.codec import Json
from games.rules.events import Event

from . import storage
from .match import Match

RECORD_FORMAT = storage.RECORD_FORMAT


class Game(models.Model):
    """One game's span of move records, and its result."""

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="games", db_index=False)
    number = models.PositiveIntegerField(pgettext_lazy("one race to bear off", "game"))
    first_seq = models.PositiveIntegerField(editable=False)
    last_seq = models.PositiveIntegerField(null=True, editable=False)
    """Null while the game is in play."""
    winner = models.PositiveSmallIntegerField(_("winning seat"), null=True, blank=True)
    points = models.PositiveIntegerField(pgettext_lazy("score", "points"), default=0)
    review_due_at = models.DateTimeField(null=True, editable=False)
    """When to queue its grading; null when none is owed."""

    class Meta:
        verbose_name = pgettext_lazy("one race to bear off", "game")
        verbose_name_plural = pgettext_lazy("one race to bear off", "games")
        ordering = ["first_seq"]
        constraints = [
            models.UniqueConstraint(fields=["match", "first_seq"], name="one_game_a_start")
        ]
        indexes = [
            models.Index(
                fields=["review_due_at"],
                condition=Q(review_due_at__isnull=False),
                name="game_review_due",
            )
        ]

    def __str__(self) -> str:
        return f"{self.match_id}/{self.number}"


class AppendOnlyError(Exception):
    """Move records are never changed; they go only with their match."""


class MoveRecordQuerySet(models.QuerySet["MoveRecord"]):
    def update(self, **fields: Any) -> NoReturn:
        raise AppendOnlyError

    def delete(self) -> NoReturn:
        raise AppendOnlyError


class MoveRecord(models.Model):
    """One event, with the state that it led to, so that no reader ever judges it again."""

    match = models.ForeignKey(
        Match,
        on_delete=models.CASCADE,
        related_name="records",
        db_index=False,
        verbose_name=_("match"),
    )
    seq = models.PositiveIntegerField(_("number"))
    format = models.PositiveSmallIntegerField(default=RECORD_FORMAT, editable=False)
    kind = models.CharField(_("kind"), max_length=12)
    seat = models.PositiveSmallIntegerField(_("seat"), null=True, blank=True)
    data = models.JSONField(editable=False)
    """The rest of the event, in the form that `format` names. See `storage`."""
    action_id = models.CharField(max_length=48, blank=True, editable=False)
    """On the first record of a seat's action: the seat, a colon, and the ID that it sent."""
    created_at = models.DateTimeField(_("time"), default=timezone.now)

    objects = MoveRecordQuerySet.as_manager()

    class Meta:
        verbose_name = _("move record")
        verbose_name_plural = _("move records")
        ordering = ["seq"]
        constraints = [
            models.UniqueConstraint(fields=["match", "seq"], name="one_record_a_seq"),
            models.UniqueConstraint(
                fields=["match", "action_id"],
                condition=~Q(action_id=""),
                name="action_applied_once",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.match_id}#{self.seq}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise AppendOnlyError
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise AppendOnlyError

    @property
    def as_json(self) -> Json:
        return storage.as_message(self.format, self.kind, self.seat, self.data)

    @property
    def event(self) -> Event:
        return storage.read_event(self.format, self.kind, self.seat, self.data)
