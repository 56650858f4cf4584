"""The lobby's part in merging, exporting and erasing a player."""

from typing import Any

from django.db.models import F

from accounts.models import Player
from games.models import Answer, Challenge

from . import challenge_notices, challenges, conduct


def merge(guest: Player, account: Player) -> None:
    """Links that the guest sent go on working, and blocks in both directions still hold."""
    pair = (guest, account)
    between = Challenge.objects.pending().filter(challenger__in=pair, opponent__in=pair)
    challenge_notices.close(between, Answer.WITHDRAWN)
    # A bot may have no open challenge, even by days.
    ended = Challenge.objects.open() if account.is_bot else Challenge.objects.searches()
    ended.filter(challenger=guest).update(answer=Answer.WITHDRAWN)
    guest.challenges_sent.exclude(opponent=account).update(challenger=account)
    guest.challenges_received.exclude(challenger=account).update(opponent=account)
    for made in guest.blocks.exclude(blocked=account):
        conduct.block(account, made.blocked)
    for received in guest.blocks_received.exclude(blocker=account):
        conduct.block(received.blocker, account)
    known = [account.pk, *account.follows.values_list("followed", flat=True)]
    guest.follows.exclude(followed__in=known).update(follower=account)
    guest.reports_made.update(reporter=account)
    guest.reports_received.update(accused=account)


def export(player: Player) -> dict[str, Any]:
    terms = ("audience", "answer", "length", "time_control", "rated", "match", "created_at")
    sent = player.challenges_sent.values(*terms, to=F("opponent__username"))
    blocks = player.blocks.values("created_at", name=F("blocked__username"))
    follows = player.follows.values("created_at", name=F("followed__username"))
    reports = player.reports_made.values("match", "complaint", "details", "created_at")
    return {
        "challenges": list(sent.order_by("created_at")),
        "blocks": list(blocks.order_by("pk")),
        "following": list(follows.order_by("pk")),
        "reports": list(reports.order_by("pk")),
    }


def erase(player: Player) -> None:
    """Their reports and challenges stay for the other party, without their name or words."""
    player.reports_made.update(reporter=None, details="")
    challenges.withdraw_all(player)
