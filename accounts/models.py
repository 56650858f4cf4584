from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from . import names

NAME_TAKEN = _("That name is taken. Choose another.")
NAMELESS = ""
"""The name of the one row that stands for deleted players where a record needs an author."""

if TYPE_CHECKING:
    _CharField = models.CharField[str, str]
else:
    _CharField = models.CharField


class NameKeyField(_CharField):
    """Follows the player's name on every write, bulk inserts included."""

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        assert isinstance(model_instance, Player)
        model_instance.name_key = names.key(model_instance.username)
        return model_instance.name_key


class PlayerManager(UserManager["Player"]):
    def named(self, name: str) -> models.QuerySet["Player"]:
        """The player of that name, in any letter case or Unicode form."""
        key = names.key(name)
        return self.filter(name_key=key) if key != NAMELESS and "\0" not in key else self.none()

    @classmethod
    def normalize_email(cls, email: str | None) -> str:
        return super().normalize_email(email).lower()

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.named(username or "").get()


class Player(AbstractUser):
    """A person: a guest, known only by their browser, or an account.

    `username` is their name. A suspended player is not `is_active`.
    """

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        _("name"),
        max_length=names.LONGEST,
        unique=True,
        validators=[names.validate],
        error_messages={"unique": NAME_TAKEN},
    )
    # Folding the case can double a letter: "ß" becomes "ss".
    name_key = NameKeyField(max_length=2 * names.LONGEST, unique=True, editable=False)
    is_guest = models.BooleanField(_("guest"), default=False)
    is_bot = models.BooleanField(_("bot"), default=False, db_default=False, editable=False)
    browser = models.CharField(max_length=64, null=True, blank=True, unique=True, editable=False)
    """The key of the browser that a guest was made for, which can have only one."""
    preferences = models.JSONField(_("preferences"), default=dict, blank=True)
    rating = models.FloatField(_("rating"), default=1500.0)
    experience = models.PositiveIntegerField(_("experience"), default=0)
    online_until = models.DateTimeField(null=True, editable=False)
    """A lease that any page renews while it is in use. A seat at a board has its own."""

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = [
            models.Index(fields=["email"], name="player_email"),
            models.Index(fields=["online_until"], name="player_online"),
            models.Index(
                fields=["-rating"], condition=models.Q(experience__gt=0), name="player_ranking"
            ),
        ]

    def __str__(self) -> str:
        return self.shown_name

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Django leaves this set from `set_password` until the save, but not for a mere rehash.
        has_new_password = self.pk and getattr(self, "_password", None) is not None
        super().save(*args, **kwargs)
        if has_new_password:
            self.tokens.all().delete()

    def get_absolute_url(self) -> str:
        return reverse("profile", kwargs={"name": self.username})

    @property
    def shown_name(self) -> str:
        return names.shown(self.username, is_bot=self.is_bot)

    @property
    def has_rating(self) -> bool:
        return not (self.is_guest or self.is_bot)

    def get_full_name(self) -> str:
        return self.username

    def clean(self) -> None:
        super().clean()
        if Player.objects.named(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})

    @classmethod
    def normalize_username(cls, username: str) -> str:
        return names.tidy(username)


class Scope(models.TextChoices):
    READ = "read", _("Read your notices, your matches and your private clubs")
    PLAY = "play", _("Make and answer challenges, and play your matches")
    STUDY = "study", _("Import matches and analyse positions")
    DIRECT = "direct", _("Enter players and results in the tournaments that you direct")


class Token(models.Model):
    """Lets a program act for a player, within its scopes. Only the secret's hash is kept."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=40)
    scopes = models.JSONField(default=list)
    digest = models.CharField(max_length=64, null=True, blank=True, unique=True)
    """Null until the page that shows the secret makes one."""
    created_at = models.DateTimeField(default=timezone.now)
    used_on = models.DateField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class Submission(models.Model):
    """A form that was sent in the last hour, so that sending it again does nothing more."""

    key = models.CharField(primary_key=True, max_length=64)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    answer = models.JSONField(null=True)
    """The redirect and its cookies; null while the request is running."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key
