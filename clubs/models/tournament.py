"""A tournament: what was chosen for it, and where it stands."""

from datetime import datetime, timedelta

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from clubs.draws.event import MOST_LIVES, MOST_ROUNDS, Format, Plan, Stage
from games.models import Match
from games.rules.clock import DAY_PACES
from games.rules.state import MAX_LENGTH
from games.wording import CLOCK_NAMES

from .club import LONGEST_DESCRIPTION, LONGEST_TITLE, Club

USUAL_WAIT = timedelta(minutes=10)
LONGEST_WAIT_MINUTES = 14 * 24 * 60
FURTHEST_DATE = timedelta(days=2 * 366)

FORMAT_NAMES = {
    Format.SWISS.value: pgettext_lazy("tournament format", "Swiss"),
    Format.KNOCKOUT.value: pgettext_lazy("tournament format", "Knockout"),
    Format.ROUND_ROBIN.value: pgettext_lazy("tournament format", "Round robin"),
}
_LENGTHS = [(length, str(length)) for length in range(1, MAX_LENGTH + 1, 2)]


class Venue(models.TextChoices):
    BOARD = "board", pgettext_lazy("tournament venue", "Real boards")
    ONLINE = "online", pgettext_lazy("tournament venue", "Online")
    MIXED = "mixed", pgettext_lazy("tournament venue", "Mixed")


class State(models.TextChoices):
    OPEN = "open", pgettext_lazy("tournament state", "Not started")
    RUNNING = "running", pgettext_lazy("tournament state", "In play")
    PAUSED = "paused", pgettext_lazy("tournament state", "Paused")
    FINISHED = "finished", pgettext_lazy("tournament state", "Finished")
    CANCELLED = "cancelled", pgettext_lazy("tournament state", "Cancelled")
    CLOSED = "closed", pgettext_lazy("tournament state", "Closed by the operator")


UNDER_WAY = (State.RUNNING, State.PAUSED)
UNFINISHED = (State.OPEN, *UNDER_WAY)


def new_tournament_id() -> str:
    return get_random_string(10)


def _up_to(most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(1), MaxValueValidator(most)]


