"""The forms that make and change a club, a season and a tournament."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.wording import SEAL_CHOICE, SEAL_HELP

from .draws.event import MOST_ENTRANTS, MOST_LIVES, MOST_ROUNDS
from .models import Club, Season, Tournament
from .services import clubs, tournaments

if TYPE_CHECKING:
    _ModelForm = forms.ModelForm[Any]
else:
    _ModelForm = forms.ModelForm

USUAL_PLAYERS = 12
_WEEK = timedelta(days=7)


def _moment() -> forms.DateTimeInput:
    return forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")


def _day() -> forms.DateInput:
    return forms.DateInput({"type": "date"}, format="%Y-%m-%d")


def _counts(most: int, none: Any) -> forms.Select:
    return forms.Select(choices=[("", none), *((n, n) for n in range(1, most + 1))])


class ClubForm(_ModelForm):
    class Meta:
        model = Club
        fields = clubs.SETTINGS
        widgets = {"description": forms.Textarea({"rows": 4}), "admission": forms.RadioSelect}
        labels = {
            "description": _("Description (optional)"),
            "private": _("Private: only members see its pages and tournaments"),
        }
        help_texts = {"description": _("Where and when you meet, for example.")}


class SeasonForm(_ModelForm):
    class Meta:
        model = Season
        fields = ("name", "first_day", "last_day")
        widgets = {"first_day": _day(), "last_day": _day()}


class TournamentForm(_ModelForm):
    players = forms.IntegerField(
        label=_("Players expected"),
        min_value=2,
        max_value=MOST_ENTRANTS,
        initial=USUAL_PLAYERS,
        required=False,
    )
    """Only for the estimate."""

    class Meta:
        model = Tournament
        fields = tournaments.SETTINGS
        widgets = {
            "description": forms.Textarea({"rows": 3}),
            "format": forms.RadioSelect,
            "venue": forms.RadioSelect,
            "legs": forms.RadioSelect(choices=[(1, _("One leg")), (2, _("Two legs"))]),
            "rounds": _counts(MOST_ROUNDS, pgettext_lazy("number of rounds", "Automatic")),
            "lives": _counts(MOST_LIVES, pgettext_lazy("lives", "No limit")),
            "starts_at": _moment(),
            "deadline": _moment(),
        }
        labels = {
            "description": _("Description (optional)"),
            "listed": _("Announce it in the lobby"),
            "rounds": _("Rounds"),
            "lives": _("Lives"),
            "seeded": _("Seed the draw by rating"),
            "consolation": _("With a consolation"),
            "consolation_length": _("Points to win in the consolation"),
            "legs": _("Legs"),
            "league": _("As a league: play in any order before a deadline"),
            "deadline": _("Deadline"),
            "length": _("Points to win"),
            "time_control": _("Clock for online matches"),
            "rated": _("Online matches between accounts are rated"),
            "sealed": SEAL_CHOICE,
            "allows_bots": _("Bots may enter"),
            "waiting_minutes": _("Minutes to wait for an absent player online"),
            "starts_at": _("Start time (optional)"),
            "starts_itself": _("Start by itself at that time"),
        }
        help_texts = {
            "sealed": SEAL_HELP,
            "waiting_minutes": _("If empty, 10. By days, the time for a turn and one day more."),
        }

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        blanks = {
            "time_control": pgettext_lazy("clock", "No clock"),
            "consolation_length": _("Two fewer than in the main draw"),
        }
        for name, label in blanks.items():
            field: Any = self.fields[name]
            field.choices = [("", label), *(each for each in field.choices if each[0])]
        zone = gettext("Time zone: %(zone)s") % {"zone": timezone.get_current_timezone_name()}
        self.fields["starts_at"].help_text = self.fields["deadline"].help_text = zone
        if (editable := tournaments.editable(self.instance)) != tournaments.SETTINGS:
            self.fields = {name: self.fields[name] for name in editable}

    @property
    def settings(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name != "players"}


class EstimateForm(_ModelForm):
    players = forms.IntegerField(min_value=2, max_value=MOST_ENTRANTS)

    class Meta:
        model = Tournament
        fields = (
            *("format", "rounds", "lives", "consolation", "consolation_length", "legs", "league"),
            *("venue", "length", "time_control"),
        )

    def draft(self) -> Tournament | None:
        """A league's missing deadline is no obstacle to an estimate."""
        self.instance.deadline = timezone.now() + _WEEK
        draft: Tournament = self.instance
        return draft if self.is_valid() else None


def copied(source: Tournament) -> dict[str, Any]:
    """Its settings, moved on by as many whole weeks as bring its start into the future."""
    initial = {name: getattr(source, name) for name in tournaments.SETTINGS}
    start = source.starts_at or source.started_at or source.created_at
    weeks = max((timezone.now() - start) // _WEEK, 0) + 1

    def later(moment: datetime | None) -> datetime | None:
        # In local time, so that it keeps its hour when the clocks change.
        return moment and timezone.localtime(moment) + weeks * _WEEK

    players = max(source.entrants.count(), 2)
    return initial | {
        "starts_at": later(start),
        "deadline": later(source.deadline),
        "rounds": None if source.rounds_are_automatic else source.rounds,
        "players": players,
    }
