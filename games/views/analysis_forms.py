"""The analysis board's own fields, from which it makes a position."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.formats.setup import MAX_CUBE_EXPONENT, MAX_POINTS
from games.id_form import IdForm as IdForm
from games.rules.codec import dump_position, load_position
from games.rules.state import Cube, MatchState, Phase

SIDES = [(0, pgettext_lazy("checkers", "Light")), (1, pgettext_lazy("checkers", "Dark"))]
FACES = [(face, face) for face in range(1, 7)]
CENTRED, NO_CUBE = "centred", "none"


def _checkers() -> forms.RegexField:
    return forms.RegexField(r"^[0-9a-f]{26}$", label=_("Position"), widget=forms.HiddenInput)


def _points(label: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MAX_POINTS)


class SetupForm(forms.Form):
    """Any state that the editor can make, whether or not a game could reach it."""

    bottom = _checkers()
    top = _checkers()
    turn = forms.TypedChoiceField(
        label=_("On roll"), choices=SIDES, coerce=int, widget=forms.RadioSelect
    )
    phase = forms.TypedChoiceField(
        label=_("Decision"),
        choices=[
            (Phase.MOVE.value, _("Checker play")),
            (Phase.ROLL.value, _("Double?")),
            (Phase.DOUBLED.value, _("Take?")),
        ],
        coerce=Phase,
        widget=forms.RadioSelect,
    )
    first_die = forms.TypedChoiceField(label=_("First die"), choices=FACES, coerce=int)
    second_die = forms.TypedChoiceField(label=_("Second die"), choices=FACES, coerce=int)
    cube = forms.TypedChoiceField(
        label=_("Cube value"),
        choices=[(2**exponent, 2**exponent) for exponent in range(MAX_CUBE_EXPONENT + 1)],
        coerce=int,
    )
    owner = forms.ChoiceField(
        label=_("Cube owner"),
        choices=[
            (CENTRED, pgettext_lazy("cube owner", "Nobody")),
            *SIDES,
            (NO_CUBE, pgettext_lazy("cube owner", "No cube")),
        ],
        widget=forms.RadioSelect,
    )
    bottom_score = _points(_("Light's score"))
    top_score = _points(_("Dark's score"))
    length = _points(_("Match length (0 for money play)"))
    crawford = forms.BooleanField(label=_("Crawford game"), required=False)
    jacoby = forms.BooleanField(label=_("Jacoby rule, in money play"), required=False)

    @classmethod
    def showing(cls, state: MatchState) -> "SetupForm":
        bottom, top = dump_position(state.position)
        dice = state.dice or (3, 1)
        owner = CENTRED if state.cube.owner is None else state.cube.owner
        return cls(
            initial={
                "bottom": bottom,
                "top": top,
                "turn": state.turn,
                "phase": state.phase.value,
                "first_die": dice[0],
                "second_die": dice[1],
                "cube": state.cube.value,
                "owner": owner if state.cube_in_play else NO_CUBE,
                "bottom_score": state.score[0],
                "top_score": state.score[1],
                "length": state.length,
                "crawford": state.crawford,
                "jacoby": state.jacoby,
            }
        )

    def state(self) -> MatchState:
        fields = self.cleaned_data
        owner, dice = fields["owner"], (fields["first_die"], fields["second_die"])
        return MatchState(
            length=fields["length"],
            cube_in_play=owner != NO_CUBE,
            score=(fields["bottom_score"], fields["top_score"]),
            game=1,
            crawford=fields["crawford"],
            phase=fields["phase"],
            position=load_position([fields["bottom"], fields["top"]]),
            cube=Cube(fields["cube"], None if owner in (CENTRED, NO_CUBE) else int(owner)),
            turn=fields["turn"],
            dice=dice if fields["phase"] is Phase.MOVE else None,
            jacoby=fields["jacoby"] and not fields["length"],
        )

    def first_error(self) -> str:
        name, errors = next(iter(self.errors.items()))
        return f"{self[name].label}: {errors[0]}"
