"""Telling a player of a challenge, and its sender that it was declined.

An acceptance is told by the notice of the match that it makes.
"""

from django.db import transaction
from django.db.models import QuerySet

from games.models import Answer, Audience, Challenge
from notices.services import Wanted, set_topic


def tell_opponent(challenge: Challenge) -> None:
    if challenge.opponent_id:
        notice = Wanted(
            challenge.opponent_id,
            "challenge",
            challenge.get_absolute_url(),
            {"length": challenge.length, "by_days": challenge.regime.is_by_days},
            about=challenge.challenger_id,
            expires_at=challenge.expires_at,
        )
        set_topic(_topic(challenge.code), [notice])


def tell_of_refusal(challenge: Challenge) -> None:
    if challenge.challenger_id:
        url, refuser = challenge.get_absolute_url(), challenge.opponent_id
        notice = Wanted(challenge.challenger_id, "challenge_declined", url, {}, about=refuser)
        set_topic(_topic(challenge.code), [notice])


def withdraw(code: str) -> None:
    set_topic(_topic(code), [])


@transaction.atomic
def close(pending: QuerySet[Challenge], answer: Answer) -> bool:
    """Answer pending challenges and withdraw their notices. Returns whether there were any."""
    held = dict(pending.select_for_update().order_by("pk").values_list("pk", "audience"))
    Challenge.objects.filter(pk__in=held).update(answer=answer)
    for code, audience in held.items():
        if audience == Audience.NAMED:
            withdraw(code)
    return bool(held)


def _topic(code: str) -> str:
    return f"challenge:{code}"