class Tournament(models.Model):
    id = models.CharField(
        primary_key=True, max_length=16, default=new_tournament_id, editable=False
    )
    club = models.ForeignKey(
        Club, models.CASCADE, "tournaments", null=True, blank=True, verbose_name=_("club")
    )
    director = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        "tournaments",
        null=True,
        blank=True,
        verbose_name=_("director"),
    )
    """Who made it. In a club, the club's directors run it."""
    name = models.CharField(_("name"), max_length=LONGEST_TITLE)
    description = models.TextField(
        _("description"), blank=True, validators=[MaxLengthValidator(LONGEST_DESCRIPTION)]
    )
    listed = models.BooleanField(_("listed"), default=False)
    sample = models.BooleanField(default=False, editable=False)

    format = models.CharField(
        _("format"), max_length=12, choices=FORMAT_NAMES, default=Format.SWISS.value
    )
    rounds = models.PositiveSmallIntegerField(null=True, blank=True, validators=_up_to(MOST_ROUNDS))
    """With neither rounds nor lives, the size of the field decides at the start."""
    lives = models.PositiveSmallIntegerField(null=True, blank=True, validators=_up_to(MOST_LIVES))
    seeded = models.BooleanField(default=False)
    consolation = models.BooleanField(default=False)
    legs = models.PositiveSmallIntegerField(default=1, validators=_up_to(2))
    league = models.BooleanField(default=False)
    deadline = models.DateTimeField(null=True, blank=True)

    venue = models.CharField(_("venue"), max_length=8, choices=Venue, default=Venue.BOARD)
    length = models.PositiveSmallIntegerField(_("length"), choices=_LENGTHS, default=3)
    consolation_length = models.PositiveSmallIntegerField(choices=_LENGTHS, null=True, blank=True)
    time_control = models.CharField(
        _("clock"), max_length=12, choices=CLOCK_NAMES, blank=True, default="normal"
    )
    rated = models.BooleanField(_("rated"), default=False)
    sealed = models.BooleanField(default=False)
    allows_bots = models.BooleanField(default=False)
    waiting_minutes = models.PositiveIntegerField(
        null=True, blank=True, validators=_up_to(LONGEST_WAIT_MINUTES)
    )
    starts_at = models.DateTimeField(null=True, blank=True)
    starts_itself = models.BooleanField(default=False)

    state = models.CharField(
        _("status"), max_length=12, choices=State, default=State.OPEN, editable=False
    )
    takes_entries = models.BooleanField(default=True, editable=False)
    """Whether players may enter themselves. A director can always add one."""
    rounds_are_automatic = models.BooleanField(default=False, editable=False)
    """Whether the size of the field decided `rounds`."""
    ended_early = models.BooleanField(default=False, editable=False)
    last_number = models.PositiveIntegerField(default=0, editable=False)
    """Of its latest entrant."""
    draw_seed = models.CharField(max_length=32, blank=True, editable=False)
    """Drawn at the start, so that nobody can choose a place in the draw by entering."""
    matches = models.ManyToManyField(Match, related_name="tournaments", editable=False)
    """Every match that was made for it, also one that no longer counts."""
    revision = models.PositiveIntegerField(default=0, editable=False)
    """Counts the changes that its pages must show."""
    created_at = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    started_at = models.DateTimeField(null=True, editable=False)
    finished_at = models.DateTimeField(_("ended"), null=True, editable=False)
    due_at = models.DateTimeField(null=True, editable=False)
    """When the sweep next owes it something: its start, a draw or a deadline."""

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        indexes = [
            models.Index(
                fields=["due_at"], condition=Q(due_at__isnull=False), name="tournament_due"
            ),
            models.Index(fields=["state", "starts_at"], name="tournament_by_state"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.id])

    def clean(self) -> None:
        self.forget_unused()
        if problems := self._problems():
            raise ValidationError(problems)

    def forget_unused(self) -> None:
        """A form sends the options of every format."""
        if self.format != Format.SWISS:
            self.rounds = self.lives = None
        if self.format != Format.KNOCKOUT:
            self.seeded = self.consolation = False
        if self.format != Format.ROUND_ROBIN:
            self.legs, self.league = 1, False
        if not self.league:
            self.deadline = None
        if self.venue == Venue.BOARD:
            self.rated = self.sealed = False

    def _problems(self) -> dict[str, str]:
        problems, now = {}, timezone.now()
        if self.rated and not self.time_control:
            problems["rated"] = gettext("A rated match needs a clock.")
        if self.sealed and self.is_by_days:
            problems["sealed"] = gettext("A match by days cannot have sealed dice.")
        if self.starts_itself and not self.starts_at:
            problems["starts_at"] = gettext("Give the time at which it should start.")
        elif self.automatic_start and self.automatic_start < now:
            problems["starts_at"] = gettext("That time has already passed.")
        if self.league and not self.deadline:
            problems["deadline"] = gettext("A league needs a deadline.")
        elif self.deadline and self.deadline <= (
            self.started_at or max(self.starts_at or now, now)
        ):
            problems["deadline"] = gettext("The end must come after the start.")
        for name in ("starts_at", "deadline") if self.state == State.OPEN else ("deadline",):
            if (moment := getattr(self, name)) and abs(moment - now) > FURTHEST_DATE:
                problems[name] = gettext("Choose a date within two years of today.")
        return problems

    @property
    def plan(self) -> Plan:
        options = self.seeded, self.consolation, self.legs, self.league
        return Plan(Format(self.format), self.draw_seed, self.rounds, self.lives, *options)

    @property
    def automatic_start(self) -> datetime | None:
        """When it will start by itself, if it is still to do so."""
        return self.starts_at if self.starts_itself and self.state == State.OPEN else None

    @property
    def is_by_days(self) -> bool:
        return self.time_control in DAY_PACES

    @property
    def is_unfinished(self) -> bool:
        return self.state in UNFINISHED

    @property
    def is_under_way(self) -> bool:
        return self.state in UNDER_WAY

    @property
    def waiting_time(self) -> timedelta:
        """By days, the usual wait is a turn's time and a day more."""
        if self.waiting_minutes:
            return timedelta(minutes=self.waiting_minutes)
        pace = DAY_PACES.get(self.time_control)
        return timedelta(days=pace.days_a_turn + 1) if pace else USUAL_WAIT

    def length_in(self, stage: str) -> int:
        if stage == Stage.MAIN:
            return self.length
        return self.consolation_length or max(self.length - 2, 1)
