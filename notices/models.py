from django.conf import settings
from django.db import models, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class NoticeQuerySet(models.QuerySet["Notice"]):
    def unlocked(self) -> "NoticeQuerySet":
        """Lock and keep those that nobody else has locked. Call it in a transaction.

        A batch of moves withdraws notices in any order, so waiting for one could deadlock it.
        """
        free = list(self.select_for_update(skip_locked=True).values_list("pk", flat=True))
        return Notice.objects.filter(pk__in=free)

    @transaction.atomic
    def update_unlocked(self, **values: object) -> None:
        self.unlocked().update(**values)


class Notice(models.Model):
    """One thing that a player should know. Its row is deleted when it stops being true."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices", verbose_name=_("player")
    )
    topic = models.CharField(max_length=64)
    """What it is about, such as one match. `services.set_topic` replaces a topic's notices."""
    kind = models.CharField(max_length=32)
    url = models.CharField(max_length=200)
    values = models.JSONField(default=dict, blank=True)
    version = models.CharField(max_length=64, blank=True)
    about = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    """The other player, whose name is read whenever the sentence is made."""
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True)

    is_seen = models.BooleanField(default=False)
    """A page showed it while the player was there, so it needs no push and no mail."""
    is_cleared = models.BooleanField(default=False)
    """A result that was read. Its row stays, or its topic's next change would bring it back."""

    push_due_at = models.DateTimeField(null=True, blank=True)
    push_attempts = models.PositiveSmallIntegerField(default=0)
    pushed_to = models.JSONField(default=list, blank=True)
    """The subscriptions that have taken it, which a retry leaves out."""
    mail_due_at = models.DateTimeField(null=True, blank=True)
    mail_attempts = models.PositiveSmallIntegerField(default=0)
    mailed_at = models.DateTimeField(null=True, blank=True)
    failure = models.CharField(max_length=200, blank=True)
    """Why the last failed delivery failed, for the operator."""

    objects = NoticeQuerySet.as_manager()

    class Meta:
        verbose_name = _("notice")
        verbose_name_plural = _("notices")
        constraints = [
            models.UniqueConstraint(fields=["topic", "player", "kind"], name="notice_once")
        ]
        # Partial, so that notices which owe nothing cost the sweeps nothing.
        indexes = [
            models.Index(
                fields=[column],
                condition=Q(**{f"{column}__isnull": False}),
                name=f"notice_{column}",
            )
            for column in ("push_due_at", "mail_due_at", "expires_at")
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"


class Recipient(models.Model):
    """How to write to a player who is away. A player with no row has every default."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    language = models.CharField(max_length=10, blank=True)
    """The one that their browser last asked for. A language that they chose comes first."""
    origin = models.CharField(max_length=300, blank=True)
    """The scheme and host by which they last reached the site."""
    is_unsubscribed = models.BooleanField(default=False)
    unmailed_kinds = models.JSONField(default=list, blank=True)
    unpushed_kinds = models.JSONField(default=list, blank=True)
    mailed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.player_id)


class Subscription(models.Model):
    """One browser's address at its push service, and the keys that encrypt for it."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="push_subscriptions"
    )
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    browser = models.CharField(max_length=64, db_index=True)
    """Finds it when the player signs out there."""
    confirmed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"#{self.pk}"


class PushKey(models.Model):
    """The site's one VAPID key. Subscriptions are bound to it, so it is kept with them."""

    private_pem = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"#{self.pk}"
