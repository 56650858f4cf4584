"""Quick pairing: an open challenge that takes the first one like it."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.models import Answer, Audience, Challenge, Match, Terms
from games.selectors.challenges import Obstacle, open_to

from . import challenges, news

# The challenger's page renews it every four seconds.
LEASE = timedelta(seconds=10)
KEPT_WHILE_AWAY = timedelta(minutes=5)


def seek(player: Player, terms: Terms) -> Match | None:
    """Pair now if someone wants the same match; else wait, in place of an earlier search.

    A player has one open challenge for a live match, and one at each pace by days.
    """
    if player.is_bot:
        raise challenges.UnavailableError(Obstacle.FOR_PEOPLE)
    challenge = challenges.draft(player, terms, Audience.OPEN)
    if challenge.regime.is_by_days:
        earlier = Challenge.objects.open().filter(time_control=terms.time_control)
    else:
        earlier = Challenge.objects.searches()
        challenge.present_until = timezone.now() + LEASE
        challenge.expires_at = timezone.now() + KEPT_WHILE_AWAY
    with transaction.atomic():
        earlier.filter(challenger=player).update(answer=Answer.WITHDRAWN)
        challenges.publish(challenge)
    return _pair(challenge)


def attend(player_id: int, code: str) -> None:
    """The challenger's page is in view. Two who missed each other are paired here."""
    own = Challenge.objects.searches().filter(pk=code, challenger=player_id)
    if challenge := own.select_related("challenger").first():
        now = timezone.now()
        own.update(present_until=now + LEASE, expires_at=now + KEPT_WHILE_AWAY)
        if not _pair(challenge) and challenge.is_unattended:
            news.tell_everyone()


def leave(player_id: int, code: str) -> None:
    own = Challenge.objects.searches().filter(pk=code, challenger=player_id)
    if own.update(present_until=timezone.now()):
        news.tell_everyone()


def _pair(own: Challenge) -> Match | None:
    if not (own.challenger and own.challenger.is_active):
        return None
    alike = open_to(own.challenger).filter(
        length=own.length, time_control=own.time_control, rated=own.rated
    )
    for other in alike:
        with suppress(challenges.UnavailableError):
            return challenges.accept(other, own.challenger, provided=own)
    return None
