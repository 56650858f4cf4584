"""A match and its two seats."""

from typing import NamedTuple

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games import wording
from games.fairness.seal import Seal, Share
from games.rules.clock import Clock
from games.rules.state import MatchState

from .regime import Purpose, Regime
from .storage import read_state


class Source(models.TextChoices):
    LIVE = "live", pgettext_lazy("match source", "Played here")
    IMPORTED = "imported", pgettext_lazy("match source", "Imported")


class Status(models.TextChoices):
    WAITING = "waiting", pgettext_lazy("match status", "Waiting for the players")
    SEEDING = "seeding", pgettext_lazy("match status", "Preparing the dice")
    PLAYING = "playing", pgettext_lazy("match status", "In play")
    FINISHED = "finished", pgettext_lazy("match status", "Finished")
    CANCELLED = "cancelled", pgettext_lazy("match status", "Cancelled")


NOT_STARTED = (Status.WAITING, Status.SEEDING)
UNFINISHED = (*NOT_STARTED, Status.PLAYING)

_CLOCK_FIELDS = ("full_delay", "reserve", "delay", "running", "since")


class Terms(NamedTuple):
    """What is agreed before a match."""

    length: int
    cube: bool = True
    time_control: str = ""
    rated: bool = False
    coached: bool = False
    listed: bool = False
    """Whether the lobby offers it to spectators. Anyone with the link may watch any match."""
    sealed: bool = False
    """Whether two people ask for sealed dice. Against the AI, the player's own client asks."""


def new_match_id() -> str:
    return get_random_string(10)


class Match(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_match_id, editable=False)
    source = models.CharField(_("source"), max_length=12, choices=Source, default=Source.LIVE)
    status = models.CharField(_("status"), max_length=12, choices=Status, default=Status.WAITING)
    uploader = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.CASCADE,
        null=True,
        blank=True,
        related_name="imports",
        verbose_name=_("uploaded by"),
    )
    successor = models.OneToOneField(
        "self",
        on_delete=models.SET_NULL,
        null=True,
        blank=True,
        related_name="predecessor",
        verbose_name=_("next match"),
    )

    length = models.PositiveSmallIntegerField(_("length"))
    time_control = models.CharField(
        _("clock"), max_length=12, choices=wording.CLOCK_NAMES, blank=True
    )
    purpose = models.CharField(
        _("kind"), max_length=12, choices=Purpose, db_default=Purpose.CASUAL, default=Purpose.CASUAL
    )
    rated = models.BooleanField(_("rated"), default=False)
    coached = models.BooleanField(_("coached"), default=False)
    listed = models.BooleanField(_("listed"), default=False)
    sealed = models.BooleanField(_("sealed dice asked for"), db_default=False, default=False)

    start = models.JSONField(null=True, editable=False)
    """For a match that is played on from a position, the state in which its first game begins."""
    snapshot = models.JSONField(editable=False)
    """The state that the last move record holds."""
    clock_reading = models.JSONField(null=True, editable=False)
    seq = models.PositiveIntegerField(default=0, editable=False)
    """The number of move records."""
    revision = models.PositiveIntegerField(default=0, editable=False)
    """Counts the changes that clients must see and that are not move records."""
    winner = models.PositiveSmallIntegerField(_("winning seat"), null=True, blank=True)

    server_commitment = models.CharField(_("fingerprint"), max_length=64, blank=True)
    revealed_seed = models.CharField(_("revealed seed"), max_length=64, blank=True)
    stored_seal = models.JSONField(null=True, editable=False)
    """Null unless the dice are sealed, which the last commitment decides."""

    created_at = models.DateTimeField(_("created"), default=timezone.now)
    acted_at = models.DateTimeField(_("last action"), default=timezone.now)
    finished_at = models.DateTimeField(_("ended"), null=True, blank=True)
    due_at = models.DateTimeField(_("next due"), null=True, blank=True)
    """When the sweep must look at this match; null once nothing more is owed to it."""

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="match_due"),
            models.Index(fields=["status", "-created_at"], name="match_by_status"),
            models.Index(fields=["-created_at"], name="match_by_date"),
            models.Index(
                fields=["-finished_at"],
                condition=Q(listed=True, winner__isnull=False),
                name="match_by_result",
            ),
            # All that a profile or a report asks of a match, so that neither reads the wide rows.
            models.Index(
                fields=["id", "purpose", "winner", "rated", "coached", "finished_at"],
                condition=~Q(status__in=(*UNFINISHED, Status.CANCELLED))
                & Q(source=Source.LIVE, start__isnull=True),
                name="match_in_record",
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(rated=False) | ~Q(time_control=""), name="rated_match_has_a_clock"
            ),
            models.CheckConstraint(
                condition=Q(revealed_seed="") | ~Q(status__in=UNFINISHED),
                name="seed_is_secret_until_the_end",
            ),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.id])

    @property
    def state(self) -> MatchState:
        return read_state(self.snapshot)

    @property
    def start_state(self) -> MatchState | None:
        return None if self.start is None else read_state(self.start)

    @property
    def clock(self) -> Clock | None:
        if (stored := self.clock_reading) is None:
            return None
        pairs = {"reserve": tuple(stored["reserve"]), "delay": tuple(stored["delay"])}
        if "held" in stored:
            pairs["held"] = tuple(stored["held"])
        return Clock(**(stored | pairs))

    @clock.setter
    def clock(self, clock: Clock | None) -> None:
        # Not `asdict`, whose deep copy is slow enough to show in every action.
        names = (*_CLOCK_FIELDS, "held") if clock and clock.held else _CLOCK_FIELDS
        self.clock_reading = clock and {name: getattr(clock, name) for name in names}

    @property
    def seal(self) -> Seal | None:
        if (stored := self.stored_seal) is None:
            return None
        shares = tuple(Share(*share) for share in stored["shares"])
        return Seal(shares, tuple(stored["stopped"]), stored["rolls"])

    @seal.setter
    def seal(self, seal: Seal) -> None:
        shares = [[share.index, share.value] for share in seal.shares]
        self.stored_seal = {"shares": shares, "stopped": seal.stopped, "rolls": seal.rolls}

    @property
    def awaited_seats(self) -> list[int]:
        """The seat that must act, or those that keep a sealed roll waiting, its roller first."""
        state = self.state
        if state.roll_due and (seal := self.seal):
            return sorted(seal.owing, key=lambda seat: seat != state.turn)
        return [] if state.awaited is None else [state.awaited]

    @property
    def terms(self) -> Terms:
        cube = self.state.cube_in_play
        flags = self.rated, self.coached, self.listed, self.sealed
        return Terms(self.length, cube, self.time_control, *flags)

    @property
    def shown_score(self) -> tuple[int, int]:
        """Points beyond the match's length count for nothing. A money session has no length."""
        first, second = (min(points, self.length or points) for points in self.state.score)
        return first, second

    @property
    def regime(self) -> Regime:
        return Regime(self.time_control, self.purpose)

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED


