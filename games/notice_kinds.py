"""What a player is told. The services `match_notices` and `challenge_notices` decide when."""

from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from notices.kinds import register

_Values = dict[str, Any]


def _challenge(values: _Values) -> str:
    if values["by_days"]:
        return (
            ngettext(
                "%(name)s challenges you to a match by days to %(length)s point.",
                "%(name)s challenges you to a match by days to %(length)s points.",
                values["length"],
            )
            % values
        )
    return (
        ngettext(
            "%(name)s challenges you to a match to %(length)s point.",
            "%(name)s challenges you to a match to %(length)s points.",
            values["length"],
        )
        % values
    )


def _challenge_declined(values: _Values) -> str:
    return gettext("%(name)s has declined your challenge.") % values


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


register("challenge", label=_("Someone challenges you"), sentence=_challenge)
register(
    "challenge_declined",
    label=_("Your challenge is declined"),
    sentence=_challenge_declined,
    until_seen=True,
)
register("match_ready", label=_("A match is ready to begin"), sentence=_match_ready)
register("your_turn", label=_("It is your turn"), sentence=_your_turn)
register("time_low", label=_("Your time is running low"), sentence=_time_low)
register("match_over", label=_("A match has ended"), sentence=_match_over, until_seen=True)
register("rematch", label=_("A rematch is offered"), sentence=_rematch, until_seen=True)
