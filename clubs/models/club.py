"""A club, its members and its seasons."""

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

LONGEST_TITLE = 60
LONGEST_DESCRIPTION = 2000


class Admission(models.TextChoices):
    OPEN = "open", pgettext_lazy("joining a club", "Anyone")
    APPROVAL = "approval", pgettext_lazy("joining a club", "By approval")
    INVITATION = "invitation", pgettext_lazy("joining a club", "By invitation")


class Role(models.TextChoices):
    OWNER = "owner", pgettext_lazy("club role", "Owner")
    DIRECTOR = "director", pgettext_lazy("club role", "Director")
    MEMBER = "member", pgettext_lazy("club role", "Member")
    APPLICANT = "applicant", pgettext_lazy("club role", "Asked to join")


DIRECTING = (Role.OWNER, Role.DIRECTOR)
BELONGING = (*DIRECTING, Role.MEMBER)


def new_invitation() -> str:
    return get_random_string(20)


class Club(models.Model):
    slug = models.SlugField(unique=True, editable=False)
    name = models.CharField(_("name"), max_length=LONGEST_TITLE)
    description = models.TextField(
        _("description"), blank=True, validators=[MaxLengthValidator(LONGEST_DESCRIPTION)]
    )
    admission = models.CharField(
        _("who may join"), max_length=12, choices=Admission, default=Admission.OPEN
    )
    private = models.BooleanField(_("private"), default=False)
    invitation = models.CharField(max_length=20, default=new_invitation, editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    closed_at = models.DateTimeField(_("closed"), null=True, editable=False)

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.slug])

    def clean(self) -> None:
        if self.private and self.admission == Admission.OPEN:
            problem = gettext("A private club admits its members by approval or by invitation.")
            raise ValidationError({"admission": problem})


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=12, choices=Role, default=Role.MEMBER)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="one_membership_a_player"),
            models.UniqueConstraint(
                fields=["club"], condition=Q(role=Role.OWNER), name="one_owner_a_club"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} ({self.club})"


class Season(models.Model):
    """A range of dates, both included. It has the events that started in it."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", editable=False)
    name = models.CharField(_("name"), max_length=LONGEST_TITLE)
    first_day = models.DateField(_("first day"))
    last_day = models.DateField(_("last day"))

    class Meta:
        ordering = ["-first_day", "-pk"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.first_day and self.last_day and self.last_day < self.first_day:
            raise ValidationError({"last_day": gettext("The end must come after the start.")})