class Seat(models.Model):
    """One side of a match. Records name a seat, so a match outlives its players' accounts."""

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(_("seat"))
    name = models.CharField(_("name"), max_length=150, blank=True)
    """Empty for a person who has deleted their account."""
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.SET_NULL,
        null=True,
        blank=True,
        related_name="seats",
        db_index=False,
        verbose_name=_("player"),
    )
    level = models.PositiveSmallIntegerField(_("AI level"), null=True, blank=True)

    commitment = models.CharField(_("commitment"), max_length=64, blank=True)
    seed = models.CharField(max_length=64, blank=True, editable=False)
    offers_shares = models.BooleanField(db_default=False, default=False, editable=False)
    """Whether its commitment came from a client that can play with sealed dice."""

    ready_at = models.DateTimeField(null=True, editable=False)
    present_until = models.DateTimeField(null=True, editable=False)
    server = models.CharField(max_length=16, blank=True, db_default="", editable=False)
    """The server that last renewed its presence; empty once that server has lost it."""
    wants_rematch = models.BooleanField(default=False, editable=False)

    rating = models.FloatField(_("rating before"), null=True, blank=True)
    rating_change = models.FloatField(_("rating change"), null=True, blank=True)

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ["number"]
        indexes = [
            models.Index(fields=["player", "-id"], name="seat_by_player"),
            models.Index(fields=["present_until"], name="seat_by_presence"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_a_player"),
            models.CheckConstraint(condition=Q(number__lte=1), name="two_seats"),
            models.CheckConstraint(
                condition=Q(level=None) | Q(player=None), name="an_ai_is_no_player"
            ),
        ]

    def __str__(self) -> str:
        """The name to show, in the reader's language."""
        if self.level:
            return wording.ai_name(self.level)
        return self.name or gettext("Former player")
