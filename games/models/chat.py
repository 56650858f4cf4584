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
    created_at = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name = _("chat message")
        verbose_name_plural = _("chat messages")
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text
