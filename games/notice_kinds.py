"""What a player is told about their matches. `services.match_notices` decides when."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from notices.kinds import register

_Values = dict[str, Any]


def _match_ready(values: _Values) -> str:
    return gettext("Your match against %(name)s is ready. Open it to begin.") % values


def _your_turn(values: _Values) -> str:
    return gettext("It is your turn against %(name)s.") % values


def _time_low(values: _Values) -> str:
    return gettext("You have less than a day left to move against %(name)s.") % values


def _match_over(values: _Values) -> str:
    return {
        "won": gettext("You won your match against %(name)s."),
        "lost": gettext("You lost your match against %(name)s."),
        "none": gettext("Your match against %(name)s ended without a winner."),
        "cancelled": gettext("Your match against %(name)s was called off before it began."),
    }[values["result"]] % values


def _rematch(values: _Values) -> str:
    return gettext("%(name)s offers you a rematch.") % values


register("match_ready", label=_("A match is ready to begin"), sentence=_match_ready)
register("your_turn", label=_("It is your turn"), sentence=_your_turn)
register("time_low", label=_("Your time is running low"), sentence=_time_low)
register("match_over", label=_("A match has ended"), sentence=_match_over, until_seen=True)
register("rematch", label=_("A rematch is offered"), sentence=_rematch)
