"""The answers that several questions offer."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.rules.state import Win

from .scenes import OPPONENT, YOU

YES_OR_NO = {True: _("Yes"), False: _("No")}
STARTERS = {YOU: _("I start"), OPPONENT: _("My opponent starts"), None: _("We roll again")}
RESULTS = {
    Win.SINGLE: _("Single game: 1"),
    Win.GAMMON: _("Gammon: 2"),
    Win.BACKGAMMON: _("Backgammon: 3"),
}
TAKE_OR_DROP = {
    True: pgettext_lazy("cube answer", "Take"),
    False: pgettext_lazy("cube answer", "Drop"),
}


def numbers(*values: int) -> dict[int, str]:
    return {value: str(value) for value in values}
