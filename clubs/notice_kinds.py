"""What a player is told about clubs and tournaments. `services.news` decides when."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from notices.kinds import Values, register


def _pairing(values: Values) -> str:
    return gettext("%(event)s: go to table %(table)s. Your opponent is %(opponent)s.") % values


def _score(values: Values) -> str:
    sentence = gettext("%(event)s: confirm the score. You %(own)s, %(opponent)s %(other)s.")
    return sentence % values


def _news(values: Values) -> str:
    return {
        "bye": gettext("%(event)s: you have a bye in round %(number)s."),
        "league": gettext("%(event)s: you have league matches to play."),
        "wait": gettext("%(event)s: the round is waiting for its last match, %(a)s – %(b)s."),
        "wait_for_winner": gettext("%(event)s: you play the winner of %(a)s – %(b)s."),
        "wait_for_consolation": gettext("%(event)s: you go into the consolation."),
        "out": gettext("%(event)s: you have no more matches to play."),
        "withdrawn": gettext("%(event)s: you have been withdrawn."),
        "finished": gettext("%(event)s has finished. Your place: %(number)s."),
        "cancelled": gettext("%(event)s has been cancelled."),
    }[values["step"]] % values


def _message(values: Values) -> str:
    return f"{values['event']}: {values['text']}"


def _desk(values: Values) -> str:
    return gettext("%(event)s: something needs a director's decision.") % values


def _applicants(values: Values) -> str:
    return gettext("%(club)s: someone has asked to join.") % values


def _welcome(values: Values) -> str:
    return gettext("%(club)s: you are now a member.") % values


register("tournament_pairing", label=_("Your table in a tournament"), sentence=_pairing)
register("tournament_score", label=_("A score needs your confirmation"), sentence=_score)
register("tournament_news", label=_("Your tournament's news"), sentence=_news, until_seen=True)
register("tournament_message", label=_("A director's message"), sentence=_message, until_seen=True)
register("tournament_desk", label=_("Your tournament needs a decision"), sentence=_desk)
register("club_applicants", label=_("Someone asks to join your club"), sentence=_applicants)
register("club_welcome", label=_("A club has admitted you"), sentence=_welcome, until_seen=True)
