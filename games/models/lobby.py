"""Challenges, blocks and reports."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games import wording

from .match import Match, Terms
from .regime import BY_DAYS, Regime

MAX_REPORT_LENGTH = 1000


class Audience(models.TextChoices):
    """Who may take a challenge."""

    LINK = "link"
    """Whoever has its link."""
    NAMED = "named"
    """Its `opponent`."""
    OPEN = "open"
    """Anyone in the lobby, while the challenger is there or if it is for a match by days."""


class Answer(models.TextChoices):
    PENDING = "pending"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"


def new_code() -> str:
    return get_random_string(12)


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def pending(self) -> "ChallengeQuerySet":
        return self.filter(answer=Answer.PENDING, expires_at__gt=timezone.now())

    def open(self) -> "ChallengeQuerySet":
        return self.pending().filter(audience=Audience.OPEN)

    def searches(self) -> "ChallengeQuerySet":
        """The open ones whose challengers wait in the lobby for a live match."""
        return self.open().exclude(BY_DAYS)


class Challenge(models.Model):
    """An offer of a match. Once accepted it stays, so that its link leads to the match."""

    code = models.CharField(primary_key=True, max_length=16, default=new_code, editable=False)
    audience = models.CharField(max_length=8, choices=Audience)
    answer = models.CharField(max_length=12, choices=Answer, default=Answer.PENDING)
    challenger = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.SET_NULL,
        null=True,
        related_name="challenges_sent",
    )
    """Null once they have deleted their account, so that the link can still explain itself."""
    opponent = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.SET_NULL,
        null=True,
        related_name="challenges_received",
    )
    match = models.ForeignKey(Match, on_delete=models.CASCADE, null=True, related_name="+")

    length = models.PositiveSmallIntegerField()
    time_control = models.CharField(max_length=12, choices=wording.CLOCK_NAMES, blank=True)
    rated = models.BooleanField(default=False)
    listed = models.BooleanField(default=False)
    sealed = models.BooleanField(db_default=False, default=False)

    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    present_until = models.DateTimeField(null=True)
    """An open challenge's lease, which the challenger's page renews."""

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["answer", "expires_at"], name="challenge_by_answer")]
        constraints = [
            models.CheckConstraint(
                condition=Q(rated=False) | ~Q(time_control=""), name="rated_challenge_has_a_clock"
            )
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.code])

    @property
    def terms(self) -> Terms:
        return Terms(
            self.length,
            time_control=self.time_control,
            rated=self.rated,
            listed=self.listed,
            sealed=self.sealed,
        )

    @property
    def regime(self) -> Regime:
        return Regime(self.time_control)

    @property
    def is_pending(self) -> bool:
        return self.answer == Answer.PENDING and self.expires_at > timezone.now()

    @property
    def is_unattended(self) -> bool:
        """An open challenge whose challenger has left the page."""
        return self.present_until is not None and self.present_until <= timezone.now()


class Block(models.Model):
    """Keeps two players apart, in both directions, until the blocker lifts it."""

    blocker = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="blocks", db_index=False
    )
    blocked = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="blocks_received"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_a_pair"),
            models.CheckConstraint(condition=~Q(blocker=F("blocked")), name="no_block_of_oneself"),
        ]

    def __str__(self) -> str:
        return f"{self.blocker_id}/{self.blocked_id}"


class Complaint(models.TextChoices):
    ABUSE = "abuse", _("Insults or spam")
    CHEATING = "cheating", _("Cheating")
    STALLING = "stalling", _("Wasting time")
    NAME = "name", _("An offensive name")
    OTHER = "other", _("Something else")


class Report(models.Model):
    """One player's complaint to the operator about their opponent."""

    match = models.ForeignKey(
        Match, on_delete=models.CASCADE, related_name="reports", verbose_name=_("match")
    )
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.SET_NULL,
        null=True,
        related_name="reports_made",
        verbose_name=_("reported by"),
    )
    accused = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.SET_NULL,
        null=True,
        related_name="reports_received",
        verbose_name=_("reported player"),
    )
    complaint = models.CharField(_("reason"), max_length=12, choices=Complaint)
    details = models.TextField(_("details"), max_length=MAX_REPORT_LENGTH, blank=True)
    created_at = models.DateTimeField(_("time"), default=timezone.now)
    closed_at = models.DateTimeField(pgettext_lazy("report", "closed"), null=True, blank=True)

    class Meta:
        verbose_name = pgettext_lazy("complaint", "report")
        verbose_name_plural = pgettext_lazy("complaint", "reports")

    def __str__(self) -> str:
        return f"#{self.pk}"
