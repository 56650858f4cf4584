"""Choosing a match, and reporting an opponent."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import Player
from games import wording
from games.models import Complaint, Regime, Terms
from games.models.lobby import MAX_REPORT_LENGTH
from games.rules.clock import DAY_PACES, TIME_CONTROLS
from games.rules.state import MAX_LENGTH
from games.selectors import days
from games.selectors.blocks import are_apart

PRESET_LENGTHS = [(length, length) for length in (1, 3, 5, 7)]
ALL_LENGTHS = [(length, length) for length in range(1, MAX_LENGTH + 1, 2)]
_BOTS_ARE_UNRATED = _("A match with a bot cannot be rated.")


def clock_times(time_control: str) -> str:
    if pace := DAY_PACES.get(time_control):
        return gettext("%(turn)s d + %(reserve)s d") % {"turn": pace[0], "reserve": pace[1]}
    delay, reserve = TIME_CONTROLS[time_control]
    return f"{delay} s + {reserve} s" if reserve % 60 else f"{delay} s + {reserve // 60} min"


def _clock_choices() -> list[tuple[str, list[tuple[str, str]]]]:
    def labelled(names: Mapping[str, object]) -> list[tuple[str, str]]:
        label = "{} <small>{}</small>"
        return [(key, format_html(label, name, clock_times(key))) for key, name in names.items()]

    untimed = ("", pgettext("clock", "No clock"))
    return [
        (gettext("In one sitting"), [*labelled(wording.TIME_CONTROL_NAMES), untimed]),
        (gettext("By days: move whenever you like"), labelled(wording.DAY_PACE_NAMES)),
    ]


class MatchForm(forms.Form):
    """Several may share a page, so each has its own element IDs."""

    slug: ClassVar[str]

    length = forms.TypedChoiceField(
        label=_("Points to win"),
        choices=PRESET_LENGTHS,
        coerce=int,
        initial=5,
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any = None, *, player: Player | None, **options: Any) -> None:
        super().__init__(data, auto_id=f"{self.slug}-%s", **options)
        self.player = player


class AiForm(MatchForm):
    slug = "ai"
    field_order = ["level"]

    length = forms.TypedChoiceField(
        label=_("Points to win"), choices=ALL_LENGTHS, coerce=int, initial=5
    )
    level = forms.TypedChoiceField(
        label=_("The AI's level"),
        choices=list(wording.LEVEL_NAMES.items()),
        coerce=int,
        initial=3,
        widget=forms.RadioSelect,
    )
    cube = forms.BooleanField(label=_("Play with the doubling cube"), required=False, initial=True)
    coached = forms.BooleanField(
        label=_("Coach me: hints, and a warning before a blunder"), required=False
    )

    @property
    def terms(self) -> Terms:
        chosen = self.cleaned_data
        return Terms(chosen["length"], cube=chosen["cube"], coached=chosen["coached"])


class OneDeviceForm(MatchForm):
    slug = "here"
    field_order = ["first", "second"]

    first = forms.CharField(label=_("Who has the light checkers?"), validators=[names.validate])
    second = forms.CharField(label=_("Who has the dark checkers?"), validators=[names.validate])
    cube = forms.BooleanField(label=_("Play with the doubling cube"), required=False, initial=True)

    def clean_second(self) -> str:
        second = str(self.cleaned_data["second"])
        if names.key(second) == names.key(self.cleaned_data.get("first", "")):
            raise forms.ValidationError(gettext("Give the two players different names."))
        return second

    @property
    def seat_names(self) -> list[str]:
        return [names.tidy(self.cleaned_data[field]) for field in ("first", "second")]

    @property
    def terms(self) -> Terms:
        return Terms(self.cleaned_data["length"], cube=self.cleaned_data["cube"])


class PeopleForm(MatchForm):
    clock = forms.ChoiceField(
        label=pgettext_lazy("match setting", "Clock"),
        choices=_clock_choices,
        required=False,
        initial="",
        widget=forms.RadioSelect(attrs={"class": "clock-choice"}),
        template_name="forms/clock.html",  # type: ignore[call-arg]
    )
    rated = forms.BooleanField(label=_("Rated match"), required=False)

    def __init__(self, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.has_account = bool(self.player and not self.player.is_guest)
        if not self.has_account and not self.is_bound:
            self.initial["rated"] = False
            self.fields["rated"].widget.attrs["disabled"] = True
            self.fields["rated"].help_text = gettext("Sign in to play rated matches.")

    def clean_clock(self) -> str:
        clock = str(self.cleaned_data["clock"])
        if Regime(clock).is_by_days and self.player and not days.has_room(self.player):
            message = gettext("You already have %(count)s matches by days. One must finish first.")
            raise forms.ValidationError(message % {"count": days.MOST_AT_ONCE})
        return clock

    def clean_rated(self) -> bool:
        rated = bool(self.cleaned_data["rated"])
        if rated and not self.has_account:
            raise forms.ValidationError(gettext("Sign in to play rated matches."))
        if rated and self.player and self.player.is_bot:
            raise forms.ValidationError(_BOTS_ARE_UNRATED)
        if rated and self.cleaned_data.get("clock") == "":
            raise forms.ValidationError(gettext("A rated match needs a clock."))
        return rated

    @property
    def terms(self) -> Terms:
        chosen = self.cleaned_data
        return Terms(
            chosen["length"],
            time_control=chosen["clock"],
            rated=chosen["rated"],
            listed=chosen.get("listed", True),
            sealed=chosen.get("sealed", False),
        )


class PairingForm(PeopleForm):
    slug = "pairing"

    def __init__(self, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["clock"].initial = "normal"

    def clean(self) -> None:
        if self.player and self.player.is_bot:
            raise forms.ValidationError(gettext("Quick pairing is for people, not for bots."))


class FriendForm(PeopleForm):
    slug = "friend"

    length = forms.TypedChoiceField(
        label=_("Points to win"), choices=ALL_LENGTHS, coerce=int, initial=5
    )
    listed = forms.BooleanField(label=_("Show it in the lobby for others to watch"), required=False)
    sealed = forms.BooleanField(
        label=wording.SEAL_CHOICE, help_text=wording.SEAL_HELP, required=False
    )

    def clean_sealed(self) -> bool:
        sealed = bool(self.cleaned_data["sealed"])
        if sealed and not Regime(self.cleaned_data.get("clock", "")).allows_seal:
            raise forms.ValidationError(gettext("A match by days cannot have sealed dice."))
        return sealed


class ChallengeForm(FriendForm):
    slug = "challenge"
    field_order = ["opponent"]

    opponent = forms.CharField(
        label=_("Your opponent's name"),
        max_length=2 * names.LONGEST,
        widget=forms.TextInput(attrs={"autocapitalize": "none", "spellcheck": "false"}),
    )

    def clean_opponent(self) -> Player:
        opponent = Player.objects.named(self.cleaned_data["opponent"]).first()
        if opponent is None:
            raise forms.ValidationError(gettext("No player has that name."))
        if opponent == self.player:
            raise forms.ValidationError(gettext("You cannot challenge yourself."))
        if not opponent.is_active or (self.player and are_apart(self.player.pk, opponent.pk)):
            raise forms.ValidationError(gettext("That player cannot be challenged."))
        return opponent

    def clean_rated(self) -> bool:
        rated, opponent = super().clean_rated(), self.cleaned_data.get("opponent")
        if rated and opponent and opponent.is_guest:
            raise forms.ValidationError(gettext("A guest cannot play rated matches."))
        if rated and opponent and opponent.is_bot:
            raise forms.ValidationError(_BOTS_ARE_UNRATED)
        return rated


class HolidayForm(forms.Form):
    days = forms.TypedChoiceField(label=_("For how many days?"), coerce=int)

    def __init__(self, data: Any = None, *, days_left: int) -> None:
        super().__init__(data, initial={"days": min(days_left, 7)})
        field = self.fields["days"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(count, count) for count in range(1, days_left + 1)]


class ReportForm(forms.Form):
    complaint = forms.ChoiceField(
        label=_("What is the problem?"), choices=Complaint.choices, widget=forms.RadioSelect
    )
    details = forms.CharField(
        label=_("What happened? (optional)"),
        max_length=MAX_REPORT_LENGTH,
        required=False,
        widget=forms.Textarea(attrs={"rows": 4}),
    )
