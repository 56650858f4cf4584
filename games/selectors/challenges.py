"""Which challenges a player can see and take."""

from enum import Enum, auto

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.models import BY_DAYS, Audience, Challenge, Match, Status

from .blocks import apart_from, are_apart
from .days import has_room


class Obstacle(Enum):
    GONE = auto()
    OWN = auto()
    FOR_ANOTHER = auto()
    NEEDS_ACCOUNT = auto()
    UNATTENDED = auto()
    TOO_MANY_MATCHES = auto()
    FOR_PEOPLE = auto()


def obstacle(challenge: Challenge, player: Player | None) -> Obstacle | None:
    """Why this visitor cannot take a challenge. A blocked player is not told of the block."""
    challenger = challenge.challenger
    if not (challenge.is_pending and challenger and challenger.is_active):
        return Obstacle.GONE
    if challenge.audience == Audience.NAMED and not (
        challenge.opponent and challenge.opponent.is_active
    ):
        return Obstacle.GONE
    if player == challenger:
        return Obstacle.OWN
    if player and are_apart(player.pk, challenger.pk):
        return Obstacle.GONE
    if challenge.audience == Audience.NAMED and player != challenge.opponent:
        return Obstacle.FOR_ANOTHER
    if challenge.rated and (player is None or player.is_guest):
        return Obstacle.NEEDS_ACCOUNT
    if player and player.is_bot and (challenge.rated or challenge.audience == Audience.OPEN):
        return Obstacle.FOR_PEOPLE
    if challenge.regime.is_by_days and not all(map(has_room, filter(None, (player, challenger)))):
        return Obstacle.TOO_MANY_MATCHES
    return Obstacle.UNATTENDED if challenge.is_unattended else None


def open_to(player: Player | None) -> QuerySet[Challenge]:
    """Other people's open challenges, the longest waiting first."""
    found = Challenge.objects.open().filter(
        Q(present_until__gt=timezone.now()) | BY_DAYS, challenger__is_active=True
    )
    if player:
        found = found.exclude(challenger=player).exclude(apart_from(player.pk, "challenger"))
    return found.select_related("challenger").order_by("created_at")


def received(player: Player) -> QuerySet[Challenge]:
    found = Challenge.objects.pending().filter(opponent=player, challenger__is_active=True)
    return found.select_related("challenger").order_by("created_at")


def sent(player: Player) -> QuerySet[Challenge]:
    found = Challenge.objects.pending().filter(challenger=player)
    return found.select_related("opponent").order_by("-created_at")


def match_of(challenge: Challenge) -> Match | None:
    """The match that it made, or the one that replaced that after a cancelled exchange."""
    match = challenge.match
    while match and match.status == Status.CANCELLED and match.successor:
        match = match.successor
    return match
