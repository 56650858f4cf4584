"""What the two players say to each other."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .match import Match

MAX_CHAT_LENGTH = 300


class ChatMessage(models.Model):
    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="chat")
    seat = models.PositiveSmallIntegerField(_("seat"))
    text = models.CharField(_("text"), max_length=MAX_CHAT_LENGTH)
    key = models.CharField(max_length=40, blank=True, editable=False)
    """The ID that the line was sent with, if it had one."""
    created_at = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name = _("chat message")
        verbose_name_plural = _("chat messages")
        ordering = ["id"]
        constraints = [
            # With the text, since a client need not give each line a new ID.
            models.UniqueConstraint(
                fields=["match", "seat", "key", "text"],
                condition=~models.Q(key=""),
                name="chat_line_stored_once",
            )
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def as_json(self) -> dict[str, str | int | None]:
        return {"seat": self.seat, "text": self.text, "key": self.key or None}
