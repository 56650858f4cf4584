"""The lobby's part in merging, exporting and erasing a player."""

from typing import Any

from django.db.models import F

from accounts.models import Player
from games.models import Answer, Challenge

from . import conduct, news


def merge(guest: Player, account: Player) -> None:
    """Links that the guest sent go on working, and blocks in both directions still hold."""
    guest.challenges_sent.filter(opponent=account).delete()
    guest.challenges_received.filter(challenger=account).delete()
    searches = Challenge.objects.open().filter(challenger=guest)
    searches.update(answer=Answer.WITHDRAWN)
    guest.challenges_sent.update(challenger=account)
    guest.challenges_received.update(opponent=account)
    for made in guest.blocks.exclude(blocked=account):
        conduct.block(account, made.blocked)
    for received in guest.blocks_received.exclude(blocker=account):
        conduct.block(received.blocker, account)
    guest.reports_made.update(reporter=account)
    guest.reports_received.update(accused=account)


def export(player: Player) -> dict[str, Any]:
    terms = ("audience", "answer", "length", "time_control", "rated", "match", "created_at")
    challenges = player.challenges_sent.values(*terms, to=F("opponent__username"))
    blocks = player.blocks.values("created_at", name=F("blocked__username"))
    reports = player.reports_made.values("match", "complaint", "details", "created_at")
    return {
        "challenges": list(challenges.order_by("created_at")),
        "blocks": list(blocks.order_by("pk")),
        "reports": list(reports.order_by("pk")),
    }


def erase(player: Player) -> None:
    """The operator keeps the fact of each report that they made, without their words."""
    player.reports_made.update(reporter=None, details="")
    player.challenges_sent.all().delete()
    news.tell_everyone()
